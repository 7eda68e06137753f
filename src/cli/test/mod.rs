//! `hanoi test`: run a program for each N, and give the verdict that a judge would.

mod child;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use self::child::{Ending, Run};
use super::arguments::TestArgs;
use super::streams::{say, unreadable};
use super::{SUCCESS, WRONG};
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::{Checker, Task, wording};
use crate::error::{Error, excerpt};

const MEGABYTE: f64 = (1 << 20) as f64;
/// How long a program that is known to be wrong may go on, to show the cause.
const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);
const ERROR_LINES: usize = 6;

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
    let (last, seconds, at) = (arguments.disks, slowest.0.as_secs_f64(), slowest.1);
    let mut line = format!("right for N = 1 to {last}; slowest {seconds:.3} s at N = {at}");
    if system::REPORTS_MEMORY {
        line += &format!("; peak memory {:.1} MB", peak_bytes as f64 / MEGABYTE);
    }
    say(&mut output, &(line + "\n")).map(|()| SUCCESS)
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
            let program = excerpt(&arguments.command[0].to_string_lossy());
            Error(format!("cannot start '{program}': {reason}"))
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

    // The output has ended, so this reads nothing more.
    let causes =
        fault.as_ref().map(|fault| checker.causes(fault)).transpose().map_err(unreadable)?;
    let ending = run.finish().map_err(unwatchable)?;
    drop(progress);
    let report =
        match (failure(arguments, &task, fault.as_ref(), &ending), fault.as_ref().zip(causes)) {
            (Some(failure), _) => format!("N = {disks}: {failure}"),
            (None, Some((fault, causes))) => {
                wrong_answer(fault) + &wording::explanation(&task, fault, &causes)
            }
            (None, None) => return Ok(Some(ending)),
        };
    say(output, &report).map(|()| None)
}

/// What is wrong with a run whose output is right as far as it goes.
fn failure(
    arguments: &TestArgs,
    task: &Task,
    cut: Option<&Fault>,
    ending: &Ending,
) -> Option<String> {
    let printed = format!("it had printed {}", wording::progress(task, cut));
    let megabytes = ending.peak_bytes as f64 / MEGABYTE;
    if let Some(limit) = arguments.memory_limit.filter(|&limit| megabytes > limit) {
        return Some(format!("memory limit\nits peak was {megabytes:.1} MB, over {limit} MB\n"));
    }
    if ending.time >= arguments.time_limit {
        let limit = arguments.time_limit.as_secs_f64();
        return Some(format!("time limit\nstill running after {limit} s; {printed}\n"));
    }
    let status = match ending.status.code() {
        Some(0) => return None,
        Some(code) => format!("exit code {code}"),
        None => ending.status.to_string(),
    };
    Some(format!("runtime error\n{status}; {printed}\n{}", last_lines(&ending.last_errors)))
}

fn last_lines(errors: &[u8]) -> String {
    let errors = String::from_utf8_lossy(errors);
    let mut lines: Vec<_> = errors
        .lines()
        .map(|line| line.trim_end().trim_start_matches('\t'))
        .filter(|line| !line.is_empty())
        .collect();
    lines.dedup();
    let mut text = String::from(if lines.is_empty() { "" } else { "standard error ends:\n" });
    for line in &lines[lines.len().saturating_sub(ERROR_LINES)..] {
        // These lines do not stand in quotes, so their own need no escape.
        text += &format!("  {}\n", excerpt(line).replace("\\'", "'").replace("\\\"", "\""));
    }
    text
}

fn unwatchable(reason: io::Error) -> Error {
    Error(format!("cannot watch the program: {reason}"))
}

/// A line on the terminal, if there is one, for as long as this lives.
struct Progress(Option<String>);

impl Progress {
    fn show(line: String) -> Self {
        let shown = io::stderr().is_terminal() && io::stderr().write_all(line.as_bytes()).is_ok();
        Self(shown.then_some(line))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(line) = &self.0 {
            let _ = io::stderr().write_all(format!("\r{}\r", " ".repeat(line.len())).as_bytes());
        }
    }
}
