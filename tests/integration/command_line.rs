//! What every command shares: help, usage errors, and failing output.

use crate::helpers::*;

/// Arguments and input for each way that output is written.
const WRITERS: &[(&str, &str)] = &[
    ("", "3\n"),
    ("", "20\n"),
    ("", "100\n"),
    ("--help", ""),
    ("--version", ""),
    ("submission", ""),
    ("check 3", SAMPLE),
    ("count 3", ""),
    #[cfg(unix)]
    ("test 1 -- printf '1\n1 3\n'", ""),
    ("moves 3", ""),
    ("moves 1000", ""),
    ("state 3 --after 4", ""),
    ("draw 3", ""),
];

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    for (arguments, input) in WRITERS {
        feed(binary(arguments).stdout(closed_pipe()), input).exits(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_trouble() {
    for (arguments, input) in WRITERS {
        feed(binary(arguments).stdout(full_disk()), input).is_trouble("No space left");
    }
}

#[test]
fn trouble_keeps_its_code_when_it_cannot_be_reported() {
    feed(binary("").stderr(closed_pipe()), "three\n").exits(2);
}

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(feed(&mut binary("--help"), "").exits(0).contains("echo 3 | hanoi"));
    assert!(output("test --help").contains(r"with {n} for N, and \n for a line end"));
    let version = format!("hanoi {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(feed(&mut binary("--version"), "").exits(0), version);
}

#[test]
fn help_offers_a_peg_for_each_disk_only_where_it_is_taken() {
    assert!(output("check --help").contains("The peg of each disk"));
    let help = output("test --help");
    assert!(help.contains("--from <PEG>") && help.contains("--to <PEG>"), "{help}");
    assert!(!help.contains("each disk"), "{help}");
}

#[test]
fn usage_errors_are_one_safe_line() {
    for (arguments, cause) in [
        ("3", "N goes on standard input"),
        ("check 3 out.txt", "'out.txt' found; use <"),
        ("check 3 --fast", "'--fast' found; see hanoi --help"),
        ("state 3 --skip 4", "state takes --after"),
        ("solve", "'solve'"),
        ("--fast", "'--fast'"),
        ("submission now", "'now'"),
        ("a\n\nb\x1b[2J", r"'a\n\nb\u{1b}[2J'"),
        (&format!("--{}", "x".repeat(9000)), "xxx...xxx"),
        (&format!("--help={}", "x".repeat(9000)), "xxx...xxx"),
    ] {
        feed(&mut binary(arguments), "").is_trouble(cause);
    }
}
