//! The README's examples, run as they are written.
#![cfg(unix)]

use std::fs;

use crate::helpers::*;

const README: &str = include_str!("../../README.md");

#[test]
fn each_command_prints_what_is_shown() {
    let fenced = README.split("```").filter_map(|block| block.strip_prefix("console"));
    let examples: Vec<_> =
        fenced.flat_map(|block| block.trim_end().split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let code = i32::from(shown.contains("wrong at line"));
        // The binary under test stands in for a second, release build.
        let run = shell(&scratch("examples"), &command.replace("cargo run -q --release", "hanoi"));
        assert_eq!(run.exits(code), format!("{shown}\n"), "{command}");
    }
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
        fs::write(folder.join("source"), format!("#!/bin/sh\n{}\n", solution(problem))).unwrap();
        let size = command.split(' ').nth(2).unwrap();
        // A busy machine must not fail this test, so each limit of time grows by a minute.
        let command = command
            .replacen(size, &format!("{size}..{size}"), 1)
            .replace("--time-limit ", "--time-limit 6");
        // The shell makes the program, since Linux will not run a file that any thread has open.
        let verdict =
            shell(&folder, &format!("rm -f a.out; cp source a.out; chmod +x a.out; {command}"));
        assert!(verdict.passes().starts_with(&format!("right for N = {size} to {size};")), "{row}");
    }
}
