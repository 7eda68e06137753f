//! `hanoi test` and the processes beside the program: which it ends, when, and which it leaves.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::helpers::*;

/// Starts a child, and a grandchild that leaves the process group, and notes all three in `$PIDS`.
const FAMILY: &str = "echo $$ >$PIDS; sleep 600 >&- & echo $! >>$PIDS
    echo $(setsid sh -c 'sleep 600 >&2 & echo $!') >>$PIDS";

#[track_caller]
fn assert_all_ended(pids: PathBuf) {
    let pids = fs::read_to_string(pids).unwrap();
    assert_eq!(pids.split_whitespace().count(), 3);
    for pid in pids.split_whitespace() {
        assert!(kill(Pid::from_raw(pid.parse().unwrap()), None).is_err(), "{pid} is still there");
    }
}

#[test]
fn nothing_outlives_a_verdict() {
    for (flags, end, code) in
        [(PATIENT, "answer", 0), (PATIENT, "echo 5; wait", 1), ("--time-limit 1", "wait", 1)]
    {
        let pids = scratch("strays").join("verdict");
        feed(command(&format!("4..4 {flags}"), &format!("{FAMILY}; {end}")).env("PIDS", &pids), "")
            .exits(code);
        assert_all_ended(pids);
    }
}

#[test]
fn nothing_outlives_ctrl_c() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let pids = scratch("strays").join("signal");
        let script = format!("{FAMILY}; kill -{} $PPID; wait", signal as i32);
        let ended = command(&format!("1 {PATIENT}"), &script).env("PIDS", &pids).output().unwrap();
        assert_eq!((ended.status.signal(), ended.stdout.len()), (Some(signal as i32), 0));
        assert_all_ended(pids);
    }
}

/// Whether any process whose number is in `file` still runs. This ends those that do.
fn has_survived(file: PathBuf) -> bool {
    let survives = |pid: &&str| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
        stat.is_ok_and(|stat| !stat.contains(") Z"))
            && kill(Pid::from_raw(pid.parse().unwrap()), Signal::SIGKILL).is_ok()
    };
    fs::read_to_string(file).unwrap().lines().filter(survives).count() > 0
}

#[test]
fn beside_a_shells_older_jobs_only_what_is_surely_the_programs_is_ended() {
    let folder = scratch("older-jobs");
    // The older job makes its orphan only when the program runs, which then waits until we have it.
    let older_job = "until [ -e running ]; do sleep 0.01; done; sleep 600 & echo $! >orphan";
    let program = r#"
        : >running
        until grep -qs "^PPid:.$PPID$" /proc/$(cat orphan)/status; do sleep 0.01; done
        sleep 600 >&- 2>&- & echo $! >in-group
        setsid sh -c 'echo $$ >with-output; exec sleep 600' 2>&- &
        setsid sh -c 'echo $$ >with-errors; exec sleep 600' >&- &
        until [ -s with-output -a -s with-errors ]; do sleep 0.01; done
        yes &"#;
    fs::write(folder.join("program"), program).unwrap();
    let script = format!(
        "rm -f running with-*; echo 0 >orphan; ({older_job}) >/dev/null 2>&1 &
        exec hanoi test 4..4 {PATIENT} -- sh program"
    );
    shell(&folder, &script).exits(1);
    let survivors = ["orphan", "in-group", "with-output", "with-errors"]
        .map(|name| has_survived(folder.join(name)));
    assert_eq!(survivors, [true, false, false, false]);
}

#[test]
fn beside_a_shells_older_jobs_what_descends_from_the_living_program_is_ended() {
    let folder = scratch("descendants");
    // The strays are in another session and hold none of our files, so they bear no other mark.
    // The first is an orphan in its parent's group. The others are still being started at the end.
    let start = r#"
        : >pids
        setsid sh -c '(sleep 60 & echo $! >>pids)
            for _ in $(seq 1500); do setsid sleep 60 & echo $! >>pids; done; wait' >&- 2>&- &
        until [ $(wc -l <pids) -ge 100 ]; do sleep 0.01; done"#;
    let with_no_mark_of_its_own = "exec perl -e 'setpgrp 0, getpgrp getppid; kill TERM => getppid; \
                                   sleep 600' >/dev/null 2>&1";
    for (end, code) in [("yes", Some(1)), (with_no_mark_of_its_own, None)] {
        fs::write(folder.join("program"), format!("{start}\n{end}")).unwrap();
        let script = format!("true & exec hanoi test 4..4 {PATIENT} -- sh program");
        assert_eq!(shell(&folder, &script).code, code);
        assert!(!has_survived(folder.join("pids")), "{end}");
    }
}

