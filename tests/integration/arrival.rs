//! The same bytes get the same report, whatever the pieces in which they arrive.

use std::io::{self, Cursor, Read};

use crate::helpers::*;

const MEBIBYTE: usize = 1 << 20;

/// An output that comes in pieces of random size, up to `most` bytes. Some reads are interrupted.
struct Pieces {
    bytes: Cursor<Vec<u8>>,
    most: usize,
    random: Random,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.below(8) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let size = buffer.len().min(1 + self.random.below(self.most));
        self.bytes.read(&mut buffer[..size])
    }
}

/// The report on `output` as from a file, after asserting that it is the same in pieces of up to
/// `most` bytes.
#[track_caller]
fn one_report(arguments: &str, output: &[u8], most: usize, random: &mut Random) -> Run {
    let whole = hanoi(arguments, output);
    let seed = random.below(1 << 30) as u64;
    let pieces = Pieces { bytes: Cursor::new(output.to_vec()), most, random: Random(seed) };
    assert_eq!(hanoi_on(arguments, pieces), whole, "{arguments}, seed {seed}");
    whole
}

/// As [`one_report`] for a long output, which also comes with a pause at its `|`.
#[track_caller]
fn report_with_pause(arguments: &str, output: &str) -> Run {
    let (before, after) = output.split_once('|').unwrap();
    let bytes = [before, after].concat();
    let whole = one_report(arguments, bytes.as_bytes(), 100_000, &mut Random(1));
    let paused = Cursor::new(before.to_owned()).chain(Cursor::new(after.to_owned()));
    assert_eq!(hanoi_on(arguments, paused), whole);
    whole
}

#[test]
fn a_short_output_gets_one_report() {
    let mut random = Random(6);
    for round in 0..400 {
        let line_end = *random.pick(&["\n", "\r\n", " \n"]);
        let mut text = naive_answer(5).replace('\n', line_end);
        text.insert_str(random.below(text.len()), ["", " ", "\n", "\r", "1", "가"][round % 6]);
        let output = &encodings(&text)[random.below(4)];
        for arguments in ["check 5", "check 5 --loose"] {
            one_report(arguments, output, 7, &mut random);
        }
    }
}

#[test]
fn an_output_with_long_stretches_gets_one_report() {
    let mut random = Random(31);
    let mut codes = [0; 2];
    for _ in 0..50 {
        let flags = *random.pick(&["", " --loose", " --loose --count first", " --loose --disks"]);
        let line = if flags.contains("disks") { "{disk} {from} {to}" } else { "{from} {to}" };
        let between = *random.pick(&["\n", "\r\n", " \n", ", "]);
        let mut text = format!("7\n{}\n", spell(&moves(3), line, "1,2,3", between));
        let filler = *random.pick(&[" ", "\t", "\n", "0", "가", "a log line\n", "in 0.5 s, "]);
        let length =
            random.pick(&[60_000, 130_000, MEBIBYTE - 20, 2 * MEBIBYTE]) + random.below(40);
        text.insert_str(random.below(text.len() + 1), &filler.repeat(length / filler.len()));
        let arguments = format!("check 3{flags}");
        let most = *random.pick(&[50_000, 200_000]);
        let report = one_report(&arguments, text.as_bytes(), most, &mut random);
        codes[report.code.unwrap() as usize] += 1;
    }
    assert!(codes.iter().all(|&rounds| rounds > 10), "{codes:?}");
}

#[test]
fn a_long_run_inside_a_move_is_read_as_in_strict_reading() {
    for length in [70_000, 140_000, MEBIBYTE - 3] {
        let spaces = " ".repeat(length);
        report_with_pause("check 2 --loose", &format!("1 2\n1{spaces}|3\n2 3\n")).exits(0);
        let extra = report_with_pause("check 1 --loose", &format!("1 3\n2{spaces}|1\n"));
        assert!(extra.exits(1).starts_with("wrong at line 2: the output goes on"));
    }
    let zeros = "0".repeat(140_000);
    report_with_pause("check 1 --loose --disks", &format!("{zeros}|1 1 3\n")).exits(0);
    let disk_in_the_middle = "check 2 --loose --format '{from} {disk} {to}'";
    report_with_pause(disk_in_the_middle, &format!("1 1 2\n1 {zeros}|2 3\n2 1 3\n")).exits(0);
}

#[test]
fn a_move_of_over_a_mebibyte_is_wrong_and_is_never_skipped() {
    for length in [MEBIBYTE, 3 * MEBIBYTE] {
        let spaces = " ".repeat(length);
        for output in [format!("1{spaces}|3\n"), format!("1 3\n2{spaces}|1\n")] {
            assert!(report_with_pause("check 1 --loose", &output).exits(1).contains("1 MiB"));
        }
    }
}

#[test]
fn a_flood_is_cut_at_its_bound() {
    let late_count = format!("\n{}|1\n", " ".repeat(1_060_000));
    assert!(report_with_pause("check 1", &late_count).exits(1).starts_with("wrong at line 1:"));

    let log: String = (0..100_000).map(|line| format!("log:{line:011}\n")).collect();
    let verdict = report_with_pause("check 2 --loose", &format!("1 2\n{log}|")).exits(1);
    assert!(verdict.contains("skipped on line 65537: 'log:00000065535'\n"), "{verdict}");
    assert!(!verdict.contains("65536'"), "{verdict}");
}

#[test]
fn a_right_count_that_the_bound_cuts_is_not_called_wrong() {
    let verdict = check(4, " ".repeat(MEBIBYTE) + &naive_answer(4)).exits(1);
    assert!(verdict.contains("too much blank space comes with the count"), "{verdict}");
}

#[test]
fn the_rest_of_a_faulty_moves_line_is_quoted_alike() {
    let list = "1 2, ".repeat(300);
    for gap in [0, 400, 70_000] {
        let output = format!("{list}{}|and more\n", " ".repeat(gap));
        report_with_pause("check 2 --loose", &output).exits(1);
    }
    let output = format!("2 1{}{}|and more\n", " ".repeat(600), ",".repeat(2000));
    assert!(!report_with_pause("check 2 --loose", &output).exits(1).contains("was read from"));
}

#[test]
fn how_far_a_wrong_output_is_read_on_is_counted_from_its_start() {
    // The count is late only if the end is seen, and the end lies just past the 64 MiB.
    let moves = "1 3\n".repeat(16 * MEBIBYTE);
    let verdict = check(1, moves + "1\n").exits(1);
    assert!(!verdict.contains("comes late"), "{verdict}");
}
