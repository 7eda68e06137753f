//! When `hanoi test` dies with no chance to clean up, its program is ended all the same.
#![cfg(target_os = "linux")]

use std::os::unix::process::CommandExt;
use std::process::Child;
use std::thread;
use std::time::Duration;

use crate::helpers::*;

/// `hanoi` and all that it starts hold our pipe as descriptor 3, so its end shows that all have
/// ended.
fn start(sizes: &str, script: &str) -> Child {
    let mut command = piped("sh");
    command.args(["-c", &format!(r#"exec "$HANOI" test {sizes} {PATIENT} -- sh -c "$0" 3>&1"#)]);
    command.arg(script).env("HANOI", HANOI).process_group(0).spawn().unwrap()
}

/// This outlasts any delay of a busy machine, and then speaks up. It is one process, so that no
/// part of it can survive in silence.
const LINGER: &str = r#"exec perl -e "sleep 30; print q(survived)" >&3"#;

#[track_caller]
fn assert_no_survivor(hanoi: Child) {
    let run = Run::from(hanoi.wait_with_output().unwrap());
    assert_eq!(run, SILENT_END);
}

#[test]
fn the_program_and_its_group_are_ended_whatever_kills_hanoi() {
    for kill in ["kill -KILL $PPID", "kill -USR1 $PPID", "kill -KILL -$PPID"] {
        assert_no_survivor(start("1", &format!("({LINGER}) & {kill}; {LINGER}")));
    }
}

#[test]
fn the_guard_lasts_through_earlier_runs() {
    let script =
        format!("read n; [ $n = 3 ] && kill -KILL $PPID && {{ {LINGER}; }}; echo $n | $HANOI");
    assert_no_survivor(start("3", &script));
}

#[test]
fn a_program_that_closes_what_it_inherited_is_ended_in_any_group() {
    // The fourth thread of `hanoi` waits for the program, so by then the guard has its number.
    let drop_the_mark = "$hanoi = getppid; POSIX::close($_) for 4..999;
        select undef, undef, undef, 0.01 until (() = glob qq(/proc/$hanoi/task/*)) > 3";
    for regroup in ["fork or exec $linger", "setpgrp 0, $hanoi"] {
        let program = format!(
            "$linger = q({LINGER}); {drop_the_mark}; {regroup}; kill KILL => $hanoi; exec $linger"
        );
        assert_no_survivor(start("1", &format!("exec perl -MPOSIX -e '{program}'")));
    }
}

#[test]
fn a_descendant_in_another_session_is_ended() {
    assert_no_survivor(start("1", &format!("setsid sh -c 'kill -KILL '$PPID'; {LINGER}' & wait")));
}

#[test]
fn nothing_survives_sigkill_at_any_instant() {
    const KILLS: usize = 200;
    let mut random = Random(37);
    let mut latest_microseconds = 6000;
    let mut started = 0;
    for _ in 0..KILLS {
        let mut hanoi = start("1", &format!("printf started >&3; {LINGER}"));
        thread::sleep(Duration::from_micros(random.below(latest_microseconds) as u64));
        hanoi.kill().unwrap();
        let mut run = Run::from(hanoi.wait_with_output().unwrap());
        // The kills close in on the program's start, however late a busy machine makes that.
        if run.stdout == "started" {
            run.stdout.clear();
            started += 1;
            latest_microseconds -= latest_microseconds / 5;
        } else {
            latest_microseconds = (latest_microseconds + latest_microseconds / 10).min(500_000);
        }
        assert_eq!(run, SILENT_END);
    }
    assert!((1..KILLS).contains(&started), "{started} programs had started");
}

#[test]
fn a_guard_that_is_killed_or_stopped_changes_no_verdict() {
    for signal in ["KILL", "STOP"] {
        let guard = "$(cut -d' ' -f1 /proc/$PPID/task/$PPID/children)";
        judge(&format!("3 {PATIENT}"), &format!("kill -{signal} {guard} && answer")).exits(0);
    }
}
