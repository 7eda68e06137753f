//! The program's run at one size, and the verdict on it.

use super::child::{Ending, Run};
use super::report::{self, Failure, Verdict};
use super::system;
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
        let mut recorder = Recorder::new(Box::new(run.output.clone()), &task, system::now);
        let judgement = task.judge_aloud(&mut recorder, Some(&|is_whole| run.hear(is_whole)))?;
        let note = match &judgement {
            Judgement::Right(account) => note(&task, account),
            Judgement::Wrong(_) => None,
        };
        Ok(Self { task, fault: judgement.fault(), note, recorder, run })
    }

    /// As [`Self::start`], but fails if the verdict would rest on a time that is not the program's
    /// own. Where that may be bad luck, it first runs the program again.
    pub fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let limit = arguments.time_limit();
        for _ in 0..ATTEMPTS {
            let mut trial = Self::start(arguments, disks)?;
            if !trial.is_right_so_far() {
                return Ok(trial);
            }
            let ending = trial.run.wait()?;
            if report::memory_failure(arguments, ending).is_some() {
                return Ok(trial);
            } else if ending.was_stopped_by_terminal {
                return Err(report::stopped_by_terminal(disks));
            } else if ending.time.is_in_doubt_by_waiting(limit) {
                return Err(report::kept_waiting(disks, ending.time));
            } else if !ending.time.is_in_doubt(limit) {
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
        let Ending { time, usage, .. } = self.run.wait()?;
        Ok(Timing {
            disks,
            made,
            wall: time.at_most,
            waited: time.waited,
            processor: usage.processor,
        })
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }
}
