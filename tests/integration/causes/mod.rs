//! Each wrong output with the cause that it must get, or with none.

mod other_target;

use std::io::Read;

use crate::helpers::*;

#[track_caller]
fn assert_wrong_count(disks: usize, count: impl ToString, cause: Option<&str>) {
    assert_wrong(check(disks, count.to_string() + "\n"), 1, "the count is wrong", cause);
}

#[test]
fn floating_point_counts_are_recognised() {
    let cause = Some("floating-point");
    for (disks, count) in [
        (20, "1.04858e+06"),
        (100, "1.2676506002282294E30"),
        (64, "18446744073709552000"),
        (200, "inf"),
        (1024, "Infinity"),
        (2000, "1.14813e+602"),
    ] {
        assert_wrong_count(disks, count, cause);
    }
    for disks in 0..=100 {
        let count = 2f64.powi(disks as i32) - 1.0;
        assert_wrong_count(disks, format!("{count:.5e}"), cause);
        assert_wrong_count(disks, format!("{count:.6}"), cause);
    }
}

#[test]
fn a_power_of_two_is_blamed_on_a_double_only_where_one_rounds() {
    for disks in (0..=100).chain([5000]) {
        let given = causes(&disks.to_string(), &format!("{}\n", power(disks)));
        assert_eq!(given[0].contains("a float or a double"), disks > 24, "{disks}");
        assert!(given.iter().any(|cause| cause.contains("2^N: the -1 is missing")), "{disks}");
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
            i32::MIN.to_string(),
        ];
        let right = (power(disks as usize) - 1u8).to_string();
        let rounded = power(disks as usize).to_string();
        for count in counts.iter().filter(|count| ![&right, &rounded].contains(count)) {
            assert_wrong_count(disks as usize, count, Some("overflowed"));
        }
    }
}

