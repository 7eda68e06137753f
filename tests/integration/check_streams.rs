//! `hanoi check` as a process: its pipes, files and terminal. Its verdicts are in `faults` and
//! `causes`.

use std::fs;
use std::io::{self, BufRead, Write};

use crate::helpers::*;

#[test]
fn a_fault_is_reported_while_the_pipe_is_open() {
    assert_wrong(
        type_into(&mut binary("check 3"), b"7\n1 3\n1 2\n3 2\n3 1\n"),
        5,
        "empty peg",
        None,
    );
    assert_wrong(type_into(&mut binary("check 3"), b"seven\n"), 1, "count", None);
}

#[test]
fn a_wrong_answer_keeps_its_code_on_a_closed_pipe() {
    feed(binary("check 3").stdout(closed_pipe()), "8\n").exits(1);
}

#[test]
fn files_are_judged_as_oj_passes_them() {
    let folder = scratch("check");
    fs::write(folder.join("in"), &encodings("\r\n3\r\n")[2]).unwrap();
    fs::write(folder.join("right"), SAMPLE).unwrap();
    fs::write(folder.join("wrong"), "seven\n").unwrap();
    let run = |paths| feed(binary(&format!("check --files {paths}")).current_dir(&folder), "");
    run("in right").exits(0);
    run("in right absent").exits(0);
    assert_wrong(run("in wrong wrong"), 1, "count", None);
    run("absent right").is_trouble("'absent': ");
    run("in absent").is_trouble("'absent': ");
    run("in .").is_trouble("'.': ");
    run("wrong right").is_trouble("'wrong': N must be");
    run("in").is_trouble("--files");
    run("in right --files in right").is_trouble("--files");
}

#[test]
fn a_bad_request_is_trouble() {
    for (arguments, cause) in [
        ("check", "required"),
        ("check -1", "whole number"),
        ("check 1000001", "at most 1000000"),
        ("check 3 --files a b", "cannot be used with"),
    ] {
        feed(&mut binary(arguments), SAMPLE).is_trouble(cause);
    }
    feed(binary("check 3").stdin(write_only("check")), "").is_trouble("cannot read the output");
}

#[test]
#[cfg(unix)]
fn a_terminal_is_shown_the_same_verdict() {
    let (screen, shown) = terminal();
    feed(binary("check 3").stdout(screen), "횟수: 7\n").exits(1);
    let shown = shown();
    assert!(shown.contains("'횟수: 7'"));
    assert_eq!(shown, feed(&mut binary("check 3"), "횟수: 7\n").exits(1));
}

#[test]
fn the_fault_is_printed_before_its_cause_is_read() {
    let mut child = binary("check 2").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut verdict = io::BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    input.write_all(b"3\n1 3\n").unwrap();
    assert!(verdict.next().unwrap().starts_with("wrong at line 2:"));
    input.write_all(b"1 2\n3 2\n").unwrap();
    drop(input);
    assert!(verdict.any(|line| line.starts_with("likely cause: the outer call")));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_binary_file_is_a_wrong_answer() {
    assert_wrong(feed(&mut binary("check 3"), fs::read(HANOI).unwrap()), 1, "count", None);
}

#[test]
fn an_input_file_with_several_cases_is_refused() {
    let folder = scratch("cases");
    let run = |input: &[u8], output: &str| {
        fs::write(folder.join("in"), input).unwrap();
        fs::write(folder.join("out"), output).unwrap();
        feed(binary("check --files in out --rule adjacent --count only").current_dir(&folder), "")
    };
    for input in ["1\n3\n12\n", "1\r\n\r\n 3", "1\r0\r"].into_iter().flat_map(encodings) {
        run(&input, "2\n").is_trouble("'in': it holds several cases");
        run(&input, "2\n26\n531440\n").is_trouble("several cases");
    }
    run(b"1\nA B C\n", "2\n").exits(0);
}
