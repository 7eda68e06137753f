//! Why there is no verdict, in words.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::error::{Error, quoted};

pub fn no_verdict(disks: usize, reason: impl Display) -> Error {
    Error(format!("no verdict at N = {disks}: {reason}"))
}

pub fn untimed(disks: usize, runs: usize) -> Error {
    let reason = format!(
        "hanoi itself was stopped or starved in {runs} runs, so the program's time is not known"
    );
    no_verdict(disks, reason)
}

pub fn failed_untimed(disks: usize) -> Error {
    let reason = "the runs differed: one failed while hanoi itself was stopped or starved, and a \
                  later one passed";
    no_verdict(disks, reason)
}

pub fn stopped_by_terminal(disks: usize) -> Error {
    let reason = "the program was stopped for using the terminal, which it does not get here or on \
                  a judge; use only standard input and output";
    no_verdict(disks, reason)
}

pub fn peak_may_be_ours(disks: usize, megabytes: f64, limit: f64) -> Error {
    let reason = format!(
        "the answer is right, but the peak of {megabytes:.1} MB may be that of hanoi itself, so a \
         limit of {limit} MB cannot be judged; raise or drop --memory-limit"
    );
    no_verdict(disks, reason)
}

pub fn cannot_start(program: &OsStr, reason: &io::Error) -> Error {
    let name = program.to_string_lossy();
    let is_file = Path::new(program).is_file();
    let mend = match reason.kind() {
        ErrorKind::NotFound if is_file && !name.contains('/') => "; add ./ before it",
        ErrorKind::NotFound if !is_file && name.contains(' ') => "; drop the quotes around it",
        // The system is short of processes or of memory, which is no fault of the file.
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory => "",
        _ if is_file => "; compile it, or put its interpreter before it",
        _ => "",
    };
    Error(format!("cannot start {}: {reason}{mend}", quoted(&name)))
}

pub fn unwatchable(reason: io::Error) -> Error {
    Error(format!("cannot watch the program: {reason}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_not_blamed_for_a_lack_of_processes_or_memory() {
        let is_blamed = |kind: ErrorKind| {
            cannot_start("Cargo.toml".as_ref(), &kind.into()).to_string().contains("compile it")
        };
        assert!(is_blamed(ErrorKind::PermissionDenied));
        assert!(!is_blamed(ErrorKind::WouldBlock) && !is_blamed(ErrorKind::OutOfMemory));
    }
}
