//! Ctrl-Z and Ctrl-C at any instant, most of all while `hanoi test` is starting the program.
#![cfg(target_os = "linux")]

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

use crate::helpers::*;

/// It only turns a hang into a failure.
const DEADLINE: Duration = Duration::from_secs(60);

/// Many short runs, so that much of the time goes into starting them.
fn short_runs(count: usize) -> Command {
    let mut command = binary(&format!("test 21..{} --time-limit 600 --", 20 + count));
    command.arg(HANOI).process_group(0);
    command
}

fn signal_group(leader: &Child, signal: Signal) {
    killpg(Pid::from_raw(leader.id().cast_signed()), signal).unwrap();
}

fn pause(random: &mut Random, most_microseconds: usize) {
    thread::sleep(Duration::from_micros(random.below(most_microseconds) as u64));
}

/// Does something to `child` again and again, until it has ended.
fn until_it_ends(mut child: Child, mut meanwhile: impl FnMut(&Child)) -> Run {
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if started.elapsed() > DEADLINE {
            signal_group(&child, Signal::SIGKILL);
            panic!("it hangs");
        }
        meanwhile(&child);
    }
    child.wait_with_output().unwrap().into()
}

fn left_alone(child: Child) -> Run {
    until_it_ends(child, |_| thread::sleep(Duration::from_millis(1)))
}

#[test]
fn ctrl_z_at_any_instant_changes_nothing() {
    let mut random = Random(22);
    let run = until_it_ends(short_runs(400).spawn().unwrap(), |hanoi| {
        signal_group(hanoi, Signal::SIGTSTP);
        pause(&mut random, 500);
        signal_group(hanoi, Signal::SIGCONT);
        pause(&mut random, 1000);
    });
    assert!(run.exits(0).starts_with("right for N = 21 to 420;"));
}

#[test]
fn a_sigcont_that_overtakes_ctrl_z_leaves_nothing_stopped() {
    let mut random = Random(23);
    // Debian's `sh` unblocks SIGTSTP when it starts a command, and then acts on one that is pending.
    let mut command = binary("test 21..22 --time-limit 600 -- sh -c");
    command.args([r#""$0"; exit"#, HANOI]).process_group(0);
    for _ in 0..300 {
        let hanoi = command.spawn().unwrap();
        pause(&mut random, 8000);
        signal_group(&hanoi, Signal::SIGTSTP);
        if random.below(2) == 0 {
            pause(&mut random, 100);
        }
        signal_group(&hanoi, Signal::SIGCONT);
        left_alone(hanoi).exits(0);
    }
}

#[test]
fn a_shell_with_job_control_does_not_notice_ctrl_z() {
    let mut random = Random(41);
    let mut command = binary("test 21..30 --time-limit 600 -- bash -c");
    command.args([r#"set -m; sleep 0.03 && "$0"; exit"#, HANOI]).process_group(0);
    let run = until_it_ends(command.spawn().unwrap(), |hanoi| {
        signal_group(hanoi, Signal::SIGTSTP);
        pause(&mut random, 3000);
        signal_group(hanoi, Signal::SIGCONT);
        pause(&mut random, 3000);
    });
    run.exits(0);
}

#[test]
fn ctrl_z_with_no_shell_to_continue_it_is_ignored() {
    let program = "kill -TSTP $PPID; sleep 0.1; exec $0";
    let mut command = piped("setsid");
    command.args([HANOI, "test", "1", "--time-limit", "600", "--", "sh", "-c", program, HANOI]);
    left_alone(command.spawn().unwrap()).exits(0);
}

#[test]
fn ctrl_c_at_any_instant_gives_no_verdict() {
    let mut random = Random(24);
    // The early instants are those in which the handlers are registered.
    for latest in [1500, 1500, 10_000].into_iter().cycle().take(300) {
        let hanoi = short_runs(100_000).spawn().unwrap();
        pause(&mut random, latest);
        signal_group(&hanoi, Signal::SIGINT);
        assert_eq!(left_alone(hanoi), SILENT_END);
    }
}

#[test]
fn a_program_that_dies_of_the_same_ctrl_c_gets_no_verdict() {
    let program = "kill -INT $PPID $$";
    for _ in 0..200 {
        let hanoi = binary("test 1 --time-limit 600 -- sh -c").arg(program).spawn().unwrap();
        assert_eq!(left_alone(hanoi), SILENT_END);
    }
}
