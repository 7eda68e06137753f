//! How runs ended, in words: their time, their memory, their crashes.

use std::ops::RangeInclusive;
use std::process::ExitStatus;
use std::time::Duration;

use super::run::Run;
use super::usage::megabytes;
use super::{standard_error, system};
use crate::cli::advice::likely;
use crate::explain::slowness::Timing;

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

/// Tells how a run that gets no verdict of its own came to this bad `status`.
pub fn ended_badly_with(disks: usize, run: &Run, status: ExitStatus) -> String {
    let how = code_or_signal(status);
    let details = end_details(run);
    if run.has_own_exit_code() && !run.names_error() {
        format!("with {disks} disks it ends with {how}, and a judge wants 0\n{details}")
    } else {
        format!("with {disks} disks it crashes: {how}\n{details}")
    }
}

/// Tells of an error in a run that gets no verdict of its own, and that ended with exit code 0.
pub fn error_with(disks: usize, run: &Run) -> String {
    format!("with {disks} disks it reports an error\n{}", standard_error::quote(&run.errors))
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
    let mut details = standard_error::quote(&run.errors);
    if run.status.is_some_and(system::is_segmentation_fault) {
        details += &likely(SEGMENTATION_FAULT);
    }
    details
}

/// Windows documents the codes of its crashes in hexadecimal.
fn exit_code(code: i32) -> String {
    if code < 0 { format!("exit code {code:#x}") } else { format!("exit code {code}") }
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
