//! How runs ended, in words: their time, their memory, their crashes.

use std::ops::RangeInclusive;
use std::process::ExitStatus;
use std::time::Duration;

use super::run::Run;
use super::system;
use super::usage::megabytes;
use crate::cli::advice::likely;
use crate::error::shortened;
use crate::explain::slowness::Timing;

/// This much of standard error is shown, which leaves the verdict on a small screen.
const ERROR_LINES: usize = 6;
const ERROR_LINE_LENGTH: usize = 200;
/// The common languages have one of these in the line that names an error.
const ERROR_WORDS: [&str; 6] = ["Error", "error:", "ERROR", "Exception", "panicked", "panic:"];
const SEGMENTATION_FAULT: &str =
    "this signal usually means endless recursion, a bad index, or scanf without &";

pub fn pass(sizes: &RangeInclusive<usize>, passes: &[Timing], peak_bytes: Option<u64>) -> String {
    let mut line = format!("right for N = {} to {}", sizes.start(), sizes.end());
    if let Some(slowest) = passes.iter().max_by_key(|pass| pass.time) {
        line += &format!("; slowest {:.3} s at N = {}", slowest.time.as_secs_f64(), slowest.disks);
    }
    if let Some(peak_bytes) = peak_bytes {
        line += &format!("; peak memory {:.1} MB", megabytes(peak_bytes));
    }
    line + "\n"
}

pub fn over_memory(megabytes: f64, limit: f64) -> String {
    format!("its peak was {megabytes:.1} MB, over {limit} MB\n")
}

/// The `progress` tells how far the output had come.
pub fn over_time(run: &Run, limit: Duration, progress: &str) -> String {
    let limit = limit.as_secs_f64();
    let mut details = format!("still running after {limit} s; it had printed {progress}\n");
    if let Some(usage) = run.usage {
        let used = usage.processor.as_secs_f64();
        // If `hanoi` was held up, the run outlasted its limit.
        let counted = run.seen.time.at_most.as_secs_f64();
        details +=
            &format!("processor time: {used:.2} s over all cores, in a run of {counted:.2} s\n");
    }
    details
}

/// The `progress` tells how far the output had come.
pub fn runtime_error(run: &Run, status: ExitStatus, progress: &str) -> String {
    format!("{}; it had printed {progress}\n{}", code_or_signal(status), end_details(run))
}

/// Tells how a run that gets no verdict of its own ended, unless it ended well.
pub fn ended_badly_with(disks: usize, run: &Run) -> Option<String> {
    let how = code_or_signal(run.bad_status()?);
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
    let seconds = run.seen.time.at_least.as_secs_f64();
    format!("with {disks} disks it had not ended after {seconds:.1} s\n")
}

fn code_or_signal(status: ExitStatus) -> String {
    status.code().map_or_else(|| status.to_string(), exit_code)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_names_the_slowest_size() {
        let passes = [(1, 5), (2, 250), (3, 40)].map(|(disks, milliseconds)| Timing {
            disks,
            made: 0,
            time: Duration::from_millis(milliseconds),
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
