//! What a failure under `--loose` says of how it read the output, and the causes that it omits.

use std::io::{self, Read};

use crate::helpers::*;

const SENTENCE: &str = "Move disk {disk} from {from} to {to}";
const SENTENCES: &str = "--loose --names A,B,C --format 'Move disk {disk} from {from} to {to}'";

/// In `output`, a slash is a line end.
fn verdict(arguments: &str, output: &str) -> String {
    hanoi(&format!("check {arguments}"), output.replace('/', "\n")).exits(1)
}

/// The lines between `expected:` and the advice.
fn account(verdict: &str) -> Vec<&str> {
    let is_entry = |line: &&str| line.starts_with("skipped") || line.contains(" was read from ");
    verdict.lines().skip(3).take_while(is_entry).collect()
}

#[test]
fn a_failure_quotes_the_latest_skipped_lines_and_the_lines_that_were_read() {
    for (arguments, output, wanted) in [
        ("2", "Hi/1 2/1 4/2 3/x/", &["skipped on line 3: '1 4'"][..]),
        ("2", "1 2/1 3/2 x", &["skipped on line 3: '2 x'"]),
        (
            "2",
            "1 2/--/1 x/--/2 3/",
            &["skipped on line 2: '--'", "skipped on line 3: '1 x'", "skipped on line 4: '--'"],
        ),
        ("2", "1 2//2 3/", &[]),
        (
            "2 --names A,B,C",
            "Pegs: A B C/A B/A C/B C/",
            &["move 1 was read from line 1: 'Pegs: A B C'"],
        ),
        ("2", "From 1 2/1 2/1 3/2 3/", &["move 1 was read from line 1: 'From 1 2'"]),
        (
            "2",
            "Hi/a: 1 2/b: 2 3!/",
            &[
                "skipped on line 1: 'Hi'",
                "move 1 was read from line 2: 'a: 1 2'",
                "move 2 was read from line 3: 'b: 2 3!'",
            ],
        ),
        (
            "2",
            "a: 1 2/b: ?/2 3/",
            &["move 1 was read from line 1: 'a: 1 2'", "skipped on line 2: 'b: ?'"],
        ),
        (
            "1",
            "1 3/Done/Took 1 3 times/",
            &["skipped on line 2: 'Done'", "move 2 was read from line 3: 'Took 1 3 times'"],
        ),
        ("1 --pegs 4", "go 1 2/", &["move 1 was read from line 1: 'go 1 2'"]),
        (
            "1 --count first",
            "Hi/Enter disk count (1-10): 1 3/",
            &[
                "skipped on line 1: 'Hi'",
                "the count was read from line 2: 'Enter disk count (1-10): 1 3'",
            ],
        ),
        (
            "1 --count first",
            "Hi/go 1 3/",
            &["skipped on line 1: 'Hi'", "move 1 was read from line 2: 'go 1 3'"],
        ),
        ("1 --count last", "1 3/Total: one/", &["skipped on line 2: 'Total: one'"]),
        ("1 --count last", "1 3/1/3 1/", &["skipped on line 2: '1'"]),
        (
            "2 --count only",
            "3/for 2 disks/",
            &["skipped on line 1: '3'", "the count was read from line 2: 'for 2 disks'"],
        ),
        ("2 --count only", "4/", &[]),
        ("2 --count last", "1 2/1 3/Total: 3/", &["the count was read from line 3: 'Total: 3'"]),
        ("2 --count last", "1 2/1 3/3/", &["the count was read from line 3: '3'"]),
        (
            "2 --count last",
            "1 2/1 3 2 x/3/",
            &["skipped on line 2: '2 x'", "the count was read from line 3: '3'"],
        ),
        (
            "2",
            "1 2, 1 4, 2 3/",
            &["skipped on line 1: ', 1 4,'", "move 2 was read from line 1: '1 2, 1 4, 2 3'"],
        ),
        ("2", "1 2 1 4/2 3/", &["move 1 was read from line 1: '1 2 1 4'"]),
        ("2", "go 1 2/1 3/3 2 now/", &["move 3 was read from line 3: '3 2 now'"]),
    ] {
        let verdict = verdict(&format!("{arguments} --loose"), output);
        assert_eq!(account(&verdict), wanted, "{verdict}");
    }
    assert!(account(&verdict("2 --count none", "1 2/x/2 3/")).is_empty());
}

