//! The README's examples, run as they are written.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use crate::helpers::*;

const README: &str = include_str!("../../README.md");

fn blocks(language: &str) -> impl Iterator<Item = &str> {
    README.split("```").filter_map(move |block| block.strip_prefix(language))
}

/// A pass of `test` ends in a time and a size, which differ from run to run.
fn without_measurements(text: &str) -> Vec<&str> {
    text.lines().map(|line| line.split("; slowest ").next().unwrap()).collect()
}

#[test]
fn each_command_prints_what_is_shown() {
    let folder = scratch("examples");
    // Each program has its file's name in its first line.
    for source in blocks("c\n// ") {
        let (name, program) = source.split_once('\n').unwrap();
        fs::write(folder.join(name), program).unwrap();
    }
    let examples: Vec<_> =
        blocks("console").flat_map(|block| block.trim_end().split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let code = i32::from(shown.contains("wrong at line"));
        // The binary under test stands in for a second, release build.
        let command = command.replace("cargo run -q --release", "hanoi");
        let printed = shell(&folder, &format!("{command} 2>&1")).exits(code);
        assert_eq!(without_measurements(&printed), without_measurements(shown), "{command}");
    }
}

#[test]
fn the_line_that_is_pasted_is_the_one_that_was_offered() {
    let (_, rest) = README.split_once("\ntry: ").unwrap();
    let (offered, rest) = rest.split_once('\n').unwrap();
    assert!(rest.starts_with(&format!("$ {offered}\n")));
}

/// Runs a `command` in a folder whose `a.out` is this `script`.
fn with_a_out(folder: &Path, script: &str, command: &str) -> Run {
    fs::write(folder.join("source"), format!("#!/bin/sh\n{script}\n")).unwrap();
    // The shell makes the program, since Linux will not run a file that any thread has open.
    shell(folder, &format!("rm -f a.out; cp source a.out; chmod +x a.out; {command}"))
}

/// The command under "Upgrading" that has these `words` in it.
fn upgrade_step(words: &str) -> &'static str {
    let (_, section) = README.split_once("## Upgrading").unwrap();
    section.split('`').skip(1).step_by(2).find(|code| code.contains(words)).unwrap()
}

#[test]
fn the_step_for_pipes_pipes_both_streams_and_keeps_how_the_program_ends() {
    let step = upgrade_step("hanoi test").replacen(" -- ", &format!(" {PATIENT} -- "), 1);
    for (script, code, first_words) in [
        ("[ -p /dev/stdin -a -p /dev/stdout ] && hanoi", 0, "right for N = 1 to 20;"),
        ("hanoi >/dev/stdout; : >/dev/stdout", 0, "right for N = 1 to 20;"),
        ("hanoi; exit 3", 1, "N = 1: runtime error\nexit code 3;"),
        ("hanoi; ulimit -c 0; kill -ABRT $$", 1, "N = 1: runtime error\nsignal: 6"),
    ] {
        let verdict = with_a_out(&scratch("step-for-pipes"), script, &step).exits(code);
        assert!(verdict.starts_with(first_words), "{script}\n{verdict}");
    }
}

#[test]
fn the_step_for_a_long_output_gives_the_program_its_n() {
    let step = upgrade_step("hanoi check");
    with_a_out(&scratch("step-for-length"), "hanoi", step).exits(0);
    with_a_out(&scratch("step-for-length"), "hanoi | sed 9d", step).exits(1);
}

/// A script that reads and prints as the problem's statement says.
fn solution(problem: &str) -> &'static str {
    match problem {
        "BOJ 1914" | "BOJ 11729" | "CSES 2165" => "hanoi",
        "HDU 2064" => "while read n; do hanoi count $n --rule adjacent; done",
        "HDU 1207" | "UVa 10254" => "while read n; do hanoi count $n --pegs 4; done",
        "BOJ 9942" => "while read n; do echo Case $((k += 1)): $(hanoi count $n --pegs 4); done",
        "UVa 10444" => {
            "while read n p; [ $p != 0 ]; do echo Case $((k += 1)): $(hanoi count $n --pegs $p); done"
        }
        "SGU 202" => {
            "read n p; hanoi moves $n --pegs $p --count first --format 'move {disk} from {from} to {to} atop 9'"
        }
        _ => panic!("no solution for {problem}"),
    }
}

#[test]
fn each_problems_command_passes_a_solution_at_its_largest_size() {
    let table = README.lines().skip_while(|line| !line.starts_with("| Problem |"));
    let rows: Vec<_> = table.take_while(|line| !line.is_empty()).skip(2).collect();
    assert!(!rows.is_empty());
    let folder = scratch("problems");
    for row in rows {
        let [problem, command, _] = row.split('`').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let problem = problem[1..].split(['(', '|']).next().unwrap().trim();
        let sizes = command.split(' ').nth(2).unwrap();
        let size = sizes.rsplit("..").next().unwrap();
        // A busy machine must not fail this test, so each limit of time grows by a minute.
        let command = command
            .replacen(sizes, &format!("{size}..{size}"), 1)
            .replace("--time-limit ", "--time-limit 6");
        let verdict = with_a_out(&folder, solution(problem), &command);
        assert!(verdict.passes().starts_with(&format!("right for N = {size} to {size};")), "{row}");
    }
}
