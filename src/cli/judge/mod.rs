//! `hanoi test`: run a program for each N, and give the verdict that a judge would.

mod child;
mod report;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::time::Duration;

use self::child::{Ending, Run};
use super::arguments::TestArgs;
use super::streams::{Progress, say, unreadable};
use super::{SUCCESS, WRONG};
use crate::check::cause::Cause;
use crate::check::{Checker, wording};
use crate::error::{Error, quoted};

/// How long a program that is known to be wrong may go on, to show the cause.
const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);

pub fn test(arguments: &TestArgs, mut output: impl Write) -> Result<u8, Error> {
    if arguments.memory_limit.is_some() && !system::REPORTS_MEMORY {
        return Err(Error("--memory-limit: this system does not report a program's memory".into()));
    }
    arguments.answer.suit_every_size(arguments.disks)?;
    system::prepare().map_err(unwatchable)?;
    let (mut slowest, mut peak_bytes) = ((Duration::ZERO, 0), 0);
    for disks in 1..=arguments.disks {
        let Some(ending) = judge(arguments, disks, &mut output)? else {
            return Ok(WRONG);
        };
        slowest = slowest.max((ending.time, disks));
        peak_bytes = peak_bytes.max(ending.peak_bytes);
    }
    say(&mut output, &report::pass(arguments.disks, slowest, peak_bytes)).map(|()| SUCCESS)
}

/// How the run ended if it passed. A failure is reported instead.
fn judge(
    arguments: &TestArgs,
    disks: usize,
    output: &mut impl Write,
) -> Result<Option<Ending>, Error> {
    let task = arguments.answer.task(disks)?;
    let progress = Progress::show(format!("N = {disks} of {}", arguments.disks));
    let mut run = Run::start(&arguments.command, &format!("{disks}\n"), arguments.time_limit)
        .map_err(|reason| {
            let program = quoted(&arguments.command[0].to_string_lossy());
            Error(format!("cannot start {program}: {reason}"))
        })?;
    let mut checker = Checker::new(&task, &mut run.output);
    let fault = checker.first_fault().map_err(unreadable)?;
    let wrong_answer =
        |fault| format!("N = {disks}: wrong answer\n{}", wording::wrong(&task, fault));

    if let Some(fault) = fault.as_ref().filter(|fault| !fault.is_cut_short) {
        let cut_off = run.clock.allow(TIME_FOR_CAUSE).min(arguments.time_limit);
        drop(progress);
        say(output, &wrong_answer(fault))?;
        let mut causes = checker.causes(fault).map_err(unreadable)?;
        run.clock.allow(Duration::ZERO);
        if run.finish().map_err(unwatchable)?.time >= cut_off {
            // An output that we cut off has not shown its end.
            causes.retain(|cause| !matches!(cause, Cause::Recursion(_)));
        }
        say(output, &wording::explanation(&task, fault, &causes))?;
        return Ok(None);
    }

    // The output has ended, so looking for causes does not wait.
    let causes = match &fault {
        Some(fault) => checker.causes(fault).map_err(unreadable)?,
        None => Vec::new(),
    };
    let ending = run.finish().map_err(unwatchable)?;
    drop(progress);
    let printed = wording::progress(&task, fault.as_ref());
    if let Some(failure) = report::failure(arguments, &ending, &printed) {
        say(output, &format!("N = {disks}: {failure}"))?;
    } else if let Some(fault) = &fault {
        say(output, &(wrong_answer(fault) + &wording::explanation(&task, fault, &causes)))?;
    } else {
        return Ok(Some(ending));
    }
    Ok(None)
}

fn unwatchable(reason: io::Error) -> Error {
    Error(format!("cannot watch the program: {reason}"))
}