#[test]
fn a_move_in_a_long_list_is_shown_with_its_neighbours() {
    let mut spoiled = moves(14);
    spoiled.remove(9000);
    let list = spell(&spoiled, "({from}→{to})", "A,B,C", " ");
    let verdict = verdict("14 --loose --names A,B,C --format {from}→{to}", &list);
    let [line] = account(&verdict)[..] else { panic!("{verdict}") };
    let line = line.strip_prefix("move 9001 was read from line 1: '...").unwrap();
    let line = line.strip_suffix("...'").unwrap();
    assert!(line.contains(&spell(&spoiled[8992..9008].to_vec(), "({from}→{to})", "A,B,C", " ")));
    assert_eq!(line.chars().count(), 123);
}

#[test]
fn the_account_is_the_same_however_the_output_arrives() {
    struct InPieces(io::Cursor<String>, usize);
    impl Read for InPieces {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }
    let mut lines: Vec<_> =
        spell(&moves(8), "원반: {from} {to}", "A,B,C", "\n").lines().map(String::from).collect();
    lines.insert(10, "early".into());
    lines.insert(20, "<\x1b>".into());
    lines[200] = "원반: A A.".into();
    let wanted = [
        r"skipped on line 21: '<\u{1b}>'".to_owned(),
        format!("move 198 was read from line 200: '{}'", lines[199]),
        "move 199 was read from line 201: '원반: A A.'".to_owned(),
    ];
    for size in [1, 2, 7, 600, 4096] {
        let output = InPieces(io::Cursor::new(lines.join("\n")), size);
        let verdict = hanoi_on("check 8 --loose --names A,B,C", output).exits(1);
        assert_eq!(account(&verdict), wanted);
    }
}

/// Whether the move at an index, of so many disks, is one that a slip leaves out.
type IsLeftOut = fn(usize, usize) -> bool;

#[test]
fn moves_are_said_to_be_left_out_only_if_no_skipped_line_stands_in_their_places() {
    let slips: [(&str, IsLeftOut); 5] = [
        ("only the base case prints", |index, _| index % 2 == 1),
        ("one level too shallow", |index, _| index % 2 == 0),
        ("first recursive call is missing", |index, disks| {
            !((1 << disks) - 1 - index).is_power_of_two()
        }),
        ("second recursive call is missing", |index, _| !(index + 1).is_power_of_two()),
        ("stopped early", |index, _| index >= 2),
    ];
    for (cause, is_left_out) in slips {
        for disks in 2..=5 {
            let right = spell(&moves(disks), SENTENCE, "A,B,C", "\n");
            let causes = |stand_in: &str, between: &str| {
                let lines = right.lines().enumerate();
                let lines = lines
                    .map(|(index, line)| if is_left_out(index, disks) { stand_in } else { line });
                let output = Vec::from_iter(lines).join(between) + "\n";
                causes_in(&verdict(&format!("{disks} {SENTENCES}"), &output)).join("\n")
            };
            assert!(causes("", "\n").contains(cause), "{cause} at {disks}");
            for stand_in in ["Move disk 2 from 65 to 67", "Move disk {n} from {s} to {d}", "?"] {
                assert!(!causes(stand_in, "\n").contains(cause), "{cause} at {disks}");
            }
            if cause.contains("base case prints") {
                assert!(causes("", ", ").contains(cause));
                assert!(!causes("65 to 67", ", ").contains(cause));
            }
        }
    }
}

