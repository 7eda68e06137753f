//! `hanoi test`: run a program for each N, and give the verdict that a judge would.
//!
//! A [`run`] is `program < in > out` against a clock. A [`trial`] then judges `out`, just as
//! `hanoi check` would, and adds how the run ended.

// A module imports only from those below it.
//
// follow_up              The advice after a verdict.
// trial                  Decides the verdict of a run.
// attempts               Decides whether to run again.
// report                 Puts a pass or a failure into words.
// run                    One run, from its start to what it left.
// watch                  Decides when a run is over.
// process, lookout       The running program, and the thread that reads its output meanwhile.
// files, folder, clock   Where the output goes, and how long it took.
// waiting                The part of that time which was the machine's doing.
// standard_error         What the program said of its own trouble.
// system                 All that differs between Unix and Windows.
// trouble                The words for no verdict.
// stdio, usage, verdict  Plain types.

mod attempts;
mod clock;
mod files;
mod folder;
mod follow_up;
mod lookout;
mod process;
mod report;
mod run;
mod standard_error;
mod stdio;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod trial;
mod trouble;
mod usage;
mod verdict;
mod waiting;
mod watch;

use std::io::Write;

use self::follow_up::follow_up;
use self::trial::Trial;
use super::arguments::TestArgs;
use super::streams::{Progress, remark, say};
use super::{SUCCESS, WRONG};
use crate::error::Error;

pub fn test(
    arguments: &TestArgs,
    output: &mut dyn Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    if arguments.memory_limit.is_some() && !system::REPORTS_USAGE {
        return Err(Error("--memory-limit: this system does not report a program's memory".into()));
    }
    arguments.answer.suit_every_size(*arguments.sizes.end())?;
    system::prepare().map_err(trouble::unwatchable)?;
    let outcome = try_each_size(arguments, output, notes);
    system::clean_up();
    outcome
}

fn try_each_size(
    arguments: &TestArgs,
    output: &mut dyn Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    let mut passes = Vec::new();
    let mut peak_bytes = None;
    let mut last_note = None;
    for disks in arguments.sizes.clone() {
        let progress = Progress::show(format!("N = {disks} of {}", arguments.sizes.end()));
        let trial = Trial::conclusive(arguments, disks)?;
        let failure = trial.failure(arguments)?;
        drop(progress);
        if let Some(failure) = failure {
            say(output, &format!("N = {disks}: {}\n{}", failure.verdict.name(), failure.details))?;
            say(output, &follow_up(trial, failure.verdict, arguments, &passes))?;
            return Ok(WRONG);
        }
        passes.push(trial.timing());
        peak_bytes = peak_bytes.max(trial.run.usage.map(|usage| usage.peak_bytes));
        last_note = trial.note;
    }
    say(output, &report::pass(&arguments.sizes, &passes, peak_bytes))?;
    remark(notes, last_note);
    Ok(SUCCESS)
}
