//! How runs ended, in words: their time, their memory, their crashes.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::Path;

use super::run::Run;
use super::system;
use crate::cli::advice::likely;
use crate::cli::arguments::TestArgs;
use crate::error::{Error, quoted, shortened};
use crate::explain::slowness::Timing;

const MEGABYTE: f64 = (1 << 20) as f64;
/// This much of standard error is shown, which leaves the verdict on a small screen.
const ERROR_LINES: usize = 6;
const ERROR_LINE_LENGTH: usize = 200;
/// The common languages have one of these in the line that names an error.
const ERROR_WORDS: [&str; 6] = ["Error", "error:", "ERROR", "Exception", "panicked", "panic:"];
const SEGMENTATION_FAULT: &str =
    "this signal usually means endless recursion, a bad index, or scanf without &";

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

pub fn pass(sizes: &RangeInclusive<usize>, passes: &[Timing], peak_bytes: Option<u64>) -> String {
    let mut line = format!("right for N = {} to {}", sizes.start(), sizes.end());
    if let Some(slowest) = passes.iter().max_by_key(|pass| pass.wall) {
        line += &format!("; slowest {:.3} s at N = {}", slowest.wall.as_secs_f64(), slowest.disks);
    }
    if let Some(peak_bytes) = peak_bytes {
        line += &format!("; peak memory {:.1} MB", peak_bytes as f64 / MEGABYTE);
    }
    line + "\n"
}

/// What is wrong with a run whose output is right as far as it goes, which `progress` tells.
pub fn failure(arguments: &TestArgs, run: &Run, progress: &str) -> Option<Failure> {
    if let Some(failure) = memory_failure(arguments, run) {
        return Some(failure);
    }
    if run.time.is_over(arguments.time_limit()) {
        let limit = arguments.time_limit().as_secs_f64();
        let mut details = format!("still running after {limit} s; it had printed {progress}\n");
        if let Some(usage) = run.usage {
            let used = usage.processor.as_secs_f64();
            // If `hanoi` was held up, the run outlasted its limit.
            let wall = run.time.at_most.as_secs_f64();
            details +=
                &format!("processor time: {used:.2} s over all cores, in a run of {wall:.2} s\n");
        }
        return Some(Failure { verdict: Verdict::TimeLimit, details });
    }
    let details = format!("{}; it had printed {progress}\n{}", bad_end(run)?, end_details(run));
    Some(Failure { verdict: Verdict::RuntimeError, details })
}

pub fn memory_failure(arguments: &TestArgs, run: &Run) -> Option<Failure> {
    let (megabytes, limit) = peak_over_limit(arguments, run)?;
    let details = format!("its peak was {megabytes:.1} MB, over {limit} MB\n");
    (!run.usage?.may_be_our_peak()).then_some(Failure { verdict: Verdict::MemoryLimit, details })
}

/// The peak and the limit in megabytes, if the one is over the other.
fn peak_over_limit(arguments: &TestArgs, run: &Run) -> Option<(f64, f64)> {
    let megabytes = run.usage?.peak_bytes as f64 / MEGABYTE;
    let limit = arguments.memory_limit.filter(|&limit| megabytes > limit)?;
    Some((megabytes, limit))
}

/// Fails for a run that has no [`failure`] although its peak is over the limit, since that peak may
/// be our own.
pub fn memory_is_known(disks: usize, arguments: &TestArgs, run: &Run) -> Result<(), Error> {
    let Some((megabytes, limit)) = peak_over_limit(arguments, run) else { return Ok(()) };
    let reason = format!(
        "the answer is right, but the peak of {megabytes:.1} MB may be that of hanoi itself, so a \
         limit of {limit} MB cannot be judged; raise or drop --memory-limit"
    );
    Err(no_verdict(disks, reason))
}

/// Tells how a run that gets no verdict of its own ended, unless it ended well.
pub fn ended_badly_with(disks: usize, run: &Run) -> Option<String> {
    let how = bad_end(run)?;
    let details = end_details(run);
    Some(if run.has_own_exit_code() && !run.errors.lines().any(names_error) {
        format!("with {disks} disks it ends with {how}, and a judge wants 0\n{details}")
    } else {
        format!("with {disks} disks it crashes: {how}\n{details}")
    })
}