#[test]
fn text_beside_a_move_may_be_another_move_unless_every_move_has_such_text() {
    for (output, is_named) in [
        ("1 2 1 4/2 3/", false),
        ("1 2/1 4 2 3/", false),
        ("Disks? 1 2 1 4/2 3/", false),
        ("Step a: 1 2/Step b: 2 3/", true),
        ("1 2 (small)/2 3 (small)/", true),
        ("Disks? 1 2./2 3./", true),
    ] {
        let verdict = verdict("2 --loose", output);
        assert_eq!(verdict.contains("only the base case prints"), is_named, "{verdict}");
    }
    assert!(verdict("2 --loose", "Disks? 1 3/2 3/").contains("first recursive call is missing"));
}

#[test]
fn the_counts_line_is_no_garbled_move() {
    for (place, output, cause) in [
        ("last", "1 2/1 3/Total: 3/", "the second recursive call is missing"),
        ("last", "1 2/1 3/Total: 2/", "the second recursive call is missing"),
        ("first", "Total: 3/1 3/2 3/", "the first recursive call is missing"),
        ("first", "3 go 1 2/go 2 3/", "only the base case prints"),
        ("last", "1 2 ok/2 3 ok, total 3/", "only the base case prints"),
        ("none", "3/1 3/2 3/", "the first recursive call is missing"),
    ] {
        let verdict = verdict(&format!("2 --loose --count {place}"), output);
        assert!(matches!(causes_in(&verdict)[..], [only] if only.contains(cause)), "{verdict}");
    }
    assert!(causes_in(&verdict("2 --loose --count last", "1 2/1 3/2 x/Total: 3/")).is_empty());
}

#[test]
fn a_count_with_no_move_is_read_only_where_it_comes_first() {
    assert!(verdict("2 --loose --count first", "Total: 3/Bye/").contains("move 1 is missing"));
    assert!(verdict("2 --loose --count last", "Total: 3/Bye/").contains("no move is found"));
}

#[test]
fn moves_behind_a_prompt_lack_only_the_count() {
    for (output, cause) in [
        ("Enter n:/1 2/1 3/2 3/", "the count is missing"),
        ("Enter n: 1 2, 1 3, 2 3/", "the count is missing"),
        ("Enter n:/1 2/1 3/2 3/3/", "say --count last"),
    ] {
        let verdict = verdict("2 --loose --count first", output);
        assert!(causes_in(&verdict)[0].contains(cause), "{verdict}");
        assert!(!verdict.contains("another spelling"), "{verdict}");
    }
}

#[test]
fn text_in_other_places_costs_no_cause() {
    let banner = "Hanoi: move all disks from A to C/";
    let only_base: Moves = moves(2).into_iter().step_by(2).collect();
    for (wrong, cause) in [(moves_to(2, 2), "the outer call"), (only_base, "only the base case")] {
        let output = format!("{banner}{}/Done/", spell(&wrong, SENTENCE, "A,B,C", "/"));
        let verdict = verdict(&format!("2 {SENTENCES}"), &output);
        assert!(causes_in(&verdict)[0].contains(cause), "{verdict}");
    }
    let cut_in_a_move = &naive_moves(10, 1, 3)[..2049];
    for (arguments, output, cause) in [
        ("2 --count first", "3/1 3/2 3/", "first recursive call is missing"),
        ("2 --count first", "Total: 3/", "not flushed"),
        ("2 --count last", "1 2 (disk 1)/1 3 (disk 2)/", "not flushed"),
        ("10", cut_in_a_move, "not flushed"),
    ] {
        let verdict = verdict(&format!("{arguments} --loose"), output);
        assert!(verdict.contains(cause), "{verdict}");
    }
    assert!(!verdict("2 --loose --count first", "3/1 2/1 3/x 3/").contains("not flushed"));
}

#[test]
fn a_right_count_on_the_first_moves_line_is_the_count() {
    for (route, output) in [
        ("--from 113 --to 233", "3\nMoves 2: 1 2, 1 3"),
        ("--from 113 --to 233", "7\nMoves 2: 1 2, 1 3"),
        ("--from 133 --to 233", "3\nMoves 1: 1 2"),
    ] {
        hanoi(&format!("check 3 {route} --loose --count first"), output).exits(0);
    }
    verdict("3 --from 133 --to 233 --loose --count first", "2/Step 1: 1 2");
}
