//! How runs ended, in words: their time, their memory, their crashes.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::child::Ending;
use super::clock::Time;
use super::system;
use crate::cli::advice::likely;
use crate::cli::arguments::TestArgs;
use crate::error::{Error, quoted, shortened};
use crate::explain::slowness::Timing;

const MEGABYTE: f64 = (1 << 20) as f64;
/// A wait for our reading is told if it is this share of the figure, and is long enough to matter.
const TOLD_SHARE_OF_WAITING: f64 = 1.0 / 4.0;
const SHORTEST_WAIT_TOLD: Duration = Duration::from_millis(5);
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

pub fn pass(sizes: &RangeInclusive<usize>, passes: &[Timing], peak_bytes: u64) -> String {
    let mut line = format!("right for N = {} to {}", sizes.start(), sizes.end());
    if let Some(slowest) = slowest(passes) {
        line += &format!("; slowest {:.3} s at N = {}", slowest.wall.as_secs_f64(), slowest.disks);
    }
    if system::REPORTS_USAGE {
        line += &format!("; peak memory {:.1} MB", peak_bytes as f64 / MEGABYTE);
    }
    line + "\n"
}

/// Tells if much of the time that a [`pass`] shows may be that of our reading.
pub fn note_on_waiting(passes: &[Timing]) -> Option<String> {
    let Timing { disks, wall, waited, .. } = *slowest(passes)?;
    let is_much = waited >= wall.mul_f64(TOLD_SHARE_OF_WAITING).max(SHORTEST_WAIT_TOLD);
    is_much.then(|| {
        format!("note: at N = {disks}, {}, so its own time may be less\n", waiting(waited, wall))
    })
}

fn slowest(passes: &[Timing]) -> Option<&Timing> {
    passes.iter().max_by_key(|pass| pass.wall)
}

fn waiting(waited: Duration, wall: Duration) -> String {
    let waited = waited.as_secs_f64();
    let wall = wall.as_secs_f64();
    format!(
        "the program waited for hanoi to read its output for up to {waited:.3} s of {wall:.3} s"
    )
}

/// What is wrong with a run whose output is right as far as it goes, which `progress` tells.
pub fn failure(arguments: &TestArgs, ending: &Ending, progress: &str) -> Option<Failure> {
    if let Some(failure) = memory_failure(arguments, ending) {
        return Some(failure);
    }
    if ending.time.is_over(arguments.time_limit()) {
        let limit = arguments.time_limit().as_secs_f64();
        let mut details = format!("still running after {limit} s; it had printed {progress}\n");
        if system::REPORTS_USAGE {
            let used = ending.usage.processor.as_secs_f64();
            // If `hanoi` was held up or kept the program waiting, the run outlasted its limit.
            let wall = ending.time.at_most.as_secs_f64();
            details +=
                &format!("processor time: {used:.2} s over all cores, in a run of {wall:.2} s\n");
        }
        return Some(Failure { verdict: Verdict::TimeLimit, details });
    }
    let details =
        format!("{}; it had printed {progress}\n{}", bad_end(ending)?, end_details(ending));
    Some(Failure { verdict: Verdict::RuntimeError, details })
}

pub fn memory_failure(arguments: &TestArgs, ending: &Ending) -> Option<Failure> {
    let (megabytes, limit) = peak_over_limit(arguments, ending)?;
    let details = format!("its peak was {megabytes:.1} MB, over {limit} MB\n");
    (!ending.usage.may_be_our_peak()).then_some(Failure { verdict: Verdict::MemoryLimit, details })
}

/// The peak and the limit in megabytes, if the one is over the other.
fn peak_over_limit(arguments: &TestArgs, ending: &Ending) -> Option<(f64, f64)> {
    let megabytes = ending.usage.peak_bytes as f64 / MEGABYTE;
    let limit = arguments.memory_limit.filter(|&limit| megabytes > limit)?;
    Some((megabytes, limit))
}

