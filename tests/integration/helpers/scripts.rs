//! Shell scripts under `hanoi test`. In them, `answer` prints the right answer for `$n`, and
//! `$HANOI` helps to print wrong ones.

use std::process::Command;

use super::{HANOI, Run, binary, feed};

/// No test waits this out, and none is slow enough to meet it.
pub const PATIENT: &str = "--time-limit 600";

pub fn command(flags: &str, script: &str) -> Command {
    let mut command = binary(&format!("test {flags} -- sh -c"));
    command.arg(format!("read n; answer() {{ echo $n | $HANOI; }}; {script}")).env("HANOI", HANOI);
    command
}

pub fn judge(flags: &str, script: &str) -> Run {
    feed(&mut command(flags, script), "")
}

#[track_caller]
pub fn assert_verdict(flags: &str, script: &str, first_line: &str, details: &[&str]) -> String {
    let verdict = judge(flags, script).exits(1);
    assert_eq!(verdict.lines().next(), Some(first_line), "{script}\n{verdict}");
    assert!(details.iter().all(|detail| verdict.contains(detail)), "{script}\n{verdict}");
    assert!(verdict.len() < 2000 && !verdict.replace('\n', "").contains(char::is_control));
    verdict
}
