//! The program's run at one size, and the verdict on it.

use super::attempts::{Attempt, Attempts, Likeness};
use super::run::{Run, run};
use super::usage::megabytes;
use super::verdict::Verdict;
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

/// Linux counts pages on each core and adds them up late, so two readings of one peak may differ.
const PEAK_ERROR_BYTES: u64 = 1 << 20;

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
        let mut attempts = Attempts::new(disks);
        loop {
            let trial = Self::once(arguments, disks, at_fault)?;
            if trial.has_mended_its_fault(arguments) {
                // A program that is left to finish is never cut at a fault, so this happens once.
                at_fault = AtFault::LetFinish;
            } else if attempts.are_settled_by(trial.attempt(arguments)?)? {
                return Ok(trial);
            }
        }
    }

    /// Whether the program had written over the fault for which we ended it. Only the output that
    /// it leaves is judged, so that was no failure.
    fn has_mended_its_fault(&self, arguments: &TestArgs) -> bool {
        matches!(self.run.seen.cut, Some(Cut::Fault)) && self.depends_on_its_end(arguments)
    }

    /// Fails if the run can have no verdict, and another would be no better.
    fn attempt(&self, arguments: &TestArgs) -> Result<Attempt, Error> {
        let disks = self.task.puzzle.disks();
        if self.depends_on_its_end(arguments) {
            match &self.run.seen.cut {
                Some(Cut::Shortage(reason)) => return Err(trouble::no_verdict(disks, reason)),
                Some(Cut::Terminal) => return Err(trouble::stopped_by_terminal(disks)),
                _ if self.run.seen.time.is_in_doubt(arguments.time_limit()) => {
                    let has_failed = self.fault.is_some() || self.run.bad_status().is_some();
                    return Ok(Attempt::Untimed { has_failed });
                }
                _ => {}
            }
        }
        let Some(Failure { verdict, .. }) = self.failure(arguments)? else {
            return Ok(Attempt::Passed);
        };
        if self.run.seen.least_room >= folder::AMPLE_BYTES {
            return Ok(Attempt::Failed);
        }
        let right_moves = (verdict == Verdict::WrongAnswer).then(|| self.right_moves());
        Ok(Attempt::FailedWithLittleRoom(Likeness { verdict, right_moves }))
    }

    /// Whether neither the output nor the memory decides the verdict, however the run ended.
    fn depends_on_its_end(&self, arguments: &TestArgs) -> bool {
        self.is_right_so_far() && self.memory_failure(arguments).is_none()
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
        let disks = self.task.puzzle.disks();
        let processor = self.run.usage.map(|usage| usage.processor).unwrap_or_default();
        Timing { disks, made: self.right_moves(), time: self.run.seen.time.at_most, processor }
    }

    fn right_moves(&self) -> u64 {
        match &self.fault {
            Some(fault) => fault.made,
            None if self.task.count_line() == CountLine::Only => 0,
            None => self.task.moves,
        }
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }
}
