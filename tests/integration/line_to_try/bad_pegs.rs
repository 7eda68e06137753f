//! A move with a peg that does not exist is a bug, and is neither a prompt nor another spelling.

use super::*;

#[test]
fn it_gets_the_verdict_and_no_more() {
    for (arguments, output) in [
        ("2", "3/1 -1/1 3/-1 3"),
        ("2", "3/1 2/1 13/2 3"),
        ("2", "3/1 2/1 4/2 3"),
        ("2", "3/32767 2/1 3/2 3"),
        ("2", "3/1 2/1 -1/1 3/2 3"),
        ("2", "1 -1/1 3/-1 3"),
        ("3", "7/1 3/1 -1/3 -1/1 3/-1 1/-1 3/1 3/Done"),
        ("1", "1/-1 3"),
        ("2 --format {from}-{to}", "3/1-2/1-10/2-3"),
        ("2 --names A,B,C", "3/A @/A C/@ C"),
        ("2 --names A,B,C --format '{from} to {to}' --count last", "A to \0/A to C/\0 to C/3"),
    ] {
        let verdict = verdict(arguments, output);
        assert_eq!(verdict.lines().count(), 3, "{verdict}");
    }
}

#[test]
fn it_is_found_in_a_long_output_too() {
    let listing = spell(&moves(17), "{from} {to}", "-1,2,3", "/");
    assert_eq!(verdict("17", &format!("131071/{listing}")).lines().count(), 3);
}

#[test]
fn a_heading_or_a_rule_beside_all_the_moves_is_still_other_text() {
    for disks in [10, 17] {
        let output = format!("{disks} 3/{}", naive_answer(disks));
        assert_flags(&disks.to_string(), &output, "--loose --count first");
    }
    let typed = "--format '{from}{to}' --names A,B,C";
    assert_line(typed, "3/AB/--/AC/--/BC", &format!("{typed} --loose --count first"), 0);
}

#[test]
fn a_prompt_before_it_is_still_named() {
    assert!(verdict("2", "Disks? 3/1 -1/1 3/-1 3").contains("a prompt"));
}

#[test]
fn with_no_move_beside_it_it_may_be_another_spelling() {
    assert!(verdict("2", "3/1 29").contains("another spelling"));
}

#[test]
#[cfg(unix)]
fn it_is_no_prompt_in_the_extra_run_either() {
    let with_bad_spare = |disks| spell(&moves(disks), "{from} {to}", "1,-1,3", "\n");
    let verdict = verdict_on_outputs("bad-spare", with_bad_spare);
    assert!(!verdict.contains("prompt") && line_to_try(&verdict).is_none(), "{verdict}");
}
