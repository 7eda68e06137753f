//! `count`, `moves`, `state` and `draw`.

use crate::helpers::*;

#[test]
fn known_routes() {
    for (arguments, expected) in [
        ("count 3 --from 112 --to 221", "5\n"),
        ("moves 3 --from 112 --to 221 --disks", "3 2 3\n1 1 3\n2 1 2\n1 3 2\n3 3 1\n"),
        ("count 3 --from 111 --to 111", "0\n"),
        ("moves 3 --from 111 --to 111", ""),
        ("count 3 --from 111 --to 333", "7\n"),
        ("state 3 --after 4", "223\n"),
        ("state 3 --after 0", "111\n"),
        ("state 3 --after 007", "333\n"),
        ("count 3 --from 223", "3\n"),
        ("state 0 --after 0", "\n"),
        ("count 0 --from=", "0\n"),
        ("moves 3 --skip 7", ""),
        ("moves 3 --limit 0", ""),
        ("moves 3 --skip 5 --limit 340282366920938463463374607431768211456", "2 3\n1 3\n"),
    ] {
        assert_eq!(output(arguments), expected, "{arguments}");
    }
}

#[test]
fn moves_go_past_the_judges_limit() {
    assert!(output("moves 21 --from 2 --to 1") == naive_moves(21, 2, 1));
}

#[test]
fn huge_routes_are_answered_from_the_middle() {
    let half = BigUint::from(1u8) << 99_999;
    let moves = output(&format!("moves 100000 --disks --limit 2 --skip {}", &half - 1u8));
    assert_eq!(moves, "100000 1 3\n1 2 3\n");
    assert!(output(&format!("state 100000 --after {half}")) == "2".repeat(99_999) + "3\n");
    assert_eq!(output("moves 1000000 --limit 3"), "1 2\n1 3\n2 3\n");
}

#[test]
fn bad_routes_say_what_was_expected() {
    for (arguments, cause) in [
        ("count", "<N>"),
        ("count -1", "one whole number from 0 to 1000000"),
        ("count 1000001", "at most 1000000"),
        ("count 3 --from 12", "--from: expected one peg for each disk (N = 3) or one for all"),
        ("count 3 --to=", "found 0"),
        ("count 3 --to 103", "--to: expected peg 1, 2 or 3, found '0' at character 2"),
        ("count 3 --to 1\n1", r"found '\n'"),
        ("state 3", "--after <K>"),
        ("state 3 --after 8", "length is 7"),
        ("moves 3 --skip 8", "length is 7"),
        ("draw 3 --skip 8", "length is 7"),
        (&format!("moves 1000 --skip {}", "9".repeat(400)), "069375 (302 digits)"),
        ("moves 5 --skip 1_0", "digits only"),
        ("moves 5 --skip -1", "digits only"),
        ("moves 5 --limit +1", "digits only"),
        ("moves 5 --limit=", "digits only"),
        ("state 5 --after 1e1", "digits only"),
        ("draw 13", "at most 12 disks"),
        ("draw 3 --delay soon", "--delay <MS>"),
    ] {
        hanoi(arguments, "").is_trouble(cause);
    }
}

#[test]
fn draw_captions_each_picture() {
    let expected = "\
After move 1 of 3
  |      |      |
  |      |      |
[=2=]   [1]     |
--+------+------+--
  1      2      3

Move 2 of 3: disk 2 from peg 1 to peg 3
  |      |      |
  |      |      |
  |     [1]   [=2=]
--+------+------+--
  1      2      3
";
    assert_eq!(output("draw 2 --skip 1 --limit 1"), expected);
    assert_eq!(output("draw 2 --skip 1 --limit 1 --delay 1"), expected);
}

#[test]
fn every_drawing_is_whole_and_fits_a_terminal() {
    for disks in 0..=12 {
        let text = output(&format!("draw {disks}"));
        assert!(text.starts_with("Start"));
        assert_eq!(text.split("\n\n").count(), 1 << disks);
        for frame in text.split("\n\n") {
            assert_eq!(frame.matches('[').count(), disks);
            assert!(frame.lines().count() < 24);
            assert!(frame.lines().all(|line| line.len() < 80 && !line.ends_with(' ')));
        }
    }
}

#[test]
fn a_delay_pauses_between_pictures() {
    // A sleep is never short, so a slow machine cannot fail this.
    let start = std::time::Instant::now();
    output("draw 2 --delay 50");
    assert!(start.elapsed().as_millis() >= 3 * 50);
}

#[test]
#[cfg(unix)]
fn a_terminal_plays_in_place_only_with_a_delay() {
    for (arguments, rewinds) in [("draw 2 --delay 0", 3), ("draw 2", 0)] {
        let (screen, shown) = terminal();
        feed(binary(arguments).stdout(screen), "").exits(0);
        let shown = shown();
        assert_eq!(shown.matches("\x1b[6A").count(), rewinds, "{shown}");
        assert!(shown.contains("Move 3 of 3"));
    }
}
