//! `hanoi check`: each wrong output with its line, reason and hint, and each harmless variation.

mod common;

use std::fs;
use std::io::{self, Read};

use common::*;
use hanoi::BigUint;

fn check(disks: usize, output: impl AsRef<[u8]>) -> Run {
    feed(&mut hanoi(&format!("check {disks}")), output)
}

#[track_caller]
fn assert_wrong(run: Run, line: usize, reason: &str, hint: Option<&str>) {
    let verdict = run.exits(1);
    let first = verdict.lines().next().unwrap();
    assert!(first.starts_with(&format!("wrong at line {line}: ")), "{verdict}");
    assert!(first.contains(reason), "{verdict}");
    match (verdict.lines().find(|line| line.starts_with("likely cause: ")), hint) {
        (Some(given), Some(hint)) => assert!(given.contains(hint), "{verdict}"),
        (given, hint) => assert_eq!(given, hint, "{verdict}"),
    }
    assert!(verdict.len() < 2000 && !verdict.replace('\n', "").contains(char::is_control));
}

#[track_caller]
fn assert_wrong_count(disks: usize, count: impl ToString, hint: Option<&str>) {
    assert_wrong(check(disks, count.to_string() + "\n"), 1, "the count is wrong", hint);
}

fn power(disks: usize) -> BigUint {
    BigUint::from(1u8) << disks
}

#[test]
fn right_answers_get_one_line() {
    for disks in 0..=100 {
        let verdict = check(disks, naive_answer(disks)).exits(0);
        assert_eq!(verdict, format!("right for N = {disks}\n"));
    }
    check(1_000_000, (power(1_000_000) - 1u8).to_string()).exits(0);
}

#[test]
fn harmless_variations_are_accepted() {
    // 15 disks take several reads, so lines and characters fall across their edges.
    for disks in [0, 3, 15, 21] {
        let right = naive_answer(disks);
        let endings = ["\n", " \n", "\r\n", " \t\r\n", "\r\r\n", "\n\n", "\n \r\n  "];
        let mut forms = endings.map(|ending| right.replace('\n', ending)).to_vec();
        forms.extend([
            right.trim_end().into(),
            format!("\n\n{right}\n "),
            right.replace(' ', " \t"),
        ]);
        for output in forms.iter().flat_map(|form| encodings(form)) {
            check(disks, output).exits(0);
        }
    }
}

#[test]
fn a_verdict_shows_the_line_the_cause_and_the_towers() {
    let expected = "\
wrong at line 2: move 1 is legal but not on the shortest way
found:    '1 3'
expected: '1 2'
likely cause: this solves it onto peg 2: the target and the spare are swapped
before that move:
  |      |      |
 [1]     |      |
[=2=]    |      |
--+------+------+--
  1      2      3
";
    assert_eq!(check(2, "3\n1 3\n1 2\n3 2\n").exits(1), expected);
    assert_eq!(check(13, "8191\n2 1\n").exits(1).lines().count(), 3);
}

#[test]
fn wrong_moves_are_told_apart() {
    for (output, line, reason) in [
        (
            "3\n1 2\n1 2\n2 3\n",
            3,
            "move 2 is a larger disk on a smaller one: it puts disk 2 on disk 1",
        ),
        ("3\n2 3\n1 3\n2 3\n", 2, "move 1 is from an empty peg: peg 2 is empty"),
        ("3\n1 2\n2 3\n", 3, "move 2 is legal but not on the shortest way"),
        ("3\n1 3\n1 3\n2 3\n", 2, "move 1 is legal"),
        ("\n3\r\n\r\n1 2\n \n\n1 1\n", 7, "move 2 is unreadable"),
        ("3\n1 2 1 3 2 3\n", 2, "unreadable"),
        ("3\n12\n", 2, "unreadable"),
        ("3\n1 22\n", 2, "unreadable"),
        ("3\n1 4\n", 2, "unreadable"),
        ("3\n1 2\n0 2\n", 3, "unreadable"),
        ("3\n1 2\n1\n", 3, "unreadable"),
        ("3\n1 2\x1b[2J\n", 2, "unreadable"),
        ("3\n1 2\n1 3\n2 3\n\n1 3\n", 6, "goes on after the answer"),
    ] {
        for output in encodings(output) {
            assert_wrong(check(2, output), line, reason, None);
        }
    }
}

