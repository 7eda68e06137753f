//! The program's run at one size, and the verdict on it.

use super::child::Run;
use super::report::{self, Failure, Verdict};
use super::{system, unwatchable};
use crate::check::fault::{Fault, Judgement};
use crate::check::note::note;
use crate::check::{Task, wording};
use crate::cli::arguments::TestArgs;
use crate::cli::recorder::Recorder;
use crate::error::Error;
use crate::explain::slowness::Timing;
use crate::notation::CountLine;

/// One size is run at most this often before its time is given up as unknown.
const ATTEMPTS: usize = 3;

/// A run whose output has been read up to its first fault, or to its end.
pub struct Trial {
    pub task: Task,
    pub fault: Option<Fault>,
    /// What was not judged, if the output is right.
    pub note: Option<String>,
    pub recorder: Recorder,
    pub run: Run,
}

impl Trial {
    pub fn start(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let task = arguments.answer.task(disks)?;
        let run = Run::start(&arguments.command, arguments.input(disks), arguments.time_limit())
            .map_err(|reason| report::cannot_start(&arguments.command[0], &reason))?;
        let output = run.output.try_clone().map_err(unwatchable)?;
        let mut recorder = Recorder::new(Box::new(output), &task, system::now);
        let judgement = task.judge(&mut recorder)?;
        let note = match &judgement {
            Judgement::Right(account) => note(&task, account),
            Judgement::Wrong(_) => None,
        };
        Ok(Self { task, fault: judgement.fault(), note, recorder, run })
    }

    /// As [`Self::start`], but runs the program again if the verdict would rest on an unknown time.
    pub fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        for _ in 0..ATTEMPTS {
            let mut trial = Self::start(arguments, disks)?;
            let is_in_doubt = trial.is_right_so_far()
                && trial.run.wait()?.time.is_in_doubt(arguments.time_limit());
            if !is_in_doubt {
                return Ok(trial);
            }
        }
        Err(report::untimed(disks, ATTEMPTS))
    }

    /// A fault is the verdict whatever the program does next. But an output that only stops too
    /// soon may have been cut by a crash or a limit, and then that is the verdict.
    pub fn failure(&mut self, arguments: &TestArgs) -> Result<Option<Failure>, Error> {
        if self.is_right_so_far() {
            let progress = wording::progress(&self.task, self.fault.as_ref());
            if let Some(failure) = report::failure(arguments, self.run.wait()?, &progress) {
                return Ok(Some(failure));
            }
        }
        let Some(fault) = &self.fault else {
            report::memory_is_known(self.task.puzzle.disks(), arguments, self.run.wait()?)?;
            return Ok(None);
        };
        let details = wording::wrong(&self.task, fault);
        Ok(Some(Failure { verdict: Verdict::WrongAnswer, details }))
    }

    /// Waits for the program's end.
    pub fn timing(&mut self) -> Result<Timing, Error> {
        let made = match &self.fault {
            Some(fault) => fault.made,
            None if self.task.count_line() == CountLine::Only => 0,
            None => self.task.moves,
        };
        let disks = self.task.puzzle.disks();
        let ending = self.run.wait()?;
        Ok(Timing { disks, made, wall: ending.time.at_most, processor: ending.usage.processor })
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }
}
