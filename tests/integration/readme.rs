//! The README's examples, run as they are written.
#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use crate::helpers::*;

const README: &str = include_str!("../../README.md");

/// Runs a line in a folder where `./a.out` is a right solution.
fn shell(test: &str, script: &str) -> Run {
    let folder = scratch(test);
    let _ = fs::remove_file(folder.join("a.out"));
    symlink(HANOI, folder.join("a.out")).unwrap();
    let binaries = Path::new(HANOI).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    // The binary under test stands in for a second, release build.
    let script = script.replace("cargo run -q --release", "hanoi");
    feed(piped("sh").args(["-c", &script]).env("PATH", path).current_dir(folder), "")
}

#[test]
fn each_command_prints_what_is_shown() {
    let fenced = README.split("```").filter_map(|block| block.strip_prefix("console"));
    let examples: Vec<_> =
        fenced.flat_map(|block| block.trim_end().split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let code = i32::from(shown.contains("wrong at line"));
        assert_eq!(shell("examples", command).exits(code), format!("{shown}\n"), "{command}");
    }
}

#[test]
fn each_problems_command_begins_as_its_row_says() {
    let table = README.lines().skip_while(|line| !line.starts_with("| Problem |"));
    let rows: Vec<_> = table.take_while(|line| !line.is_empty()).skip(2).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [_, command, _, start, _] = row.split('`').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let output = shell("problems", command).exits(0);
        assert_eq!(output.split([';', '\n']).next(), Some(start), "{command}");
    }
}
