//! `hanoi test` gives the verdict of `program < in > out`, and no limit of a file makes one.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;
use std::{fs, thread};

use crate::helpers::*;

#[test]
fn the_streams_are_files_that_are_open_as_a_shell_opens_them() {
    for script in [
        "[ -f /dev/stdin -a -f /dev/stdout -a -f /dev/stderr ] && answer",
        "perl -e 'seek STDIN, 0, 0; read STDIN, $_, -s STDIN; print' | $HANOI",
        "echo 9 >&0 || read line <&1 || answer",
        "exec >/dev/stdout; sleep 0.05; answer",
    ] {
        judge(&format!("2 {PATIENT}"), script).exits(0);
    }
}

#[test]
fn a_program_that_goes_back_in_its_output_is_judged_on_what_it_leaves() {
    // The sleeps let us read what is later written over.
    for (script, left) in [
        ("echo 1 >/dev/stdout; sleep 0.1; echo 1 3 >/dev/stdout", "1 3\n"),
        (r"echo 1; sleep 0.1; printf '2\n1 3\n' >/dev/stdout", "2\n1 3\n"),
    ] {
        let checked = check(1, left).exits(1);
        let fault: String = checked.split_inclusive('\n').take(3).collect();
        assert_verdict(&format!("1 {PATIENT}"), script, "N = 1: wrong answer", &[&fault]);
    }
    for script in [
        "{ echo 1 >/dev/stdout; echo 1 3 >/dev/stdout; } | cat",
        r"printf '0\n1 3\n'; sleep 0.05; printf 1 1<>/dev/stdout",
    ] {
        judge(&format!("1 {PATIENT}"), script).exits(0);
    }
}

#[test]
fn a_program_that_was_ended_for_a_fault_that_it_had_mended_is_run_again() {
    let script = "echo 5; sleep 0.05; answer >/dev/stdout; sleep 1.3; exit 3";
    assert_verdict(&format!("1 {PATIENT}"), script, "N = 1: runtime error", &["the whole answer"]);
}

#[test]
fn a_wrong_program_is_ended_long_before_its_limit() {
    let mark = scratch("files").join("went-on");
    let _ = fs::remove_file(&mark);
    for script in ["echo 5; sleep 30; : >$MARK", "truncate -s 65M /dev/stdout; sleep 0.9; : >$MARK"]
    {
        feed(command(&format!("4..4 {PATIENT}"), script).env("MARK", &mark), "").exits(1);
        assert!(!mark.exists(), "{script}");
    }
}

#[test]
fn a_program_that_has_closed_its_output_gets_the_causes_that_need_its_end() {
    let script = "$HANOI moves $n --to 2 --count first";
    let lingering = judge("4..4 --time-limit 0.8", &format!("{script}; exec sleep 600 >&-"));
    assert_eq!(causes_in(&lingering.exits(1)), causes_in(&judge("4..4", script).exits(1)));
}

#[test]
fn our_reading_costs_the_program_no_time() {
    // Most of the template matches at every byte, so we read for longer than the limit.
    let template = "-".repeat(240) + ">{from} {to}";
    let answer = scratch("files").join("slow-to-read");
    let line = "-".repeat(900_000) + &template;
    fs::write(&answer, spell(&moves(3), &line, "1,2,3", "\n")).unwrap();
    let flags = format!("3..3 --loose --format '{template}' --time-limit 0.5");
    let script = "while :; do :; done & cat $ANSWER; kill $!";
    feed(command(&flags, script).env("ANSWER", answer), "").passes();
}

