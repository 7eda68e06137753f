//! The sizes that the line asks for, also of a program that does not read N.

use super::*;

#[test]
#[cfg(unix)]
fn a_line_that_asks_for_moves_stops_where_they_are_listed() {
    for (sizes, puzzle, spelling, wanted) in [
        ("100", "", "--count first", "20"),
        ("3..100", "", "--names A,B,C", "3..20"),
        ("9", "", "--names A,B,C", "9"),
        ("100", "--rule adjacent", "--names A,B,C", "12"),
        ("100", "--rule cyclic", "--names A,B,C", "13"),
        ("100", "--pegs 4", "--names A,B,C,D", "20"),
        ("100", "", "--count only", "100"),
    ] {
        let script = format!("read n; printf N?; hanoi moves $n {puzzle} {spelling}");
        let verdict = verdict_on_script(&format!("{sizes} {puzzle}"), &script);
        assert!(
            line_to_try(&verdict).unwrap().starts_with(&format!("test {wanted} ")),
            "{verdict}"
        );
        let words = if spelling == "--count only" { "wants none" } else { "mend the program" };
        assert!(verdict.contains(&format!("{words}\ntry: ")), "{verdict}");
    }
    let verdict =
        verdict_on_script("30..40 --pegs 4", "read n; hanoi moves $n --pegs 4 --names A,B,C,D");
    assert!(
        verdict.ends_with("\nflags that read it: --pegs 4 --names A,B,C,D --loose\n"),
        "{verdict}"
    );
}

#[test]
fn moves_above_20_disks_are_judged_by_their_line() {
    let output = "2097151\nA C\nA B\nC B\nA C\nB A\nB C\nA C\n";
    let verdict = hanoi("check 21 --loose", output).exits(1);
    assert_eq!(line_to_try(&verdict), Some("check 21 --names A,B,C --count first"));
}

#[test]
#[cfg(unix)]
fn a_program_that_ignores_n_is_checked_at_its_own_size() {
    for disks in [1, 3, 4, 7] {
        let names = if disks == 1 { "--count first" } else { "--names A,B,C" };
        let (verdict, pasted) =
            paste("fixed", "9", &format!("read n && hanoi moves {disks} {names}"));
        assert!(verdict.contains(&format!("does not read N: it always solves N = {disks}\n")));
        assert!(pasted.passes().starts_with(&format!("right for N = {disks} to {disks};")));
    }
}

#[test]
#[cfg(unix)]
fn a_program_that_always_solves_the_first_size_is_checked_at_that_size_alone() {
    let (verdict, pasted) = paste("fixed-first", "3..9", "hanoi moves 3 --names A,B,C");
    assert!(verdict.contains("does not read N"), "{verdict}");
    assert!(pasted.passes().starts_with("right for N = 3 to 3;"));
}

#[test]
#[cfg(unix)]
fn a_program_that_picks_its_own_size_gets_a_true_line() {
    let verdict =
        verdict_on_outputs("own-size", |disks| sentences(&moves(if disks == 1 { 3 } else { 2 })));
    assert!(line_to_try(&verdict).unwrap().contains(&format!("'{SENTENCE}' --names A,B,C")));
}

#[test]
#[cfg(unix)]
fn a_fixed_sentence_with_two_numbers_is_not_the_move_of_one_disk() {
    let script = "hanoi test 3 -- echo 'Move 1 disk at a time, on 3 pegs.'";
    let verdict = shell(&scratch("fixed-sentence"), script).exits(1);
    assert!(verdict.contains("two sizes gave the same output"), "{verdict}");
    assert_eq!(line_to_try(&verdict), None);
}
