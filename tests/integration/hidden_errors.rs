//! `hanoi test` on a program that names an error on standard error, and may still exit with 0.
#![cfg(unix)]

use crate::helpers::*;

const IN_A_THREAD: &str =
    r"printf 'Exception in thread Thread-1:\n  File a.py\nTypeError: no\n' >&2";
const QUOTED: &str =
    "standard error ends:\n  Exception in thread Thread-1:\n    File a.py\n  TypeError: no\n";

fn verdict_on(script: &str) -> String {
    judge(&format!("9 {PATIENT}"), script).exits(1)
}

#[test]
fn an_output_that_stops_at_an_error_gets_that_error_and_no_guess() {
    for (printing, disks) in [
        ("true", 1),
        ("echo 1", 1),
        ("printf '1\\n1 '", 1),
        ("[ $n -lt 6 ] && answer && exit; answer | head -9", 6),
    ] {
        let verdict = verdict_on(&format!("{printing}; {IN_A_THREAD}"));
        assert!(verdict.starts_with(&format!("N = {disks}: wrong answer\nwrong at line ")));
        assert!(verdict.ends_with(QUOTED), "{verdict}");
        assert!(causes_in(&verdict).is_empty() && !verdict.contains("if it"), "{verdict}");
    }
}

#[test]
fn standard_error_that_names_no_error_changes_no_report() {
    for printing in ["true", "echo 1", "echo Hello"] {
        assert_eq!(verdict_on(&format!("{printing}; echo n is $n >&2")), verdict_on(printing));
    }
}

#[test]
fn an_error_hides_neither_a_pass_nor_the_cause_of_another_fault() {
    judge(&format!("3 {PATIENT}"), &format!("answer; {IN_A_THREAD}")).exits(0);
    let wrong = "$HANOI moves $((n + 1)) --count first";
    assert_eq!(verdict_on(&format!("{wrong}; {IN_A_THREAD}")), verdict_on(wrong));
}

#[test]
fn an_error_in_the_extra_run_is_shown() {
    for printing in ["printf 'How many? '", "[ $n = 1 ] && echo 2 && exit"] {
        let verdict = verdict_on(&format!("{printing}; {IN_A_THREAD}"));
        assert!(verdict.contains(&format!("with 4 disks it reports an error\n{QUOTED}")));
        assert!(!verdict.contains("does not read N"), "{verdict}");
    }
}

#[test]
fn the_end_of_the_input_is_pointed_to_unless_that_input_was_enough_before() {
    for (before, is_pointed) in [("true", true), ("[ $n = 1 ] && answer && exit", false)] {
        let verdict = verdict_on(&format!("{before}; echo EOFError >&2"));
        assert_eq!(verdict.contains("see --input"), is_pointed, "{verdict}");
    }
}

#[test]
fn freopen_is_not_pointed_to_beside_an_error() {
    for (script, is_pointed) in [
        ("[ $n = 1 ] && echo RecursionError >&2; exit 1", false),
        ("[ $n = 4 ] && echo RecursionError >&2; exit 0", false),
        ("echo n is $n >&2; exit 1", true),
    ] {
        let verdict = verdict_on(script);
        assert_eq!(verdict.contains("freopen"), is_pointed, "{verdict}");
    }
}