#[test]
fn started_in_the_usual_way_it_ends_a_stray_that_bears_no_mark() {
    let folder = scratch("unmarked");
    let script = "rm -f pid; setsid sh -c 'echo $$ >pid; exec sleep 600' >&- 2>&- &
        until [ -s pid ]; do sleep 0.01; done; answer";
    feed(command(&format!("1 {PATIENT}"), script).current_dir(&folder), "").exits(0);
    assert!(!has_survived(folder.join("pid")));
}

#[test]
fn a_program_is_waited_for_although_sigchld_came_ignored() {
    for (script, code) in [("hanoi", 0), ("hanoi; exit 3", 1)] {
        let test = format!("hanoi test 2 {PATIENT} -- sh -c '{script}'");
        shell(
            &scratch("strays"),
            &format!("perl -e '$SIG{{CHLD}} = q(IGNORE); exec @ARGV' {test}"),
        )
        .exits(code);
    }
}

fn slowest_seconds(verdict: &str) -> f64 {
    verdict.split(' ').nth(8).unwrap().parse().unwrap()
}

#[test]
fn an_answer_that_is_passed_on_after_the_programs_end_is_read_and_timed() {
    for script in [
        "(sleep 0.2; answer) &",
        "exec >/dev/stdout; (sleep 0.2; answer) &",
        "answer | (read count; echo $count; (sleep 0.2; cat <&3) & ) 3<&0",
    ] {
        let verdict = judge(&format!("2 {PATIENT}"), script).exits(0);
        assert!(slowest_seconds(&verdict) >= 0.2, "{verdict}");
    }
    let behind_tee = format!("hanoi test 10 {PATIENT} -- bash -c 'hanoi > >(tee log)'");
    shell(&scratch("strays"), &behind_tee).exits(0);
}

#[test]
fn what_is_passed_on_after_a_whole_answer_is_judged() {
    for (flags, script) in [
        ("", "answer; (sleep 0.1; echo junk) &"),
        (" --count only", "(printf 15; sleep 0.1; echo 0) &"),
        ("", "exec bash -c 'exec > >(sleep 0.1; cat); echo 4 | $HANOI; echo junk'"),
    ] {
        assert_verdict(&format!("4..4 {PATIENT}{flags}"), script, "N = 4: wrong answer", &[]);
    }
}

#[test]
fn a_stray_that_holds_the_output_until_the_limit_costs_the_program_no_time() {
    thread::scope(|scope| {
        for script in ["sleep 600 & answer", "(sleep 0.05; answer; sleep 600) &"] {
            scope.spawn(|| {
                let verdict = judge("4..4", script).exits(0);
                assert!(slowest_seconds(&verdict) < 2.0, "{verdict}");
            });
        }
    });
}

#[test]
fn the_output_ends_at_the_limit_even_if_a_stray_prints_on() {
    let script = "while :; do printf ' '; (:); done &";
    let run = judge("4..4 --time-limit 0.3", script);
    // The last byte comes just before the limit, so a busy machine may leave its time in doubt.
    let is_in_doubt = run.stderr.contains("stopped or starved");
    assert!(run.stdout.starts_with("N = 4: wrong answer\n") || is_in_doubt, "{run:?}");
}

#[test]
fn a_stray_that_prints_nothing_changes_no_report() {
    thread::scope(|scope| {
        for script in ["echo 15", "echo 15; exit 3", "$HANOI moves $n --to 2 --count first"] {
            scope.spawn(move || {
                let with_stray = judge("4..4", &format!("sleep 600 & {script}"));
                assert_eq!(
                    with_stray.exits(1).replace("sleep 600 & ", ""),
                    judge("4..4", script).exits(1)
                );
            });
        }
    });
}