/// Fails for a run that has no [`failure`] although its peak is over the limit, since that peak may
/// be our own.
pub fn memory_is_known(disks: usize, arguments: &TestArgs, ending: &Ending) -> Result<(), Error> {
    let Some((megabytes, limit)) = peak_over_limit(arguments, ending) else { return Ok(()) };
    Err(Error(format!(
        "no verdict at N = {disks}: the answer is right, but the peak of {megabytes:.1} MB may be \
         that of hanoi itself, so a limit of {limit} MB cannot be judged; raise or drop --memory-limit"
    )))
}

/// Tells how a run that gets no verdict of its own ended, unless it ended well.
pub fn ended_badly_with(disks: usize, ending: &Ending) -> Option<String> {
    let how = bad_end(ending)?;
    let details = end_details(ending);
    Some(if ending.has_own_exit_code() && !ending.errors.lines().any(names_error) {
        format!("with {disks} disks it ends with {how}, and a judge wants 0\n{details}")
    } else {
        format!("with {disks} disks it crashes: {how}\n{details}")
    })
}

/// Tells that we had to end a run that gets no verdict of its own.
pub fn unended_with(disks: usize, ending: &Ending, is_flood: bool) -> String {
    if is_flood {
        return format!("with {disks} disks it printed too much, and was ended\n");
    }
    let seconds = ending.time.at_least.as_secs_f64();
    format!("with {disks} disks it had not ended after {seconds:.1} s\n")
}

/// The exit code or the signal, unless the program ended well.
fn bad_end(ending: &Ending) -> Option<String> {
    match ending.status.code() {
        Some(0) => None,
        Some(code) => Some(exit_code(code)),
        None => Some(ending.status.to_string()),
    }
}

fn end_details(ending: &Ending) -> String {
    let mut details = error_lines(&ending.errors);
    if system::is_segmentation_fault(ending.status) {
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

pub fn untimed(disks: usize, attempts: usize) -> Error {
    Error(format!(
        "no verdict at N = {disks}: hanoi itself was stopped or starved in each of {attempts} \
         runs, so the program's time is not known"
    ))
}

pub fn kept_waiting(disks: usize, time: Time) -> Error {
    let waiting = waiting(time.waited, time.at_most);
    Error(format!(
        "no verdict at N = {disks}: {waiting}, so its own time is not known; raise --time-limit"
    ))
}

pub fn stopped_by_terminal(disks: usize) -> Error {
    Error(format!(
        "no verdict at N = {disks}: the program was stopped for using the terminal, which it does \
         not get here or on a judge; use only standard input and output"
    ))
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
    use super::*;

    #[test]
    fn a_pass_names_the_slowest_size() {
        let passes = [(1, 5), (2, 250), (3, 40)].map(|(disks, milliseconds)| Timing {
            disks,
            made: 0,
            wall: Duration::from_millis(milliseconds),
            waited: Duration::ZERO,
            processor: Duration::ZERO,
        });
        let line = pass(&(1..=3), &passes, 0);
        assert!(line.starts_with("right for N = 1 to 3; slowest 0.250 s at N = 2"), "{line}");
    }

    #[test]
    fn waiting_is_told_if_it_is_much_of_the_slowest_time() {
        let pass = |disks, wall, waited| Timing {
            disks,
            made: 0,
            wall: Duration::from_millis(wall),
            waited: Duration::from_millis(waited),
            processor: Duration::ZERO,
        };
        let note = note_on_waiting(&[pass(1, 2, 0), pass(2, 68, 60)]).unwrap();
        assert!(
            note.starts_with("note: at N = 2, ") && note.contains("0.060 s of 0.068 s"),
            "{note}"
        );
        assert_eq!(note_on_waiting(&[pass(1, 100, 20), pass(2, 68, 60)]), None);
        assert_eq!(note_on_waiting(&[pass(1, 4, 3)]), None);
    }

    #[test]
    fn a_crash_on_windows_has_its_code_in_hexadecimal() {
        assert_eq!(exit_code(-1073741819), "exit code 0xc0000005");
        assert_eq!(exit_code(139), "exit code 139");
    }
}