#[test]
fn a_count_without_evidence_gets_no_cause() {
    for (disks, count) in [
        (3, "-1"),
        (3, "6"),
        (3, "07"),
        (3, "inf"),
        (3, "0.002"),
        (3, "17"),
        (3, "-7"),
        (3, "1.2"),
        (30, "2147483646"),
        (10, "1.023"),
        (20, "2147483647"),
        (40, "12345"),
        (63, "18446744073709551614"),
        (100, "1267650600228229401496703205374"),
        (2000, "0.5"),
        (2000, &"7".repeat(603)),
    ] {
        assert_wrong_count(disks, count, None);
    }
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

#[track_caller]
fn causes(arguments: &str, output: &str) -> Vec<String> {
    let verdict = hanoi(&format!("check {arguments}"), output).exits(1);
    causes_in(&verdict).into_iter().map(String::from).collect()
}

#[track_caller]
fn assert_causes(arguments: &str, output: &str, wanted: &[&str]) {
    let given = causes(arguments, output);
    let agree = given.iter().zip(wanted).all(|(given, wanted)| given.contains(wanted));
    assert!(agree && given.len() == wanted.len(), "check {arguments}: {given:?} for {wanted:?}");
}

#[test]
fn slips_of_arithmetic_are_named() {
    for (disks, count, wanted) in [
        (1, "2", &["the -1 is missing", "XOR"][..]),
        (4, "5", &["XOR"]),
        (4, "1", &["XOR"]),
        (21, "1048576", &["2^(N-1)"]),
        (31, "2147483646", &["saturated"]),
        (32, "4294967294", &["saturated"]),
        (63, "9223372036854775806", &["saturated"]),
        (64, "9223372036854775806", &["saturated"]),
        (64, "18446744073709551614", &["saturated"]),
        (64, "-9223372036854775808", &["overflowed"]),
        (5, "0", &["a counter is printed before"]),
        (3, "0", &["a counter is printed before", "XOR"]),
    ] {
        let moves = naive_moves(if disks <= 20 { disks } else { 0 }, 1, 3);
        assert_causes(&disks.to_string(), &format!("{count}\n{moves}"), wanted);
    }
    assert_causes("5", "0\n", &[]);
    assert_causes("5 --format {from}{to}", "32\n", &["the -1 is missing"]);
    assert_causes("3 --from 112 --to 221", "8\n", &[]);
}

type Respell = fn(&str) -> String;

/// Flags, and a way to spell each line of plain moves as they ask.
fn spellings() -> [(&'static str, Respell); 3] {
    fn respell(moves: &str, line: fn(char, char) -> String) -> String {
        let name = |line: &str, at: usize| char::from(line.as_bytes()[at] - b'1' + b'A');
        moves.lines().map(|each| line(name(each, 0), name(each, 2))).collect()
    }
    [
        ("", str::to_owned),
        (" --names A,B,C --format '{to} <- {from}'", |moves| {
            respell(moves, |from, to| format!("{to} <- {from}\r\n"))
        }),
        (" --names A,B,C --format '{from}에서 {to}로'", |moves| {
            respell(moves, |from, to| format!("{from}에서 {to}로\n"))
        }),
    ]
}

#[test]
fn text_around_the_answer_is_named_in_any_spelling() {
    for (flags, spell) in spellings() {
        let moves = spell(&naive_moves(3, 1, 3));
        let late = ["say --count last", "another buffer"];
        assert_causes(&format!("3{flags}"), &format!("{moves}7\n"), &late);
        for (count_flag, output, wanted) in [
            ("", format!("N? 7\n{moves}"), "a prompt"),
            ("", format!("Enter N:7\n{moves}"), "a prompt"),
            ("", format!("How many, from 1 to 20? 7\n{moves}"), "a prompt"),
            ("", format!("Disks:\n7\n{moves}"), "a prompt"),
            ("", format!("7\n{moves}7\n"), "printed twice"),
            ("", format!("7\n7\n{moves}"), "printed twice"),
            ("", format!("7\n{moves}None\n"), "result is printed"),
            ("", moves.clone(), "before the moves, unless --count"),
            (" --count none", format!("N? {moves}"), "a prompt"),
            (" --count none", format!("7\n{moves}"), "this is the count"),
            (" --count none", format!("{moves}7\n"), "this is the count"),
            (" --count last", format!("7\n{moves}"), "this is the count"),
            (" --count last", format!("{moves}8\n"), "the -1 is missing"),
            (" --count last", format!("{moves}Total: 7\n"), "a label"),
            (" --count only", format!("7\n{moves}"), "--count only"),
        ] {
            assert_causes(&format!("3{flags}{count_flag}"), &output, &[wanted]);
        }
    }
}

#[test]
fn a_count_that_is_never_printed_is_named_before_a_buffer() {
    let moves = naive_moves(3, 1, 3);
    assert_causes("3 --count last", &moves, &["the count is never printed", "not flushed"]);
    assert_causes("3 --count last --loose", &format!("{moves}Done\n"), &["never printed"]);
    assert_causes("3 --count last", &moves[..8], &["not flushed"]);
    assert!(!causes("3", "").concat().contains("never printed"));
}

#[test]
fn a_count_that_comes_through_another_buffer_is_late() {
    let mut output = naive_moves(11, 1, 3);
    output.insert_str(4096, "2047\n");
    assert_causes("11", &output, &["comes late"]);
}

#[test]
fn endless_moves_are_not_read_to_their_end() {
    struct Endless;
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            "1 3\n".repeat(1000).as_bytes().read(buffer)
        }
    }
    for arguments in ["check 3", "check 100", "check 100 --count first"] {
        assert_wrong(hanoi_on(arguments, Endless), 1, "count", Some("before the moves"));
    }
}

/// A recursion whose three calls list their pegs as `orders` say, right or wrong.
fn recursion(disks: usize, pegs: [u8; 3], call: usize, orders: [[usize; 3]; 3]) -> String {
    let pegs = orders[call].map(|place| pegs[place]);
    let inner = |call| if disks > 1 { recursion(disks - 1, pegs, call, orders) } else { "".into() };
    format!("{}{} {}\n{}", inner(1), pegs[0], pegs[1], inner(2))
}