#[test]
fn floating_point_counts_are_recognised() {
    let hint = Some("floating-point");
    for (disks, count) in [
        (20, "1.04858e+06"),
        (100, "1.2676506002282294E30"),
        (64, "18446744073709552000"),
        (200, "inf"),
        (1024, "Infinity"),
        (2000, "1.14813e+602"),
    ] {
        assert_wrong_count(disks, count, hint);
    }
    for disks in 0..=100 {
        let count = 2f64.powi(disks as i32) - 1.0;
        assert_wrong_count(disks, format!("{count:.5e}"), hint);
        assert_wrong_count(disks, format!("{count:.6}"), hint);
    }
}

#[test]
fn a_power_of_two_is_blamed_on_a_double_only_where_one_rounds() {
    for disks in (0..=100).chain([5000]) {
        let hint = match disks {
            0..=24 => "2^N: the -1 is missing",
            25..=53 => "2^N: a float rounded it up, or the -1 is missing",
            _ => "2^N: a double rounded it up, or the -1 is missing",
        };
        assert_wrong_count(disks, power(disks), Some(hint));
    }
}

#[test]
fn overflow_is_recognised_at_every_size() {
    for disks in 32..=130u32 {
        let double = 2f64.powi(disks as i32);
        let counts = [
            2i32.wrapping_pow(disks).wrapping_sub(1).to_string(),
            2u32.wrapping_pow(disks).wrapping_sub(1).to_string(),
            2u64.wrapping_pow(disks).wrapping_sub(1).to_string(),
            2u128.wrapping_pow(disks).wrapping_sub(1).to_string(),
            1i32.wrapping_shl(disks).wrapping_sub(1).to_string(),
            1u64.wrapping_shl(disks).wrapping_sub(1).to_string(),
            (double as i32 - 1).to_string(),
            (double as i64).to_string(),
        ];
        let right = (power(disks as usize) - 1u8).to_string();
        let rounded = power(disks as usize).to_string();
        for count in counts.iter().filter(|count| ![&right, &rounded].contains(count)) {
            assert_wrong_count(disks as usize, count, Some("overflowed"));
        }
    }
}

#[test]
fn a_count_without_evidence_gets_no_hint() {
    for (disks, count) in [
        (3, "-1"),
        (3, "6"),
        (3, "07"),
        (3, "inf"),
        (3, "0.002"),
        (3, "Moves: 7"),
        (10, "1.023"),
        (20, "2147483647"),
        (40, "12345"),
        (64, "18446744073709551614"),
        (100, "1267650600228229401496703205374"),
        (2000, "0.5"),
        (2000, &"7".repeat(603)),
    ] {
        assert_wrong_count(disks, count, None);
    }
}

#[test]
fn a_difference_hidden_in_a_long_count_is_located() {
    let count = power(1000) - 1u8 + BigUint::from(10u8).pow(102);
    assert_wrong(check(1000, count.to_string()), 1, "wrong from digit 200", None);
}

#[test]
fn mistakes_in_the_recursion_are_recognised_at_every_size() {
    for disks in 1..=20 {
        let count = (1 << disks) - 1;
        let (right, swapped) = (naive_moves(disks, 1, 3), naive_moves(disks, 1, 2));
        let verdict = |moves: &str| check(disks, format!("{count}\n{moves}"));
        assert_wrong(verdict(&swapped), 2, "legal", Some("swapped"));
        for names in [b"012", b"ABC"] {
            let rename = |byte: u8| {
                char::from(*names.get(byte.wrapping_sub(b'1') as usize).unwrap_or(&byte))
            };
            let renamed: String = right.bytes().map(rename).collect();
            assert_wrong(verdict(&renamed), 2, "unreadable", Some("numbered 1 to 3"));
        }
        assert_wrong(check(disks, &right), 1, "count", Some("before the moves"));
    }
    let almost_swapped = format!("7\n{}3 1\n", &naive_moves(3, 1, 2)[..24]);
    assert_wrong(check(3, almost_swapped), 2, "legal", None);
}

#[test]
fn an_answer_on_one_line_is_told_so() {
    for disks in [1, 3, 20] {
        for separator in ["\r", " "] {
            let output = naive_answer(disks).replace('\n', separator);
            assert_wrong(check(disks, output), 1, "count", Some("alone on a line"));
        }
    }
}

