//! The program's run at one size, and the verdict on it.

use super::run::{Run, run};
use super::usage::megabytes;
use super::watch::Cut;
use super::{folder, report, system, trouble};
use crate::check::fault::{Fault, Judgement};
use crate::check::note::note;
use crate::check::{Task, wording};
use crate::cli::arguments::TestArgs;
use crate::cli::recorder::Recorder;
use crate::error::Error;
use crate::explain::Sample;
use crate::explain::slowness::Timing;
use crate::notation::CountLine;

/// One size is run at most this often while its time or its disk is in doubt.
const ATTEMPTS: usize = 3;
/// Linux counts pages on each core and adds them up late, so two readings of one peak may differ.
const PEAK_ERROR_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    MemoryLimit,
    TimeLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::MemoryLimit => "memory limit",
            Self::TimeLimit => "time limit",
            Self::RuntimeError => "runtime error",
        }
    }
}

pub struct Failure {
    pub verdict: Verdict,
    /// The lines that follow the verdict's.
    pub details: String,
}

/// What becomes of a running program whose output shows a fault.
#[derive(Clone, Copy, PartialEq)]
pub enum AtFault {
    EndEarly,
    LetFinish,
}

/// Why a run is worth repeating.
enum Doubt {
    /// The program had written over the fault for which we ended it.
    MendedFault,
    /// `hanoi` was held up, so the program may or may not have kept its limit.
    Time,
    /// It failed on a disk that may have been full for a moment, unseen. That is unlikely to happen
    /// in every attempt, so a failure in the last one stands.
    LittleRoom,
}

/// A run whose output has been judged.
pub struct Trial {
    pub task: Task,
    pub fault: Option<Fault>,
    /// What was not judged, if the output is right.
    pub note: Option<String>,
    pub sample: Sample,
    pub run: Run,
}

impl Trial {
    /// Runs the program once, and checks its output.
    pub fn once(arguments: &TestArgs, disks: usize, at_fault: AtFault) -> Result<Self, Error> {
        let task = arguments.answer.task(disks)?;
        let look_out_for = (at_fault == AtFault::EndEarly).then_some(&task);
        let (run, output) = run(arguments, disks, look_out_for)?;
        let mut recorder = Recorder::new(output, &task);
        let judgement = task.judge(&mut recorder)?;
        let note = match &judgement {
            Judgement::Right(account) => note(&task, account),
            Judgement::Wrong(_) => None,
        };
        let mut sample = recorder.finish();
        sample.has_ended &= run.seen.has_printed_all;
        let fault = judgement.fault();
        // A lost write shows as a fault or a bad end, so an obstacle does not touch a clean pass.
        let is_clean = fault.is_none() && run.status.is_some_and(|status| status.success());
        match run.obstacle {
            Some(obstacle) if !is_clean => Err(obstacle),
            _ => Ok(Self { task, fault, note, sample, run }),
        }
    }

    /// As [`Self::once`], but fails if the verdict would rest on something that is not the
    /// program's doing. Where another run may help, it makes that first.
    pub fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let mut at_fault = AtFault::EndEarly;
        let mut attempt = 1;
        loop {
            let trial = Self::once(arguments, disks, at_fault)?;
            match trial.doubt(arguments)? {
                None => return Ok(trial),
                // A program that is left to finish cannot raise this doubt again.
                Some(Doubt::MendedFault) => at_fault = AtFault::LetFinish,
                Some(_) if attempt < ATTEMPTS => attempt += 1,
                Some(Doubt::LittleRoom) => return Ok(trial),
                Some(Doubt::Time) => return Err(trouble::untimed(disks, ATTEMPTS)),
            }
        }
    }

    /// Fails if the run can have no verdict, and another would be no better.
    fn doubt(&self, arguments: &TestArgs) -> Result<Option<Doubt>, Error> {
        let disks = self.task.puzzle.disks();
        if self.is_right_so_far() && self.memory_failure(arguments).is_none() {
            match &self.run.seen.cut {
                Some(Cut::Shortage(reason)) => return Err(trouble::no_verdict(disks, reason)),
                Some(Cut::Terminal) => return Err(trouble::stopped_by_terminal(disks)),
                Some(Cut::Fault) => return Ok(Some(Doubt::MendedFault)),
                _ if self.run.seen.time.is_in_doubt(arguments.time_limit()) => {
                    return Ok(Some(Doubt::Time));
                }
                _ => {}
            }
        }
        let had_little_room = self.run.seen.least_room < folder::AMPLE_BYTES;
        Ok((had_little_room && self.failure(arguments)?.is_some()).then_some(Doubt::LittleRoom))
    }

    /// A fault is the verdict whatever the program does next. But an output that only stops too
    /// soon may have been cut by a crash or a limit, and then that is the verdict.
    pub fn failure(&self, arguments: &TestArgs) -> Result<Option<Failure>, Error> {
        if self.is_right_so_far()
            && let Some(failure) = self.failure_of_run(arguments)
        {
            return Ok(Some(failure));
        }
        if let Some(fault) = &self.fault {
            let details = wording::wrong(&self.task, fault);
            return Ok(Some(Failure { verdict: Verdict::WrongAnswer, details }));
        }
        // A peak over the limit was no failure above only because it may be our own.
        if let Some((peak, limit)) = self.peak_over_limit(arguments) {
            return Err(trouble::peak_may_be_ours(self.task.puzzle.disks(), peak, limit));
        }
        Ok(None)
    }

    /// What is wrong with the memory, the time or the end of the run.
    fn failure_of_run(&self, arguments: &TestArgs) -> Option<Failure> {
        if let Some(failure) = self.memory_failure(arguments) {
            return Some(failure);
        }
        let progress = wording::progress(&self.task, self.fault.as_ref());
        if self.run.seen.time.is_over(arguments.time_limit()) {
            let details = report::over_time(&self.run, arguments.time_limit(), &progress);
            return Some(Failure { verdict: Verdict::TimeLimit, details });
        }
        let details = report::runtime_error(&self.run, self.run.bad_status()?, &progress);
        Some(Failure { verdict: Verdict::RuntimeError, details })
    }

    fn memory_failure(&self, arguments: &TestArgs) -> Option<Failure> {
        let (peak, limit) = self.peak_over_limit(arguments)?;
        // If the peak is that of `hanoi`, the program's own may be any smaller one.
        if self.run.usage?.peak_bytes <= system::own_peak_bytes() + PEAK_ERROR_BYTES {
            return None;
        }
        Some(Failure { verdict: Verdict::MemoryLimit, details: report::over_memory(peak, limit) })
    }

    /// The peak and the limit in megabytes, if the one is over the other.
    fn peak_over_limit(&self, arguments: &TestArgs) -> Option<(f64, f64)> {
        let peak = megabytes(self.run.usage?.peak_bytes);
        let limit = arguments.memory_limit.filter(|&limit| peak > limit)?;
        Some((peak, limit))
    }

    pub fn timing(&self) -> Timing {
        let made = self.fault.as_ref().map_or(self.listed_moves(), |fault| fault.made);
        let disks = self.task.puzzle.disks();
        let processor = self.run.usage.map(|usage| usage.processor).unwrap_or_default();
        Timing { disks, made, wall: self.run.seen.time.at_most, processor }
    }

    fn listed_moves(&self) -> u64 {
        if self.task.count_line() == CountLine::Only { 0 } else { self.task.moves }
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }
}
