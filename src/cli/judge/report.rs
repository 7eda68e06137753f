//! How runs ended, in words: their time, their memory, their crashes.

use std::time::Duration;

use super::child::Ending;
use super::system;
use crate::cli::arguments::TestArgs;
use crate::error::excerpt;

const MEGABYTE: f64 = (1 << 20) as f64;
const ERROR_LINES: usize = 6;

pub fn pass(last: usize, (time, slowest): (Duration, usize), peak_bytes: u64) -> String {
    let seconds = time.as_secs_f64();
    let line = format!("right for N = 1 to {last}; slowest {seconds:.3} s at N = {slowest}");
    match system::REPORTS_MEMORY {
        true => format!("{line}; peak memory {:.1} MB\n", peak_bytes as f64 / MEGABYTE),
        false => line + "\n",
    }
}

/// What is wrong with a run whose output is right as far as it goes, which `progress` tells.
pub fn failure(arguments: &TestArgs, ending: &Ending, progress: &str) -> Option<String> {
    let printed = format!("it had printed {progress}");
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
