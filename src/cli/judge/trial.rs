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

/// One size is run at most this often before its time is given up as unknown.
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
        sample.has_ended &= run.has_printed_all;
        let trial = Self { task, fault: judgement.fault(), note, sample, run };
        // A lost write shows as a fault or a crash, so a clean pass needs no ample room.
        if trial.fault.is_some() || trial.run.bad_status().is_some() {
            folder::check_ample(trial.run.least_room, trial.listed_moves())
                .map_err(|reason| trouble::no_verdict(disks, reason))?;
        }
        Ok(trial)
    }

    /// As [`Self::once`], but fails if the verdict would rest on something that is not the
    /// program's doing. Where another run may help, it makes that first.
    pub fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let mut at_fault = AtFault::EndEarly;
        for _ in 0..ATTEMPTS {
            let trial = Self::once(arguments, disks, at_fault)?;
            if !trial.is_right_so_far() || trial.memory_failure(arguments).is_some() {
                return Ok(trial);
            }
            match trial.run.cut {
                Some(Cut::Shortage(reason)) => return Err(trouble::no_verdict(disks, reason)),
                Some(Cut::Terminal) => return Err(trouble::stopped_by_terminal(disks)),
                // The program has written over the fault for which it was ended.
                Some(Cut::Fault) => at_fault = AtFault::LetFinish,
                _ if trial.run.time.is_in_doubt(arguments.time_limit()) => {}
                _ => return Ok(trial),
            }
        }
        Err(trouble::untimed(disks, ATTEMPTS))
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
        if self.run.time.is_over(arguments.time_limit()) {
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
        Timing { disks, made, wall: self.run.time.at_most, processor }
    }

    fn listed_moves(&self) -> u64 {
        if self.task.count_line() == CountLine::Only { 0 } else { self.task.moves }
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }
}
