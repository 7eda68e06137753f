//! The program's run at one size, and the verdict on it.

use super::folder;
use super::report::{self, Failure, Verdict};
use super::run::{Run, run};
use super::watch::Cut;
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
    /// If it is to `end_early`, a program whose output shows a fault is not left to finish.
    pub fn hold(arguments: &TestArgs, disks: usize, end_early: bool) -> Result<Self, Error> {
        let task = arguments.answer.task(disks)?;
        let (run, output) = run(arguments, disks, end_early.then_some(&task))?;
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
        if trial.fault.is_some() || trial.run.status.is_some_and(|status| !status.success()) {
            folder::check_ample(trial.run.least_room, trial.listed_moves())
                .map_err(|reason| report::no_verdict(disks, reason))?;
        }
        Ok(trial)
    }

    /// As [`Self::hold`], but fails if the verdict would rest on something that is not the
    /// program's doing. Where another run may help, it makes that first.
    pub fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let mut end_early = true;
        for _ in 0..ATTEMPTS {
            let trial = Self::hold(arguments, disks, end_early)?;
            if !trial.is_right_so_far() || report::memory_failure(arguments, &trial.run).is_some() {
                return Ok(trial);
            }
            match trial.run.cut {
                Some(Cut::Shortage(reason)) => return Err(report::no_verdict(disks, reason)),
                Some(Cut::Terminal) => return Err(report::stopped_by_terminal(disks)),
                // The program has written over the fault for which it was ended.
                Some(Cut::Fault) => end_early = false,
                _ if trial.run.time.is_in_doubt(arguments.time_limit()) => {}
                _ => return Ok(trial),
            }
        }
        Err(report::untimed(disks, ATTEMPTS))
    }

    /// A fault is the verdict whatever the program does next. But an output that only stops too
    /// soon may have been cut by a crash or a limit, and then that is the verdict.
    pub fn failure(&self, arguments: &TestArgs) -> Result<Option<Failure>, Error> {
        if self.is_right_so_far() {
            let progress = wording::progress(&self.task, self.fault.as_ref());
            if let Some(failure) = report::failure(arguments, &self.run, &progress) {
                return Ok(Some(failure));
            }
        }
        let Some(fault) = &self.fault else {
            report::memory_is_known(self.task.puzzle.disks(), arguments, &self.run)?;
            return Ok(None);
        };
        let details = wording::wrong(&self.task, fault);
        Ok(Some(Failure { verdict: Verdict::WrongAnswer, details }))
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