#[test]
fn each_of_the_fifteen_wrong_orders_is_named_first() {
    let right = [[0, 1, 2], [0, 2, 1], [2, 1, 0]];
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let roles = ["the source", "the target", "the spare"];
    for disks in 2..=12 {
        for (call, name) in ["outer", "first recursive", "second recursive"].iter().enumerate() {
            for order in orders.into_iter().filter(|order| *order != right[call]) {
                let mut wrong = right;
                wrong[call] = order;
                let moves = recursion(disks, [1, 3, 2], 0, wrong);
                for (flags, spell) in &spellings()[..if disks < 6 { 3 } else { 1 }] {
                    let places = match (call, flags.is_empty()) {
                        (0, true) => ["peg 1", "peg 3", "peg 2"],
                        (0, false) => ["peg A", "peg C", "peg B"],
                        _ => roles,
                    };
                    let [actual, should] = [order, right[call]]
                        .map(|way| format!("from {} to {}", places[way[0]], places[way[1]]));
                    let wanted = format!(
                        "the {name} call sends the disks {actual}, but should send them {should}"
                    );
                    let output = format!("{}\n{}", (1 << disks) - 1, spell(&moves));
                    let given = causes(&format!("{disks}{flags}"), &output);
                    let is_parity = call == 0 && order == [0, 2, 1];
                    assert!(given[0].starts_with(&wanted), "{given:?}");
                    assert!(disks == 2 || given.len() == 1 + usize::from(is_parity), "{given:?}");
                }
            }
        }
    }
}

#[test]
fn the_base_case_and_the_printing_are_named_wherever_the_count_stands() {
    for disks in 2..=8 {
        let backwards = naive_moves(disks, 1, 3)
            .lines()
            .map(|line| line.chars().rev().collect::<String>() + "\n")
            .collect();
        for (moves, wanted) in [
            (naive_moves(disks + 1, 1, 3), "base case is one level too deep"),
            (naive_moves(disks - 1, 1, 3), "base case is one level too shallow"),
            (backwards, "the wrong way round"),
        ] {
            for count in [(1 << disks) - 1, moves.lines().count()] {
                for (flags, output) in [
                    ("", format!("{count}\n{moves}")),
                    (" --count last", format!("{moves}{count}\n")),
                    (" --count none", moves.clone()),
                    (" --loose", format!("Disks? {moves}That took {count}.\n")),
                ] {
                    let given = causes(&format!("{disks}{flags}"), &output);
                    assert!(given[0].contains(wanted) && given.len() == 1, "{given:?}");
                }
            }
        }
    }
    assert_causes(
        "3 --from 2 --to 1",
        &format!("7\n{}", naive_moves(3, 2, 3)),
        &["peg 2 to peg 3", "odd sizes end on peg 3"],
    );
}

#[test]
fn two_slips_with_one_output_are_both_named() {
    assert_causes("1", "1\n3 1\n", &["outer call", "wrong way round"]);
    assert_causes("1", "1\n", &["never called", "not flushed", "too shallow"]);
    assert_causes("1", "1 1 3\n", &["stand alone", "spelled in another way"]);
    let all_the_same = format!("7\n{}", "1 2\n".repeat(7));
    assert_causes("3", &all_the_same, &["the print ignores its pegs", "and the second recursive"]);
}

#[test]
fn three_wrong_calls_are_not_named_beside_one_slip() {
    for (line, wanted) in [
        ("{to} {from}", "the wrong way round"),
        ("{to} {spare}", "every level prints a move from the target to the spare"),
        ("{spare} {from}", "every level prints a move from the spare to the source"),
    ] {
        let listing = spell(&moves(4), line, "1,2,3", "\n");
        assert_causes("4", &format!("15\n{listing}\n"), &[wanted]);
    }
    assert_causes("2", "3\n1 2\n3 1\n2 3\n", &["the line between the calls prints"]);
}

