//! `hanoi test` on systems that only root can set up. `.ci/run` runs these where it can.
#![cfg(target_os = "linux")]

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::helpers::*;

const FULL: &str = "cannot use the temporary folder './disk': it is full, or nearly so; set TMPDIR";

/// Runs a `script` whose mounts no other process sees.
fn with_own_mounts(name: &str, script: &str) -> Run {
    let folder = scratch(name);
    fs::write(folder.join("script"), script).unwrap();
    shell(&folder, "mkdir -p disk; unshare --mount sh script")
}

fn on_a_disk(name: &str, options: &str, sizes: &str, script: &str) -> Run {
    on_a_disk_with_flags(name, options, &format!("{sizes} {PATIENT}"), script)
}

fn on_a_disk_with_flags(name: &str, options: &str, flags: &str, script: &str) -> Run {
    let test = format!("hanoi test {flags} -- sh -c '{script}'");
    with_own_mounts(name, &format!("mount -t tmpfs -o {options} none disk && TMPDIR=disk {test}"))
}

#[test]
#[ignore = "needs root"]
fn a_full_disk_gets_no_verdict() {
    for script in ["hanoi", "hanoi; true", "yes >&2; hanoi"] {
        on_a_disk("full-disk", "size=1m", "20..20", script).is_trouble(FULL);
    }
    for script in [
        // This loses its count, and would go on once there is room again.
        "yes >disk/filler; echo 1; sleep 30; rm disk/filler; echo 1 3",
        // So little room is left that some file systems would refuse a large write.
        "head -c 900K /dev/zero >disk/filler; exit 1",
    ] {
        on_a_disk("full-disk", "size=1m", "1", script).is_trouble(FULL);
    }
}

#[test]
#[ignore = "needs root"]
fn a_run_on_a_small_disk_gets_its_verdict() {
    for (limit, script, verdict) in [
        (PATIENT, "echo 5", "wrong answer"),
        (PATIENT, "hanoi; exit 1", "runtime error"),
        ("--time-limit 0.3", "sleep 600", "time limit"),
    ] {
        let flags = format!("20..20 {limit}");
        let report = on_a_disk_with_flags("small-disk", "size=64m", &flags, script).exits(1);
        assert!(report.starts_with(&format!("N = 20: {verdict}\n")), "{report}");
    }
    on_a_disk("small-disk", "size=32m", "20..20", "hanoi").exits(0);
    on_a_disk("small-disk", "size=32m", "30..30", "echo 5").exits(1);
}

/// Judges a `script` for 16 disks, in which `$run` counts from 1. Also gives the number of runs.
fn repeated(name: &str, options: &str, limit: &str, script: &str) -> (Run, usize) {
    let log = scratch(name).join("runs");
    fs::write(&log, "").unwrap();
    let program = format!("echo >>runs; run=$(wc -l <runs); {script}");
    let run = on_a_disk_with_flags(name, options, &format!("16..16 {limit}"), &program);
    (run, fs::read(log).unwrap().len())
}

#[test]
#[ignore = "needs root"]
fn only_a_failure_with_little_room_is_repeated() {
    for (size, script, code, runs) in [
        ("size=120m", "hanoi", 0, 1),
        ("size=120m", "hanoi | sed 9s/.*/junk$run/", 1, 3),
        ("size=120m", "hanoi | head -$run; echo $run >&2; exit $run", 1, 3),
        ("size=140m", "hanoi | sed 9d", 1, 1),
    ] {
        let (run, made) = repeated("repeated", size, PATIENT, script);
        run.exits(code);
        assert_eq!(made, runs, "{size} {script}");
    }
}