/// Tells that we had to end a run that gets no verdict of its own.
pub fn unended_with(disks: usize, run: &Run, is_flood: bool) -> String {
    if is_flood {
        return format!("with {disks} disks it printed too much, and was ended\n");
    }
    let seconds = run.time.at_least.as_secs_f64();
    format!("with {disks} disks it had not ended after {seconds:.1} s\n")
}

/// The exit code or the signal, unless the program ended well.
fn bad_end(run: &Run) -> Option<String> {
    let status = run.status?;
    match status.code() {
        Some(0) => None,
        Some(code) => Some(exit_code(code)),
        None => Some(status.to_string()),
    }
}

fn end_details(run: &Run) -> String {
    let mut details = error_lines(&run.errors);
    if run.status.is_some_and(system::is_segmentation_fault) {
        details += &likely(SEGMENTATION_FAULT);
    }
    details
}

/// Windows documents the codes of its crashes in hexadecimal.
fn exit_code(code: i32) -> String {
    if code < 0 { format!("exit code {code:#x}") } else { format!("exit code {code}") }
}

/// The end of standard error, safe to print.
fn error_lines(errors: &str) -> String {
    let mut lines: Vec<_> =
        errors.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    lines.dedup();
    if lines.is_empty() {
        return String::new();
    }
    let mut text = String::from("standard error ends:\n");
    for line in worth_showing(&lines) {
        text += &format!("  {}\n", shortened(line.trim_start_matches('\t'), ERROR_LINE_LENGTH));
    }
    text
}

/// The last lines. If frames have pushed the one that names the error out of those, it is shown
/// with its first frames, and then only the very last lines are.
fn worth_showing<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let start_of_last = lines.len().saturating_sub(ERROR_LINES);
    match lines.iter().rposition(|line| names_error(line)) {
        Some(error) if error < start_of_last => {
            let with_first_frames = &lines[error..][..ERROR_LINES / 2];
            let very_last = &lines[lines.len() - (ERROR_LINES / 2 - 1)..];
            [with_first_frames, &["..."], very_last].concat()
        }
        _ => lines[start_of_last..].to_vec(),
    }
}

fn names_error(line: &str) -> bool {
    let is_frame = line.starts_with([' ', '\t']);
    !is_frame && ERROR_WORDS.iter().any(|word| line.contains(word))
}

pub fn no_verdict(disks: usize, reason: impl Display) -> Error {
    Error(format!("no verdict at N = {disks}: {reason}"))
}

pub fn untimed(disks: usize, attempts: usize) -> Error {
    let reason = format!(
        "hanoi itself was stopped or starved in each of {attempts} runs, so the program's time is \
         not known"
    );
    no_verdict(disks, reason)
}

pub fn stopped_by_terminal(disks: usize) -> Error {
    let reason = "the program was stopped for using the terminal, which it does not get here or on \
                  a judge; use only standard input and output";
    no_verdict(disks, reason)
}

pub fn cannot_start(program: &OsStr, reason: &io::Error) -> Error {
    let name = program.to_string_lossy();
    let is_file = Path::new(program).is_file();
    let mend = match reason.kind() {
        ErrorKind::NotFound if is_file && !name.contains('/') => "; add ./ before it",
        ErrorKind::NotFound if !is_file && name.contains(' ') => "; drop the quotes around it",
        _ if is_file => "; compile it, or put its interpreter before it",
        _ => "",
    };
    Error(format!("cannot start {}: {reason}{mend}", quoted(&name)))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_pass_names_the_slowest_size() {
        let passes = [(1, 5), (2, 250), (3, 40)].map(|(disks, milliseconds)| Timing {
            disks,
            made: 0,
            wall: Duration::from_millis(milliseconds),
            processor: Duration::ZERO,
        });
        let line = pass(&(1..=3), &passes, None);
        assert!(line.starts_with("right for N = 1 to 3; slowest 0.250 s at N = 2"), "{line}");
    }

    #[test]
    fn a_crash_on_windows_has_its_code_in_hexadecimal() {
        assert_eq!(exit_code(-1073741819), "exit code 0xc0000005");
        assert_eq!(exit_code(139), "exit code 139");
    }
}