#[test]
fn a_cause_that_rests_on_the_whole_output_sees_its_end() {
    let onto_peg_two = format!("7\n{}", naive_moves(3, 1, 2));
    assert_causes("3", &onto_peg_two, &["say --to 2", "odd sizes"]);
    assert_causes("3", &format!("{onto_peg_two}bye\n"), &["say --to 2"]);
    for output in [format!("{onto_peg_two}1 3\n"), onto_peg_two[..26].into()] {
        assert_causes("3", &output, &[]);
    }
}

#[test]
fn two_swapped_moves_get_no_cause() {
    // Any three moves are those of some recursion on two disks.
    for disks in 3..=5 {
        let answer = naive_answer(disks);
        let right: Vec<_> = answer.split_inclusive('\n').collect();
        for first in 1..right.len() {
            for second in (1..first).filter(|&second| right[second] != right[first]) {
                let mut lines = right.clone();
                lines.swap(first, second);
                assert_causes(&disks.to_string(), &lines.concat(), &[]);
            }
        }
    }
}

#[test]
fn moves_that_loose_reading_ignored_are_not_a_shallow_base_case() {
    let output = "top disk A to B\nmove A -> C\ntop disk B to C\n";
    assert_causes("2 --names A,B,C --format 'move {from} -> {to}' --loose", output, &[]);
}

#[test]
fn other_names_are_told_the_pegs() {
    // N is echoed, which only looks like 2^(N-1).
    assert_causes("2", "2\n3\n1 2\n1 3\n2 3\n", &["other text is printed"]);
    assert_causes("2", "3\n0 1\n", &["the pegs should be 1, 2 or 3"]);
    assert_causes("2 --names x,y,z", "3\n1 2\n", &["the pegs should be x, y or z"]);
}

#[test]
fn two_disks_show_every_call() {
    for (moves, first) in [
        (
            "1 3\n1 3\n1 3\n",
            "the first recursive call sends the disks from the source to the target",
        ),
        ("1 2\n2 3\n1 3\n", "printed after both calls"),
        ("1 3\n1 2\n2 3\n", "printed before both calls"),
    ] {
        let given = causes("2", &format!("3\n{moves}"));
        assert!(given[0].contains(first), "{given:?}");
    }
}

#[test]
fn positions_are_not_taken_for_moves() {
    for output in [
        "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n",
        "Step 1\n1: 2\n2: 1\n3:\nStep 2\n1:\n2: 1\n3: 2\nStep 3\n1:\n2:\n3: 1 2\n",
    ] {
        assert_causes("2", output, &["positions are printed"]);
    }
}

#[test]
fn half_the_power_is_named_whether_or_not_it_loses_a_digit() {
    for disks in (2..=50).chain([5000]) {
        assert_wrong_count(disks, power(disks - 1), Some("2^(N-1)"));
    }
}

#[test]
fn positions_of_a_wrong_route_are_positions_too() {
    type Show = fn(usize, &[Vec<usize>; 3]) -> String;
    let shows: [Show; 4] = [
        |_, piles| format!("{piles:?}\n").replace(", ", ""),
        |_, piles| format!("{piles:?}\n"),
        |_, [a, b, c]| format!("A: {a:?} B: {b:?} C: {c:?}\n"),
        |step, [a, b, c]| format!("Step {step}\n1: {a:?}\n2: {b:?}\n3: {c:?}\n"),
    ];
    for show in shows {
        for disks in 2..=5 {
            let positions = piles_after_each(disks, &moves_to(disks, 2));
            let output: String =
                (1..).zip(&positions).map(|(step, piles)| show(step, piles)).collect();
            assert_causes(&disks.to_string(), &output, &["positions are printed"]);
        }
    }
}

#[test]
fn moves_that_name_every_number_are_not_positions() {
    let with_spare = spell(&moves_to(3, 2), "{from} to {to} by {spare}", "1,2,3", "\n");
    assert_causes("3", &with_spare, &["spelled in another way", "say --to 2"]);
    assert_causes("3", &SAMPLE.replacen('7', "7n", 1), &["stand alone"]);
    let positions = piles_after_each(2, &moves_to(2, 2));
    let both = format!(
        "A > C\n{:?}\nA > B\n{:?}\nC > B\n{:?}\n",
        positions[0], positions[1], positions[2]
    );
    assert_causes("2", &both, &["spelled in another way", "say --to B"]);
}

