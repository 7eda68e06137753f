//! The README's examples, run as they are written.
#![cfg(unix)]

mod common;

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{env, fs};

use common::*;

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = include_str!("../README.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)).collect()
}

fn shell(script: &str, folder: &Path) -> Run {
    let binaries = Path::new(HANOI).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    // The binary under test stands in for a second, release build.
    let script = script.replace("cargo run -q --release", "hanoi");
    feed(piped("sh").args(["-c", &script]).env("PATH", path).current_dir(folder), "")
}

#[test]
fn each_command_prints_what_is_shown() {
    let transcripts = blocks("console");
    assert!(!transcripts.is_empty());
    for example in transcripts.iter().flat_map(|block| block.trim_end().split("\n$ ").skip(1)) {
        let (command, shown) = example.split_once('\n').unwrap();
        let code = i32::from(shown.starts_with("wrong"));
        assert_eq!(shell(command, Path::new(".")).exits(code), format!("{shown}\n"), "{command}");
    }
}

#[test]
fn the_loop_passes_a_right_solution_and_stops_at_a_wrong_one() {
    let folder = scratch("readme");
    for (solution, last_line) in [(HANOI, "right for N = 100\n"), ("/bin/cat", "N = 1\n")] {
        let _ = fs::remove_file(folder.join("a.out"));
        symlink(solution, folder.join("a.out")).unwrap();
        assert!(shell(blocks("sh")[0], &folder).exits(0).ends_with(last_line));
    }
}
