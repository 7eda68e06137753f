//! `hanoi test` while it is itself held up: which time is the program's, and which is not known.
#![cfg(target_os = "linux")]

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::helpers::*;

const LIMIT: &str = "--time-limit 0.5";
const PAST_THE_LIMIT: Duration = Duration::from_millis(600);

/// Whether every thread of a process is in the state that Linux calls `letter`: `T` if it is
/// stopped, and `Z` if it has ended.
fn is_in_state(pid: Pid, letter: char) -> bool {
    fs::read_dir(format!("/proc/{pid}/task")).unwrap().all(|thread| {
        let stat = thread.and_then(|thread| fs::read_to_string(thread.path().join("stat")));
        stat.is_ok_and(|stat| stat.contains(&format!(") {letter} ")))
    })
}

fn wait_for_state(pid: Pid, wanted: char) {
    for _ in 0..60_000 {
        if is_in_state(pid, wanted) {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
    panic!("{pid} never came to state {wanted}");
}

/// Judges `script` for one disk. In each of the first `held_runs` runs, `hanoi` gets `signal` and
/// is held past the limit. The script has `$run`, from 1. Also gives the number of runs.
fn held_up(name: &str, signal: Signal, held_runs: usize, script: &str) -> (Run, usize) {
    held_up_behind("exec", name, signal, held_runs, script)
}

/// As [`held_up`], with a `wrapper` that starts the script's shell.
fn held_up_behind(
    wrapper: &str,
    name: &str,
    signal: Signal,
    held_runs: usize,
    script: &str,
) -> (Run, usize) {
    let folder = scratch("clock");
    let log = folder.join(name);
    fs::write(&log, "").unwrap();
    // A run that is to be held says its process number, and waits for a line from this test.
    let program = format!(
        "echo >>{name}; run=$(wc -l <{name})
        [ $run -le {held_runs} ] && echo $$ >/proc/$1/fd/2 && read go </proc/$1/fd/0
        {script}"
    );
    let (heard, said) = io::pipe().unwrap();
    let child = binary(&format!("test 1 {LIMIT} -- sh -c"))
        .arg(format!(r#"{wrapper} sh -c "$0" sh $PPID; exit $?"#))
        .arg(program)
        .current_dir(folder)
        .process_group(0)
        .stderr(said)
        .spawn()
        .unwrap();
    let hanoi = Pid::from_raw(child.id().cast_signed());
    let mut messages = String::new();
    for line in BufReader::new(heard).lines().map(Result::unwrap) {
        let Ok(program) = line.parse().map(Pid::from_raw) else {
            messages += &format!("{line}\n");
            continue;
        };
        kill(hanoi, signal).unwrap();
        wait_for_state(hanoi, 'T');
        child.stdin.as_ref().unwrap().write_all(b"go\n").unwrap();
        // Ctrl-Z is passed on to the program. Otherwise it runs on to its end.
        wait_for_state(program, if signal == Signal::SIGTSTP { 'T' } else { 'Z' });
        thread::sleep(PAST_THE_LIMIT);
        kill(hanoi, Signal::SIGCONT).unwrap();
    }
    let run = Run { stderr: messages, ..child.wait_with_output().unwrap().into() };
    (run, fs::read_to_string(log).unwrap().len())
}

const ANSWER: &str = r"printf '1\n1 3\n'";

#[test]
fn ctrl_z_holds_the_program_too_and_costs_it_no_time() {
    let (run, runs) = held_up("ctrl-z", Signal::SIGTSTP, 1, ANSWER);
    run.exits(0);
    assert_eq!(runs, 1);
}

#[test]
fn ctrl_z_holds_a_program_in_another_group_or_session() {
    for wrapper in ["timeout 600", "setsid", "timeout 600 setsid timeout 600"] {
        let (run, runs) = held_up_behind(wrapper, "regrouped", Signal::SIGTSTP, 1, ANSWER);
        run.exits(0);
        assert_eq!(runs, 1);
    }
}

#[test]
fn a_process_that_missed_the_sigcont_after_ctrl_z_gets_another() {
    let script = format!("sh -c 'kill -STOP $$'; {ANSWER}");
    for wrapper in ["exec", "timeout 600"] {
        let (run, _) = held_up_behind(wrapper, "missed", Signal::SIGTSTP, 1, &script);
        run.exits(0);
    }
}

#[test]
fn a_quick_program_that_was_not_watched_is_run_again_and_passes() {
    let (run, runs) = held_up("quick", Signal::SIGSTOP, 1, ANSWER);
    run.exits(0);
    assert_eq!(runs, 2);
}

#[test]
fn a_slow_program_that_was_not_watched_does_not_pass() {
    let script = format!("[ $run = 1 ] || sleep 600; {ANSWER}");
    let (run, _) = held_up("slow", Signal::SIGSTOP, 1, &script);
    assert!(run.exits(1).starts_with("N = 1: time limit\n"));
}

#[test]
fn processor_time_is_told_beside_the_whole_run_and_not_the_limit() {
    let script = "kill -STOP $PPID; sleep 0.7; kill -CONT $PPID; sleep 600";
    let verdict = feed(binary(&format!("test 1 {LIMIT} -- sh -c")).arg(script), "").exits(1);
    let (_, wall) = verdict.split_once(", in a run of ").unwrap();
    assert!(wall.trim_end_matches(" s\n").parse::<f64>().unwrap() >= 0.7, "{verdict}");
}

#[test]
fn a_program_that_is_never_watched_gets_no_verdict() {
    let (run, runs) = held_up("never", Signal::SIGSTOP, 9, ANSWER);
    run.is_trouble("no verdict at N = 1");
    assert_eq!(runs, 3);
}

#[test]
fn a_failure_that_was_not_watched_does_not_end_as_a_pass() {
    for failure in [&format!("{ANSWER}; exit 1"), "echo 1; exit"] {
        let script = format!("[ $run = 1 ] && {{ {failure}; }}; {ANSWER}");
        let (run, runs) = held_up("failed", Signal::SIGSTOP, 1, &script);
        run.is_trouble("no verdict at N = 1: the runs differed");
        assert_eq!(runs, 2);
    }
}