#[test]
fn plain_moves_are_not_positions_although_their_numbers_fall_into_groups() {
    let verdict = check(3, "1 3\n2 3\n1 2\n3 1\n2 1\n3 2\n1 3\n").exits(1);
    assert!(!verdict.contains("positions"), "{verdict}");
}

#[test]
fn a_long_list_of_positions_is_known_by_its_start() {
    let positions = piles_after_each(11, &moves(11));
    let output: String = positions.iter().map(|piles| format!("{piles:?}\n")).collect();
    assert!(check(11, output).exits(1).contains("positions are printed"));
}

#[test]
fn a_counter_that_every_call_prints_was_not_printed_too_soon() {
    assert_causes("2", "0\n1 2\n0\n1\n1 3\n0\n2 3\n0\n1\n1\n", &[]);
}

#[test]
fn line_ends_are_named_only_where_one_is_missing() {
    assert_eq!(causes("1", "1n\n1 3\n").concat().matches("line").count(), 0);
    assert_causes("1", "1n\n1 3\n", &["nothing stuck to it"]);
    let run_together = causes("1 --names A,B,C --format {from}>{to}", "1A>C\n").concat();
    assert!(run_together.contains("LF") && !run_together.contains("stuck"), "{run_together}");
}

#[test]
fn a_count_with_no_move_may_come_from_a_recursion_that_runs() {
    assert!(causes("3", "7\n")[0].ends_with("is never called, or prints nothing"));
}

#[test]
fn the_answer_for_another_size_is_called_so() {
    for (disks, output, wanted) in [
        ("4", naive_answer(3), " (this is the answer for 3 disks)"),
        ("2", naive_answer(3), " (this is the answer for 3 disks)"),
        ("2", naive_answer(1), " (this is the answer for 1 disk)"),
        ("2", format!("3\n{}", naive_moves(3, 1, 3)), " (these are the moves for 3 disks)"),
        ("1", "1\n".to_owned(), "move disk 1 too"),
        ("2", "3\n1 2\n2 3\n".to_owned(), "between the calls too"),
    ] {
        let given = causes(disks, &output);
        assert!(given.iter().any(|cause| cause.ends_with(wanted)), "{given:?}");
    }
}

#[test]
fn arithmetic_is_not_blamed_where_the_right_count_stands_beside_the_one_that_was_read() {
    let flags = "2 --format '{from} {to}' --loose --count last";
    for (end, is_blamed) in [
        ("It took 3 moves to move 2 disks", false),
        ("Moves: 3. Disks: 2.", false),
        ("Moves: 3\nDisks: 2", false),
        ("Moves: 2", true),
        ("After 0.3 s and 13 calls, moves: 2", true),
    ] {
        let given = causes(flags, &format!("1: 1 2\n2: 1 3\n3: 2 3\n{end}\n"));
        assert_eq!(given.concat().contains("2^(N-1)"), is_blamed, "{end}: {given:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_size_that_only_looks_like_the_right_count_costs_no_cause() {
    let script = "echo For $n disks: $((1 << n))";
    let verdict = judge(&format!("9 --loose --count only {PATIENT}"), script).exits(1);
    assert!(verdict.contains("the -1 is missing"), "{verdict}");
}

#[test]
#[cfg(unix)]
fn a_part_that_is_missing_or_unwanted_is_not_called_misplaced() {
    for (flags, printed, wanted) in [
        ("", "1 3", "the count is missing"),
        ("", "1", "only a count is printed"),
        (" --count only", r"1 3\n1", "only the count is wanted"),
    ] {
        let script = format!(r"[ $n = 1 ] && printf '{printed}\n' || {{ echo oops; exit 1; }}");
        let verdict = judge(&format!("1 {PATIENT}{flags}"), &script).exits(1);
        assert!(matches!(causes_in(&verdict)[..], [only] if only.contains(wanted)), "{verdict}");
    }
}
