//! `hanoi test`: run a program for each N, and give the verdict that a judge would.

mod child;
mod report;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::time::Duration;

use self::child::Run;
use super::arguments::TestArgs;
use super::recorder::Recorder;
use super::streams::{Progress, say};
use super::{SUCCESS, WRONG};
use crate::check::wording;
use crate::error::Error;
use crate::explain::{self, Output};

pub fn test(arguments: &TestArgs, output: &mut dyn Write) -> Result<u8, Error> {
    if arguments.memory_limit.is_some() && !system::REPORTS_MEMORY {
        return Err(Error("--memory-limit: this system does not report a program's memory".into()));
    }
    arguments.answer.suit_every_size(*arguments.sizes.end())?;
    system::prepare().map_err(unwatchable)?;
    let (mut slowest, mut peak_bytes) = ((Duration::ZERO, 0), 0);
    for disks in arguments.sizes.clone() {
        let task = arguments.answer.task(disks)?;
        let progress = Progress::show(format!("N = {disks} of {}", arguments.sizes.end()));
        let mut run =
            Run::start(&arguments.command, arguments.input(disks), arguments.time_limit())
                .map_err(|reason| report::cannot_start(&arguments.command[0], &reason))?;
        let mut recorder = Recorder::new(Box::new(run.output.try_clone().map_err(unwatchable)?));
        let fault = task.first_fault(&mut recorder)?;
        // A fault is the verdict whatever follows, unless the output only stops too soon.
        let mut failure = None;
        if fault.as_ref().is_none_or(|fault| fault.is_cut_short) {
            let ending = run.wait().map_err(unwatchable)?;
            failure = report::failure(arguments, ending, &wording::progress(&task, fault.as_ref()));
            slowest = slowest.max((ending.time, disks));
            peak_bytes = peak_bytes.max(ending.peak_bytes);
        }
        drop(progress);
        let wrong = |fault| format!("wrong answer\n{}", wording::wrong(&task, fault));
        let Some(verdict) = failure.clone().or(fault.as_ref().map(wrong)) else { continue };
        say(output, &format!("N = {disks}: {verdict}"))?;
        if failure.is_none() {
            let mut sample = recorder.finish();
            sample.has_ended &= run.stop().map_err(unwatchable)?.time < arguments.time_limit();
            say(output, &explain::explanation(&Output::new(task, &sample, fault)))?;
        }
        return Ok(WRONG);
    }
    say(output, &report::pass(&arguments.sizes, slowest, peak_bytes)).map(|()| SUCCESS)
}

fn unwatchable(reason: io::Error) -> Error {
    Error(format!("cannot watch the program: {reason}"))
}
