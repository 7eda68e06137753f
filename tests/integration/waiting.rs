//! `hanoi test` charges a program no time in which it waits for our reading, or for the terminal.
#![cfg(target_os = "linux")]

use std::fs;

use nix::pty::openpty;
use nix::sys::termios::tcgetattr;

use crate::helpers::*;

/// Judges a `script` in which `cat $ANSWER` prints a right answer at once. Each move takes us
/// tenths of a second to find, since most of the template matches at every byte before it.
fn judge_slow_reading(name: &str, disks: usize, limit: &str, script: &str) -> Run {
    let template = "-".repeat(240) + ">{from} {to}";
    let answer = scratch("waiting").join(name);
    let line = "-".repeat(900_000) + &template;
    fs::write(&answer, spell(&moves(disks), &line, "1,2,3", "\n")).unwrap();
    let flags = format!("{disks}..{disks} --loose --format '{template}' {limit}");
    feed(command(&flags, script).env("ANSWER", answer), "")
}

#[test]
fn a_program_that_is_late_only_by_waiting_for_us_gets_no_verdict_after_one_run() {
    let runs = scratch("waiting").join("runs");
    fs::write(&runs, "").unwrap();
    judge_slow_reading("late", 3, "--time-limit 0.4", "echo >>${ANSWER%/*}/runs; exec cat $ANSWER")
        .is_trouble("no verdict at N = 3: the program waited for hanoi to read its output");
    assert_eq!(fs::read_to_string(runs).unwrap(), "\n");
}

#[test]
fn a_figure_that_holds_our_reading_says_so() {
    let run = judge_slow_reading("figure", 1, PATIENT, "cat $ANSWER");
    assert!(run.stderr.starts_with("note: at N = 1, the program waited for hanoi"), "{run:?}");
    run.passes();
}

#[test]
fn a_program_that_waits_for_us_and_then_sleeps_is_over_its_time() {
    let verdict = judge_slow_reading("sleeps", 1, "--time-limit 0.1", "cat $ANSWER; sleep 600");
    assert!(verdict.exits(1).starts_with("N = 1: time limit\n"));
}

#[test]
fn a_program_that_works_while_we_read_is_over_its_time() {
    let script = "while :; do :; done & cat $ANSWER; kill $!";
    let verdict = judge_slow_reading("works", 3, "--time-limit 0.2", script);
    assert!(verdict.exits(1).starts_with("N = 3: time limit\n"));
}

#[test]
fn a_program_that_waits_for_us_can_still_be_over_its_memory() {
    let script = "exec perl -e '$hog = 1 x $ARGV[0]; exec cat => $ENV{ANSWER}' 25000000";
    let verdict = judge_slow_reading("memory", 3, "--time-limit 0.4 --memory-limit 20", script);
    assert!(verdict.exits(1).starts_with("N = 3: memory limit\n"));
}

/// Judges `program` with a terminal that controls `hanoi`, and asserts that its modes are kept.
fn on_a_terminal(program: &str) -> Run {
    let pty = openpty(None, None).unwrap();
    let modes = tcgetattr(&pty.slave).unwrap();
    let mut command = piped("setsid");
    command.args(["--ctty", HANOI, "test", "1", "--"]).args(words(program));
    let run = feed(command.stdin(pty.slave.try_clone().unwrap()), "");
    assert_eq!(tcgetattr(&pty.master).unwrap(), modes);
    run
}

#[test]
fn a_program_that_the_terminal_stops_gets_no_verdict() {
    std::thread::scope(|scope| {
        for program in [
            "sh -c 'stty -echo </dev/tty; stty echo </dev/tty'",
            // `timeout` ignores the signal, so only its child is stopped.
            "timeout 600 sh -c 'read line </dev/tty'",
        ] {
            scope.spawn(|| on_a_terminal(program).is_trouble("stopped for using the terminal"));
        }
        scope.spawn(|| assert!(on_a_terminal("sleep 600").exits(1).contains("time limit")));
    });
}

#[test]
fn a_program_that_stops_itself_is_over_its_time() {
    // A program is continued once as it starts, so these stop again and again.
    assert!(
        on_a_terminal("sh -c 'while kill -STOP $$; do :; done'").exits(1).contains("time limit")
    );
    let mut without_terminal = piped("setsid");
    let program =
        "use POSIX; sigprocmask(SIG_SETMASK, POSIX::SigSet->new); 1 while kill TSTP => $$";
    without_terminal.args([HANOI, "test", "1", "--time-limit", "0.5", "--", "perl", "-e", program]);
    assert!(feed(&mut without_terminal, "").exits(1).contains("time limit"));
}