#[test]
fn no_file_is_left_after_sigkill_at_any_instant() {
    let folder = scratch("sigkill");
    fs::remove_dir_all(&folder).unwrap();
    fs::create_dir(&folder).unwrap();
    let mut random = Random(34);
    for _ in 0..100 {
        let mut command = binary(&format!("test 21..100000 {PATIENT} --"));
        let mut hanoi = command.arg(HANOI).env("TMPDIR", &folder).spawn().unwrap();
        thread::sleep(Duration::from_micros(random.below(10_000) as u64));
        hanoi.kill().unwrap();
        assert_eq!(hanoi.wait().unwrap().signal(), Some(9));
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_right_output_of_over_a_gibibyte_gets_no_verdict() {
    // Long lines are the quickest to check, and the junk lies past the limit.
    let flags = format!("--count none --format '{} {{from}} {{to}}'", "-".repeat(240));
    let script = format!("$HANOI moves $n {flags} --limit 4400000; echo junk; sleep 600");
    let mut command = command(&format!("50..50 {flags} {PATIENT}"), &script);
    feed(command.env("TMPDIR", scratch("files")), "").is_trouble(
        "no verdict at N = 50: the program's output passed the limit of 1 GiB; use echo N | ",
    );
}

#[test]
fn a_standard_error_of_over_a_gibibyte_gets_no_verdict_unless_there_is_a_fault() {
    // A file with a hole takes no room.
    let grow_to = |bytes: usize| format!("truncate -s {bytes} /dev/stderr");
    let flags = format!("4..4 {PATIENT}");
    let past_the_limit = grow_to((1 << 30) + 1);
    for end in ["answer", "exit 1", "echo 15; sleep 600"] {
        judge(&flags, &format!("{past_the_limit}; {end}"))
            .is_trouble("no verdict at N = 4: the program's standard error passed the limit");
    }
    judge(&flags, &format!("{}; answer", grow_to(1 << 30))).exits(0);

    let script = format!("$HANOI moves $n --to 2 --count first; {past_the_limit}");
    let verdict = assert_verdict(&flags, &script, "N = 4: wrong answer", &[]);
    assert!(!verdict.contains("likely cause"), "{verdict}");
    let script = format!("[ $n = 4 ] && {past_the_limit}; echo 5");
    let verdict = assert_verdict("1", &script, "N = 1: wrong answer", &[]);
    assert!(!verdict.contains("with 4 disks"), "{verdict}");
}

#[test]
fn a_temporary_folder_that_takes_no_file_is_named() {
    for folder in ["/absent", "/proc", "/dev/null"] {
        let run = feed(command("1", "answer").env("TMPDIR", folder), "");
        run.is_trouble(&format!("cannot use the temporary folder '{folder}': "));
        run.is_trouble("; set TMPDIR to another");
    }
    feed(command("1", "answer").env("TMPDIR", "").current_dir(scratch("files")), "").exits(0);
}

/// The limit of `-f` is in blocks of 512 bytes.
fn under_ulimit(limit: &str, sizes: &str, program: &str) -> Run {
    let test = format!("hanoi test {sizes} {PATIENT} -- {program}");
    shell(&scratch("files"), &format!("ulimit -c 0; ulimit {limit}; exec {test}"))
}

#[test]
fn an_output_that_ulimit_cuts_short_gets_no_verdict() {
    for (limit, program, first_cut) in [
        ("-f 0", "hanoi", 1),
        // The answer for seven disks fills this limit to the byte, and passes.
        ("-f 1", "hanoi", 8),
        ("-f 1000", "hanoi", 17),
        ("-f 1000", "sh -c 'hanoi; true'", 17),
        ("-f 1000", "sh -c 'yes >&2'", 1),
    ] {
        let run = under_ulimit(limit, "20", program);
        run.is_trouble(&format!("no verdict at N = {first_cut}: "));
        run.is_trouble("ulimit -f");
        assert!(!run.stderr.contains("TMPDIR"), "{run:?}");
    }
}

#[test]
fn an_output_that_ulimit_lets_through_gets_its_verdict() {
    under_ulimit("-f 50", "1", "hanoi").exits(0);
    for (program, verdict) in [
        ("echo 5", "wrong answer"),
        ("sh -c 'hanoi; exit 3'", "runtime error"),
        ("head -c 25599 /dev/zero", "wrong answer"),
    ] {
        let report = under_ulimit("-f 50", "1", program).exits(1);
        assert!(report.starts_with(&format!("N = 1: {verdict}\n")), "{report}");
    }
}

#[test]
fn a_lack_of_handles_is_not_told_to_try_another_folder() {
    for handles in 8..=14 {
        let run = under_ulimit(&format!("-n {handles}"), "3", "hanoi");
        run.is_trouble("Too many open files");
        assert!(!run.stderr.contains("TMPDIR"), "{run:?}");
    }
}
