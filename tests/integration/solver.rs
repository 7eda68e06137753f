//! `echo N | hanoi`: its answers, its input, and how its streams fail.

use std::fs::{self, File};
use std::io::{self, Read};

use crate::helpers::*;

#[test]
fn golden_files_match() {
    let mut pairs = 0;
    for entry in fs::read_dir("tests/golden").unwrap() {
        let path = entry.unwrap().path();
        let input = fs::read(path.with_extension("in")).unwrap();
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        match path.extension().unwrap().to_str().unwrap() {
            "in" => assert_eq!(feed(&mut binary(""), input).exits(0), expected, "{path:?}"),
            "out" => pairs += 1,
            _ => panic!("{path:?} is not part of a pair"),
        }
    }
    assert!(pairs > 0);
}

#[test]
fn every_answer_to_100_matches_the_naive_one() {
    for disks in 0..=100 {
        let answer = feed(&mut binary(""), format!("{disks}\n")).exits(0);
        assert!(answer == naive_answer(disks), "N = {disks}");
    }
}

#[test]
fn the_largest_count_is_exact() {
    const PRIME: u64 = 1_000_000_007;
    let count = feed(&mut binary(""), "1000000\n").exits(0);
    let digits = count.trim_end().bytes().map(|digit| u64::from(digit - b'0'));
    assert_eq!(digits.len(), 301_030);
    assert_eq!(
        digits.fold(0, |rest, digit| (10 * rest + digit) % PRIME),
        (0..1_000_000).fold(0, |rest, _| (2 * rest + 1) % PRIME)
    );
}

#[test]
fn input_as_people_save_it_reads_as_clean_input() {
    let forms =
        ["3", "3\r\n", "3\r", " 3 \n", "\t3\u{a0}\n", "\n3\n\n", "\r\n \r\n3", "03\n", "+3\n"];
    for input in forms.into_iter().flat_map(encodings) {
        assert_eq!(feed(&mut binary(""), &input).exits(0), SAMPLE, "{input:?}");
    }
}

#[test]
fn the_answer_comes_while_the_pipe_is_open() {
    for input in ["3\n", "\n3\r\n"].into_iter().flat_map(encodings) {
        assert_eq!(type_into(&mut binary(""), &input).exits(0), SAMPLE);
    }
}

#[test]
fn later_lines_are_left_unread() {
    let path = scratch("solver").join("two-lines");
    fs::write(&path, "3\nnext\n").unwrap();
    let file = File::open(path).unwrap();
    assert_eq!(feed(binary("").stdin(file.try_clone().unwrap()), "").exits(0), SAMPLE);
    assert_eq!(io::read_to_string(file).unwrap(), "next\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 13] = [
        (b"", "input is empty"),
        (b" \r\n\n", "input is empty"),
        (b"-1\n", "one whole number from 0 to 1000000, not '-1'"),
        (b"3.5\n", "not '3.5'"),
        (b"3 4\n", "not '3 4'"),
        (b"three\n", "not 'three'"),
        (b"1_0\n", "not '1_0'"),
        (b"1000001\n", "at most 1000000"),
        (b"99999999999999999999", "at most 1000000"),
        (b"3\x1b[2J\n", r"not '3\u{1b}[2J'"),
        (b"1\x000\0\n\0", r"not '1\00\0'"),
        (b"\xff\xfe1\x000", "not '1\u{fffd}'"),
        (&[b'x'; 4000], "xxx...xxx"),
    ];
    for (input, cause) in cases {
        feed(&mut binary(""), input).is_trouble(cause);
    }
}

#[test]
fn a_line_that_the_limit_cuts_is_refused() {
    for fits in [format!("{:>4096}", "3\n"), format!("{:>4096}", "3")] {
        assert_eq!(feed(&mut binary(""), fits).exits(0), SAMPLE);
    }
    for too_long in [format!("{:>4097}", "3\n"), format!("{:>4098}", "12\n")] {
        feed(&mut binary(""), too_long).is_trouble("4096 bytes");
    }
}

#[test]
fn endless_input_is_refused() {
    for byte in *b"\0\n 0" {
        feed_from(&mut binary(""), io::repeat(byte)).is_trouble("4096 bytes");
    }
}

#[test]
fn an_unreadable_input_is_refused() {
    feed(binary("").stdin(write_only("solver")), "").is_trouble("cannot read N");
}

#[test]
fn a_reader_that_leaves_early_ends_the_run_quietly() {
    let (mut reader, writer) = io::pipe().unwrap();
    let head = std::thread::spawn(move || reader.read_exact(&mut [0; 8]));
    feed(binary("").stdout(writer), "20\n").exits(0);
    head.join().unwrap().unwrap();
}

#[test]
fn a_read_only_output_is_trouble() {
    let read_only = File::open("Cargo.toml").unwrap();
    feed(binary("").stdout(read_only), "3\n").is_trouble("cannot write the output");
}
