//! `check`: each harmless variation, and each fault with its line and its reason.

use std::io::{self, Read};

use crate::helpers::*;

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
            right.replace(' ', "\r\x0c"),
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
likely cause: the outer call sends the disks from peg 1 to peg 2, but should send them from peg 1 to peg 3 (if that is meant, say --to 2)
likely cause: even sizes end on peg 2, a parity slip: swap the target and the spare when N is even
before that move:
  |      |      |
 [1]     |      |
[=2=]    |      |
--+------+------+--
  1      2      3
";
    assert_eq!(check(2, "3\n1 3\n1 2\n3 2\n").exits(1), expected);
    assert_eq!(check(2, "3\nhello\n").exits(1).lines().count(), 4);
    assert_eq!(check(13, "8191\n2 1\n").exits(1).lines().count(), 3);
}

#[test]
fn wrong_moves_are_told_apart() {
    for (output, line, reason) in [
        ("3\n1 2\n1 2\n", 3, "move 2 is a larger disk on a smaller one: it puts disk 2 on disk 1"),
        ("3\n2 3\n1 2\n", 2, "move 1 is from an empty peg: peg 2 is empty"),
        ("3\n1 2\n2 3\n2 3\n1 2\n", 3, "move 2 is legal but not on the shortest way"),
        ("3\n1 3\n1 2\n", 2, "move 1 is legal"),
        ("\n3\r\n\r\n1 2\n \n\n1 1\n", 7, "move 2 is from peg 1 to itself"),
        ("3\n12\n", 2, "unreadable"),
        ("3\n1 22\n", 2, "unreadable"),
        ("3\n1 4\n", 2, "unreadable"),
        ("3\n1 2\n0 2\n", 3, "unreadable"),
        ("3\n1 2\n1\n", 3, "unreadable"),
        ("3\n1\x1b[2J\n", 2, "unreadable"),
        ("3\n1 2\n1 3\n2 3\n\n1 3\n", 6, "goes on after the answer"),
    ] {
        for output in encodings(output) {
            assert_wrong(check(2, output), line, reason, None);
        }
    }
}

#[test]
fn a_difference_hidden_in_a_long_count_is_located() {
    let count = power(1000) - 1u8 + BigUint::from(10u8).pow(102);
    assert_wrong(check(1000, count.to_string()), 1, "wrong from digit 200", None);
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
        let output: String = lines.iter().flat_map(|line| [line, ending]).collect();
        let start = match (0..=right.len()).find(|&i| lines.get(i) != right.get(i)) {
            Some(index) => format!("wrong at line {}:", index + 1),
            None => "right".into(),
        };
        assert!(
            bare_verdict(&format!("check {disks}"), output).starts_with(&start),
            "round {round}"
        );
    }
}

#[test]
fn endless_and_binary_output_is_a_wrong_answer() {
    for (start, line) in [("", 1), ("7\n1 3\n", 3), (SAMPLE.trim_end(), 8), (SAMPLE, 9)] {
        for byte in *b"\0\xff7 " {
            let output = start.as_bytes().chain(io::repeat(byte));
            assert_wrong(hanoi_on("check 3", output), line, "", None);
        }
    }
    let blank_lines = SAMPLE.as_bytes().chain(io::repeat(b'\n'));
    assert_wrong(hanoi_on("check 3", blank_lines), 9, "goes on", None);
}

#[test]
fn the_end_of_the_output_is_named() {
    let missing = check(2, "3\n1 2\n").exits(1);
    assert!(missing.contains("\nfound:    the end of the output\nexpected: '1 3'\n"), "{missing}");
    let extra = check(1, "1\n1 3\nbye\n").exits(1);
    assert!(extra.contains("\nfound:    'bye'\nexpected: the end of the output\n"), "{extra}");
}

#[test]
fn a_line_and_the_blank_lines_before_it_hold_one_mebibyte() {
    for padding in [" ", "\n"] {
        let output = |size: usize| format!("1\n{}1 3\n", padding.repeat(size - 4));
        check(1, output(1 << 20)).exits(0);
        assert!(check(1, output((1 << 20) + 1)).exits(1).contains("found:    over 1 MiB"));
    }
}

#[test]
fn either_of_two_tied_routes_is_right() {
    let check = |output| hanoi("check 2 --from 12 --to 21", output);
    check("3\n1 3\n2 1\n3 2\n").exits(0);
    check("3\n2 3\n1 2\n3 1\n").exits(0);
    assert!(check("3\n1 2\n").exits(1).contains("expected: '1 3' or '2 3'\n"));
}

#[test]
fn a_wrong_move_is_the_first_that_is_on_no_shortest_route() {
    let mut random = Random(7);
    let mut outcomes = [0; 2];
    for round in 0..3000 {
        let disks = 1 + round % 4;
        let [start, goal] = [(); 2].map(|()| Vec::from_iter((0..disks).map(|_| random.below(3))));
        let distances = search(&goal, 3, |_, _| true);
        let (mut position, mut output, mut wrong_line) = (start.clone(), String::new(), None);
        for line in 1..=distances[&start] {
            // Mostly downhill, so that long routes are reached too.
            let mut moves = legal_moves(&position, 3, |_, _| true);
            if random.below(8) > 0 {
                moves.retain(|(_, _, next)| distances[next] < distances[&position]);
            }
            let (from, to, next) = moves.swap_remove(random.below(moves.len()));
            output += &format!("{} {}\n", from + 1, to + 1);
            if distances[&next] >= distances[&position] {
                wrong_line = Some(line);
                break;
            }
            position = next;
        }
        let [from, to] = [&start, &goal].map(|pegs| digits(pegs));
        let arguments = format!("check {disks} --from {from} --to {to} --count none");
        let start = match wrong_line {
            Some(line) => format!("wrong at line {line}: move {line} is legal"),
            None => "right".into(),
        };
        assert!(bare_verdict(&arguments, &output).starts_with(&start), "round {round}");
        outcomes[usize::from(wrong_line.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&rounds| rounds > 500), "{outcomes:?}");
}