#[test]
fn moves_above_20_disks_are_extra() {
    for disks in 21..=100 {
        let output = naive_answer(disks) + "1 3\n1 2\n";
        assert_wrong(check(disks, output), 2, "goes on", Some("above 20 disks"));
    }
    assert_wrong(check(21, "2097151\ndone\n"), 2, "goes on", None);
}

#[test]
fn output_cut_anywhere_is_wrong_at_the_first_missing_line() {
    let right = naive_answer(4);
    for end in 0..right.len() - 1 {
        let whole_lines = right[..=end].matches('\n').count();
        assert_wrong(check(4, &right[..end]), whole_lines + 1, "", Some("not flushed"));
    }
    assert_wrong(check(100, ""), 1, "the count is missing", Some("not flushed"));
    assert_wrong(check(3, "7\n1 3\n\n\n"), 5, "move 2 is missing", Some("not flushed"));
    assert_wrong(check(20, "1048575\n"), 2, "move 1 is missing", Some("leaves out N = 20"));
}

#[test]
fn one_changed_dropped_or_added_line_is_found() {
    let mut random = Random(4);
    let pool = ["1 2", "1 3", "2 1", "2 3", "3 1", "3 2", "2 2", "0 1", "7", "x", "1 3 2"];
    for round in 0..600 {
        let disks = [random.below(8), random.below(16), 21 + random.below(80)][round % 5 / 2];
        let answer = naive_answer(disks);
        let right: Vec<_> = answer.lines().collect();
        let (mut lines, other) = (right.clone(), pool[random.below(pool.len())]);
        match random.below(3) {
            0 => lines[random.below(right.len())] = other,
            1 => drop(lines.remove(random.below(right.len()))),
            _ => lines.insert(random.below(right.len() + 1), other),
        }
        let ending = ["\n", " \r\n"][random.below(2)];
        let run = check(disks, lines.iter().flat_map(|line| [line, ending]).collect::<String>());
        let (code, start) = match (0..=right.len()).find(|&i| lines.get(i) != right.get(i)) {
            Some(index) => (1, format!("wrong at line {}:", index + 1)),
            None => (0, "right".into()),
        };
        assert!(run.exits(code).starts_with(&start), "round {round}");
    }
}

#[test]
fn endless_and_binary_output_is_a_wrong_answer() {
    for (start, line) in [("", 1), ("7\n1 3\n", 3), (SAMPLE.trim_end(), 8), (SAMPLE, 9)] {
        for byte in *b"\0\xff7 " {
            let output = start.as_bytes().chain(io::repeat(byte));
            assert_wrong(feed_from(&mut hanoi("check 3"), output), line, "", None);
        }
    }
    let blank_lines = SAMPLE.as_bytes().chain(io::repeat(b'\n'));
    assert_wrong(feed_from(&mut hanoi("check 3"), blank_lines), 9, "goes on", None);
    assert_wrong(check(3, fs::read(HANOI).unwrap()), 1, "count", None);
}

#[test]
fn a_fault_is_reported_while_the_pipe_is_open() {
    assert_wrong(type_into(&mut hanoi("check 3"), b"7\n1 3\n2 1\n"), 3, "empty peg", None);
}

#[test]
fn a_wrong_answer_keeps_its_code_on_a_closed_pipe() {
    feed(hanoi("check 3").stdout(closed_pipe()), "8\n").exits(1);
}

#[test]
fn files_are_judged_as_oj_passes_them() {
    let folder = scratch("check");
    fs::write(folder.join("in"), &encodings("\r\n3\r\n")[2]).unwrap();
    fs::write(folder.join("right"), SAMPLE).unwrap();
    fs::write(folder.join("wrong"), "seven\n").unwrap();
    let run = |paths| feed(hanoi(&format!("check --files {paths}")).current_dir(&folder), "");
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
        feed(&mut hanoi(arguments), SAMPLE).is_trouble(cause);
    }
    feed(hanoi("check 3").stdin(write_only("check")), "").is_trouble("cannot read the output");
}

#[test]
#[cfg(unix)]
fn a_terminal_is_shown_the_same_verdict() {
    let (screen, shown) = terminal();
    feed(hanoi("check 3").stdout(screen), "횟수: 7\n").exits(1);
    let shown = shown();
    assert!(shown.contains("'횟수: 7'"));
    assert_eq!(shown, check(3, "횟수: 7\n").exits(1));
}