#[test]
#[ignore = "needs root"]
fn runs_that_differ_with_little_room_get_no_verdict() {
    for (limit, script, runs) in [
        (PATIENT, "[ $run = 1 ] && echo 5; hanoi", 2),
        (PATIENT, "[ $run = 1 ] && ulimit -c 0 && kill -SEGV $$; hanoi", 2),
        ("--time-limit 2", "[ $run = 1 ] && sleep 600; hanoi", 2),
        (PATIENT, "[ $run -le 2 ] && exit 1; hanoi", 3),
        (PATIENT, "[ $run = 1 ] && exit 1; echo 5", 2),
        (PATIENT, "hanoi | sed 1${run}d", 2),
    ] {
        let (run, made) = repeated("differing", "size=64m", limit, script);
        run.is_trouble(
            "no verdict at N = 16: the runs differed, and the disk of the temporary folder \
             './disk' has little room; set TMPDIR",
        );
        assert_eq!(made, runs, "{script}");
    }
}

#[test]
#[ignore = "needs root"]
fn a_read_only_disk_is_named() {
    on_a_disk("read-only-disk", "ro", "1", "hanoi").is_trouble("folder './disk': Read-only");
}

#[test]
#[ignore = "needs root"]
fn a_disk_that_is_tiny_or_has_no_limit_gives_the_usual_verdicts() {
    for size in ["size=1m", "size=0"] {
        on_a_disk("odd-disk", size, "10", "hanoi").exits(0);
        on_a_disk("odd-disk", size, "10", "echo 5").exits(1);
    }
}

#[test]
#[ignore = "needs root"]
fn a_fault_from_before_the_disk_was_full_is_the_verdict() {
    let verdict = on_a_disk("fault-first", "size=1m", "4..4", "echo 5; sleep 0.5; yes").exits(1);
    assert!(verdict.starts_with("N = 4: wrong answer\n"), "{verdict}");
}

/// Ends the process whose number is in the file `pid` of this scratch folder, which must still run.
#[track_caller]
fn end_survivor(name: &str) {
    let pid = fs::read_to_string(scratch(name).join("pid")).unwrap();
    kill(Pid::from_raw(pid.trim().parse().unwrap()), Signal::SIGKILL).unwrap();
}

