//! `hanoi test`: run a program for each N, and give the verdict that a judge would.

mod child;
mod clock;
mod report;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::time::Duration;

use self::child::Run;
use self::report::Verdict;
use super::advice::{Asked, advice, likely};
use super::arguments::TestArgs;
use super::recorder::Recorder;
use super::streams::{Progress, remark, say};
use super::{SUCCESS, WRONG};
use crate::check::fault::{Fault, Judgement};
use crate::check::{Task, wording};
use crate::error::Error;
use crate::explain::slowness::{self, Timing};
use crate::explain::{EXTRA_DISKS, Evidence, MAX_COMPARED_DISKS, Output};
use crate::notation::CountLine;

/// How often one size is run before its time is given up as unknown.
const ATTEMPTS: usize = 3;

pub fn test(
    arguments: &TestArgs,
    output: &mut dyn Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    if arguments.memory_limit.is_some() && !system::REPORTS_USAGE {
        return Err(Error("--memory-limit: this system does not report a program's memory".into()));
    }
    arguments.answer.suit_every_size(*arguments.sizes.end())?;
    system::prepare().map_err(unwatchable)?;
    let (mut passes, mut peak_bytes) = (Vec::new(), 0);
    let mut last_note = None;
    for disks in arguments.sizes.clone() {
        let progress = Progress::show(format!("N = {disks} of {}", arguments.sizes.end()));
        let mut trial = Trial::conclusive(arguments, disks)?;
        let verdict = trial.verdict(arguments)?;
        drop(progress);
        if let Some((verdict, details)) = verdict {
            say(output, &format!("N = {disks}: {}\n{details}", verdict.name()))?;
            // The verdict is given, so trouble in explaining it only costs the explanation.
            let explanation = trial.explain(verdict, arguments, &passes).unwrap_or_default();
            return say(output, &explanation).map(|()| WRONG);
        }
        passes.push(trial.timing()?);
        peak_bytes = peak_bytes.max(trial.run.wait()?.usage.peak_bytes);
        last_note = trial.note;
    }
    say(output, &report::pass(&arguments.sizes, &passes, peak_bytes))?;
    remark(notes, last_note);
    Ok(SUCCESS)
}

/// A run whose output has been read up to its first fault, or to its end.
struct Trial {
    task: Task,
    fault: Option<Fault>,
    /// What was not judged, if the output is right.
    note: Option<String>,
    recorder: Recorder,
    run: Run,
}

impl Trial {
    fn start(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        let task = arguments.answer.task(disks)?;
        let run = Run::start(&arguments.command, arguments.input(disks), arguments.time_limit())
            .map_err(|reason| report::cannot_start(&arguments.command[0], &reason))?;
        let mut recorder = Recorder::new(Box::new(run.output.try_clone().map_err(unwatchable)?));
        let (fault, note) = match task.judge(&mut recorder)? {
            Judgement::Right(margins) => (None, wording::note(&task, &margins)),
            Judgement::Wrong(fault) => (Some(fault), None),
        };
        Ok(Self { task, fault, note, recorder, run })
    }

    /// Runs the program again if its verdict would rest on a time that is not known.
    fn conclusive(arguments: &TestArgs, disks: usize) -> Result<Self, Error> {
        for _ in 0..ATTEMPTS {
            let mut trial = Self::start(arguments, disks)?;
            if !trial.is_right_so_far()
                || !trial.run.wait()?.time.is_in_doubt(arguments.time_limit())
            {
                return Ok(trial);
            }
        }
        Err(report::untimed(disks, ATTEMPTS))
    }

    fn is_right_so_far(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.is_cut_short)
    }

    /// A fault is the verdict whatever follows it, unless the output only stops too soon.
    fn verdict(&mut self, arguments: &TestArgs) -> Result<Option<(Verdict, String)>, Error> {
        let (task, fault) = (&self.task, self.fault.as_ref());
        let failure = match self.is_right_so_far() {
            true => report::failure(arguments, self.run.wait()?, &wording::progress(task, fault)),
            false => None,
        };
        Ok(failure.or(fault.map(|fault| (Verdict::WrongAnswer, wording::wrong(task, fault)))))
    }

    fn explain(
        mut self,
        verdict: Verdict,
        arguments: &TestArgs,
        passes: &[Timing],
    ) -> Result<String, Error> {
        if verdict == Verdict::TimeLimit {
            let (timing, arrival) = (self.timing()?, self.recorder.finish().last_arrival);
            let silence = arrival.map_or(Duration::MAX, |arrival| arrival.elapsed());
            return Ok(likely(slowness::cause(&self.task, &timing, silence, passes).as_slice()));
        }
        let is_silent = self.fault.as_ref().is_some_and(Fault::is_empty_output);
        let may_want_input = is_silent && passes.is_empty() && verdict != Verdict::MemoryLimit;
        let pointer = if may_want_input { report::INPUT_POINTER } else { "" };
        if verdict != Verdict::WrongAnswer {
            return Ok(pointer.to_owned());
        }
        let failed = self.output(arguments)?;
        let (first, disks) = (*arguments.sizes.start(), failed.task.puzzle.disks());
        let is_worth_it = disks <= MAX_COMPARED_DISKS && !(first..=disks).contains(&EXTRA_DISKS);
        let extra = is_worth_it.then(|| Extra::run(arguments).ok()).flatten();
        let breakdown = extra.as_ref().and_then(|extra| extra.breakdown.as_deref());
        let evidence = Evidence {
            failed: &failed,
            extra: extra.as_ref().map(|extra| &extra.output),
            has_extra_broken: breakdown.is_some(),
            passed: first..disks,
            task_for: &|disks| arguments.answer.task(disks).ok(),
        };
        let advice = advice(&evidence, &Asked::Test(arguments), &arguments.answer);
        Ok([breakdown.unwrap_or_default(), pointer, &advice].concat())
    }

    fn timing(&mut self) -> Result<Timing, Error> {
        let all = if self.task.count_line() == CountLine::Only { 0 } else { self.task.moves };
        let (made, ending) =
            (self.fault.as_ref().map_or(all, |fault| fault.made), self.run.wait()?);
        let (disks, wall, processor) =
            (self.task.puzzle.disks(), ending.time.at_most, ending.usage.processor);
        Ok(Timing { disks, made, wall, processor })
    }

    /// Ends the program, once it has had a moment to finish.
    fn output(mut self, arguments: &TestArgs) -> Result<Output, Error> {
        let mut sample = self.recorder.finish();
        sample.has_ended &= !self.run.stop()?.time.is_over(arguments.time_limit());
        Ok(Output::new(self.task, &sample, self.fault))
    }
}

/// The run with [`EXTRA_DISKS`], which is evidence and gets no verdict.
struct Extra {
    output: Output,
    /// In words, how it crashed or did not end.
    breakdown: Option<String>,
}

impl Extra {
    fn run(arguments: &TestArgs) -> Result<Self, Error> {
        let Trial { task, fault, recorder, mut run, .. } = Trial::start(arguments, EXTRA_DISKS)?;
        let mut sample = recorder.finish();
        // A program that has closed its output is about to end, and how it ends is worth knowing.
        let ending = if sample.has_ended { run.wait()? } else { run.stop()? };
        sample.has_ended &= !ending.time.is_over(arguments.time_limit());
        let breakdown = report::breakdown(EXTRA_DISKS, ending, !sample.has_ended);
        Ok(Self { output: Output::new(task, &sample, fault), breakdown })
    }
}

fn unwatchable(reason: io::Error) -> Error {
    Error(format!("cannot watch the program: {reason}"))
}
