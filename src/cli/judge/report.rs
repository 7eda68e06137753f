//! How runs ended, in words: their time, their memory, their crashes.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::Path;

use super::child::Ending;
use super::system;
use crate::cli::advice::likely;
use crate::cli::arguments::TestArgs;
use crate::error::{Error, quoted, shortened};
use crate::explain::slowness::Timing;

const MEGABYTE: f64 = (1 << 20) as f64;
const ERROR_LINES: usize = 6;
const ERROR_LINE_LENGTH: usize = 200;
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
        ["wrong answer", "memory limit", "time limit", "runtime error"][self as usize]
    }
}

pub fn pass(sizes: &RangeInclusive<usize>, passes: &[Timing], peak_bytes: u64) -> String {
    let (time, slowest) =
        passes.iter().map(|pass| (pass.wall, pass.disks)).max().unwrap_or_default();
    let (first, last, seconds) = (sizes.start(), sizes.end(), time.as_secs_f64());
    let line = format!("right for N = {first} to {last}; slowest {seconds:.3} s at N = {slowest}");
    match system::REPORTS_USAGE {
        true => format!("{line}; peak memory {:.1} MB\n", peak_bytes as f64 / MEGABYTE),
        false => line + "\n",
    }
}

/// What is wrong with a run whose output is right as far as it goes, which `progress` tells.
pub fn failure(arguments: &TestArgs, ending: &Ending, progress: &str) -> Option<(Verdict, String)> {
    let printed = format!("it had printed {progress}");
    let megabytes = ending.usage.peak_bytes as f64 / MEGABYTE;
    if let Some(limit) = arguments.memory_limit.filter(|&limit| megabytes > limit) {
        return Some((
            Verdict::MemoryLimit,
            format!("its peak was {megabytes:.1} MB, over {limit} MB\n"),
        ));
    }
    if ending.time.is_over(arguments.time_limit()) {
        let [limit, used] =
            [arguments.time_limit(), ending.usage.processor].map(|time| time.as_secs_f64());
        let mut details = format!("still running after {limit} s; {printed}\n");
        if system::REPORTS_USAGE {
            details += &format!("processor time: {used:.2} s of those {limit} s\n");
        }
        return Some((Verdict::TimeLimit, details));
    }
    let status = crash(ending)?;
    Some((Verdict::RuntimeError, format!("{status}; {printed}\n{}", crash_details(ending))))
}

/// How a run that gets no verdict of its own broke, if it did. `was_cut_off` is whether we ended it.
pub fn breakdown(disks: usize, ending: &Ending, was_cut_off: bool) -> Option<String> {
    if was_cut_off {
        let seconds = ending.time.at_least.as_secs_f64();
        return Some(format!("with {disks} disks it had not ended after {seconds:.1} s\n"));
    }
    Some(format!("with {disks} disks it crashes: {}\n{}", crash(ending)?, crash_details(ending)))
}

/// For a program that gives up at once, as one does that finds too little to read.
pub const INPUT_POINTER: &str =
    "if it wants more than N, see --input; if it wants N as an argument, put xargs before it\n";

/// The exit code or the signal, unless the program ended well.
fn crash(ending: &Ending) -> Option<String> {
    match ending.status.code() {
        Some(0) => None,
        Some(code) => Some(exit_code(code)),
        None => Some(ending.status.to_string()),
    }
}

fn crash_details(ending: &Ending) -> String {
    let cause = system::is_segmentation_fault(ending.status).then_some(SEGMENTATION_FAULT);
    error_lines(&ending.last_errors) + &likely(cause.as_slice())
}

/// Windows documents the codes of its crashes in hexadecimal.
fn exit_code(code: i32) -> String {
    if code < 0 { format!("exit code {code:#x}") } else { format!("exit code {code}") }
}

/// The last lines, and the one that names the error even if many frames follow it.
fn error_lines(errors: &[u8]) -> String {
    let errors = String::from_utf8_lossy(errors);
    let mut lines: Vec<_> = errors.lines().map(str::trim_end).filter(|l| !l.is_empty()).collect();
    lines.dedup();
    let last = lines.len().saturating_sub(ERROR_LINES);
    let names_error = |line: &&str| {
        !line.starts_with([' ', '\t']) && ERROR_WORDS.iter().any(|word| line.contains(word))
    };
    let shown = match lines.iter().rposition(names_error) {
        Some(at) if at < last => [&lines[at..at + 3], &["..."], &lines[lines.len() - 2..]].concat(),
        _ => lines[last..].to_vec(),
    };
    let mut text = String::from(if shown.is_empty() { "" } else { "standard error ends:\n" });
    for line in shown {
        let line = shortened(line.trim_start_matches('\t'), ERROR_LINE_LENGTH);
        // These lines do not stand in quotes, so their own need no escape.
        text += &format!("  {}\n", line.replace("\\'", "'").replace("\\\"", "\""));
    }
    text
}

pub fn untimed(disks: usize, attempts: usize) -> Error {
    Error(format!(
        "no verdict at N = {disks}: hanoi itself was stopped or starved in each of {attempts} \
         runs, so the program's time is not known"
    ))
}

pub fn cannot_start(program: &OsStr, reason: &io::Error) -> Error {
    let (name, is_file) = (program.to_string_lossy(), Path::new(program).is_file());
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
    #[test]
    fn a_crash_on_windows_has_its_code_in_hexadecimal() {
        assert_eq!(super::exit_code(-1073741819), "exit code 0xc0000005");
        assert_eq!(super::exit_code(139), "exit code 139");
    }
}