#[test]
#[ignore = "needs root"]
fn without_proc_the_output_is_read_to_its_end_and_no_stray_is_waited_for() {
    let script = format!(
        "mount -t tmpfs none /proc; export TMPDIR=disk
        hanoi test 2 {PATIENT} -- sh -c 'read n; (sleep 0.1; echo $n | hanoi) &' >&2 || exit
        hanoi test 1 --time-limit 0.5 -- sh -c 'setsid sleep 60 & echo $! >pid; wait'"
    );
    let run = with_own_mounts("no-proc", &script);
    assert!(run.stdout.starts_with("N = 1: time limit\n"), "{run:?}");
    end_survivor("no-proc");
    assert_eq!(fs::read_dir(scratch("no-proc").join("disk")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs root"]
fn a_program_that_we_may_not_end_is_not_waited_for() {
    let script = "setpriv --bounding-set -kill --inh-caps -kill hanoi test 1 --time-limit 0.5 -- \
                  sh -c 'echo $$ >pid; exec setpriv --reuid 1 sleep 60'";
    let verdict = shell(&scratch("other-user"), script).exits(1);
    assert!(verdict.starts_with("N = 1: time limit\n"), "{verdict}");
    assert!(!verdict.contains("processor time"), "{verdict}");
    end_survivor("other-user");
}

#[test]
#[ignore = "needs root"]
fn no_process_is_left_where_the_first_one_reaps_nothing() {
    let first = r#"perl -e 'system @ARGV; print "left: @{[glob q(/proc/[0-9]*)]}"'"#;
    for program in ["hanoi", "echo 5", "./absent", "sh -c 'kill -TERM $PPID; sleep 600'"] {
        let test = format!("hanoi test 2 {PATIENT} -- {program}");
        let script = format!("unshare --pid --fork --mount-proc {first} {test}");
        let run = shell(&scratch("no-reaper"), &script);
        assert!(run.stdout.ends_with("left: /proc/1"), "{run:?}");
    }
}

#[test]
#[ignore = "needs root"]
fn the_guard_spares_a_stranger_that_got_the_number_of_an_earlier_run() {
    // The verdict goes to a full pipe, which holds `hanoi` after its last run.
    let script = format!(
        "rm -f pid full; mkfifo full; exec 3<>full
        dd if=/dev/zero of=full oflag=nonblock 2>/dev/null
        hanoi test 1 {PATIENT} -- sh -c 'echo $$ >pid; hanoi' >full & hanoi=$!
        until [ -s pid ] && read program <pid && [ ! -e /proc/$program ]; do sleep 0.01; done
        guard=$(cut -d' ' -f1 /proc/$hanoi/task/$hanoi/children)
        echo $((program - 1)) >/proc/sys/kernel/ns_last_pid
        sleep 600 & [ $! = $program ] || exit
        kill -KILL $hanoi
        while [ -e /proc/$guard ]; do sleep 0.01; done
        kill -TERM $program; wait $program; kill -l $?"
    );
    let folder = scratch("reused-number");
    fs::write(folder.join("script"), script).unwrap();
    assert_eq!(shell(&folder, "unshare --pid --fork --mount-proc sh script").stdout, "TERM\n");
}

#[test]
#[ignore = "needs root"]
fn without_a_shell_there_is_no_guard_and_the_verdict_is_the_same() {
    let script = format!("mount --bind /dev/null /bin/sh && hanoi test 3 {PATIENT} -- hanoi");
    with_own_mounts("no-shell", &script).exits(0);
}

#[test]
#[ignore = "needs root"]
fn a_timeout_in_the_environment_does_not_set_off_the_guard() {
    let test = format!("hanoi test 1 {PATIENT} -- sh -c 'sleep 1.5; hanoi'");
    with_own_mounts("bash", &format!("mount --bind /bin/bash /bin/sh && TMOUT=1 {test}")).exits(0);
}

#[test]
#[ignore = "needs root and zsh"]
fn the_guard_works_in_other_shells() {
    // The program holds our pipe as descriptor 3, so a survivor is waited for, and then speaks.
    let program = "perl -e 'open OURS, q(>&3); print OURS q(started); close OURS;
        kill KILL => getppid; sleep 30; open OURS, q(>&3); print OURS q( and survived)'";
    for shell in ["bash", "zsh"] {
        let script = format!(
            "mount --bind $(command -v {shell}) /bin/sh && hanoi test 1 {PATIENT} -- {program} 3>&1"
        );
        assert_eq!(with_own_mounts("other-shells", &script).stdout, "started", "{shell}");
    }
}

#[test]
#[ignore = "needs root"]
fn the_guard_kills_by_no_number_of_another_pid_namespace() {
    // The stray holds the mark, and notes the number that it has in the outer namespace's /proc. A
    // stranger then gets that number in the inner one. Only the guard outlives `hanoi` with the
    // pipe.
    let stray = "read number rest </proc/self/stat; echo $number >number; exec sleep 600";
    let inner = format!(
        r#"rm -f number pipe; mkfifo pipe; cat pipe & reader=$!
        hanoi test 1 {PATIENT} -- sh -c 'exec 3>&-; setsid sh -c "$0" & wait' '{stray}' 3>pipe &
        hanoi=$!
        until [ -s number ] && read number <number; do sleep 0.01; done
        echo $((number - 1)) >/proc/sys/kernel/ns_last_pid
        sleep 600 & [ $! = $number ] || exit
        kill -KILL $hanoi; wait $reader
        kill -TERM $number; wait $number; kill -l $?"#
    );
    let outer = "echo 20000 >/proc/sys/kernel/ns_last_pid; unshare --pid --fork sh inner";
    let folder = scratch("foreign-proc");
    fs::write(folder.join("inner"), inner).unwrap();
    let run = shell(&folder, &format!("unshare --pid --fork --mount-proc sh -c '{outer}'"));
    assert_eq!(run.stdout, "TERM\n");
}
