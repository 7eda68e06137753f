//! The printed submission, compiled alone as a judge would. `HANOI_RUSTC` names another compiler.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, io, thread};

use crate::helpers::*;

/// Compiled once, since optimising takes most of these tests' time.
static OPTIMISED: LazyLock<PathBuf> = LazyLock::new(|| compile("2021"));

fn rustc() -> PathBuf {
    env::var_os("HANOI_RUSTC").map_or("rustc".into(), PathBuf::from)
}

fn editions() -> &'static [&'static str] {
    let version = feed(piped(rustc()).arg("--version"), "").exits(0);
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    // Edition 2024 came with Rust 1.85. A bare `rustc Main.rs` means 2015.
    match minor {
        ..85 => &["2015", "2018", "2021"],
        85.. => &["2015", "2018", "2021", "2024"],
    }
}

fn compile(edition: &str) -> PathBuf {
    let folder = scratch(&format!("submission-{edition}"));
    let (source, program) =
        (folder.join("Main.rs"), folder.join("Main").with_extension(env::consts::EXE_EXTENSION));
    fs::write(&source, feed(&mut binary("submission"), "").exits(0)).unwrap();
    let optimisation = if edition == "2021" { "-Copt-level=2" } else { "-Copt-level=0" };
    let flags = [optimisation, "-D", "warnings", "--edition", edition, "-o"];
    feed(piped(rustc()).args(flags).args([&program, &source]), "").exits(0);
    program
}

#[test]
fn it_is_small_and_holds_the_engine() {
    let source = feed(&mut binary("submission"), "").exits(0);
    assert!(source.len() <= 7_000, "{} bytes", source.len());
    let squeezed = |text: &str| text.replace([' ', '\n'], "");
    for module in
        [include_str!("../../src/engine/tower.rs"), include_str!("../../src/engine/blocks.rs")]
    {
        assert!(squeezed(&source).contains(&squeezed(module)));
    }
}

#[test]
fn it_gives_the_right_answers_on_every_edition() {
    thread::scope(|scope| {
        for &edition in editions() {
            scope.spawn(move || {
                let program = if edition == "2021" { OPTIMISED.clone() } else { compile(edition) };
                let is_edge = |disks: &usize| [0, 1, 10, 20, 21, 128].contains(disks);
                for disks in (0..=128).filter(|disks| edition == "2021" || is_edge(disks)) {
                    let answer = feed(&mut piped(&program), format!("{disks}\n")).exits(0);
                    assert!(answer == naive_answer(disks), "{program:?}, N = {disks}");
                }
            });
        }
    });
}

#[test]
fn it_reads_loose_input_and_fails_with_a_message() {
    let program = OPTIMISED.clone();
    for input in ["3", "\u{feff}3\r\n", "\n 3 \n\n"] {
        assert_eq!(feed(&mut piped(&program), input).exits(0), SAMPLE);
    }
    assert_eq!(type_into(&mut piped(&program), b"3\n").exits(0), SAMPLE);
    for input in ["", "129\n", "-1\n", "3 4\n", &format!("{:>4098}", "12\n")] {
        feed(&mut piped(&program), input).is_trouble("from 0 to 128");
    }
    feed_from(&mut piped(&program), io::repeat(b'\n')).is_trouble("from 0 to 128");
    feed(piped(&program).stdout(closed_pipe()), "20\n").exits(0);
    #[cfg(target_os = "linux")]
    feed(piped(&program).stdout(full_disk()), "3\n").is_trouble("No space left");
}
