//! What the user typed is not undone by the line.

use super::*;

#[test]
fn a_check_that_was_typed_is_never_dropped() {
    let from_zero = "0: A>B/1: A>C/0: B>C";
    assert_line("--disks", from_zero, "--format '{disk}: {from}>{to}' --names A,B,C --loose", 1);
    let flags = "--format '{from}>{to}' --names A,B,C --count last";
    assert_line("--count last", "A>B/A>C/B>C", flags, 1);
    for (typed, output) in [
        ("--disks", "3\nA B\nA C\nB C\n"),
        ("--disks", "3\n"),
        ("--count first", "1 2\n1 3\n2 3\n"),
        ("--count last", "Total: 3\n"),
        ("--count only", "A>B\nA>C\nB>C\n"),
    ] {
        assert_eq!(offered(&format!("2 {typed}"), output), None, "{typed}");
    }
}

const ARROWS: &str = "2 --names A,B,C --format {from}->{to}";

#[track_caller]
fn assert_no_other_spelling(arguments: &str, output: &str) {
    let verdict = verdict(arguments, output);
    assert_eq!(line_to_try(&verdict), None, "{verdict}");
    assert!(!verdict.contains("another way") && !verdict.contains("another spelling"), "{verdict}");
}

#[test]
fn pegs_that_the_typed_flags_read_are_not_reordered() {
    for (typed, output) in [
        ("--names T1,T3,T2 --format {from}->{to} --loose", "T1->T2/T1->T3/T2->T3"),
        ("--names T1,T3,T2 --format {from}->{to}", "N? T1->T2/T1->T3/T2->T3"),
        ("--names 1,3,2 --loose", "go 1 2/go 1 3/go 2 3"),
        ("--names A,C,B --format 'Peg{from} Peg{to}' --loose", "PegA PegB/PegA PegC/PegB PegC"),
        ("--names A,B,C --format {to}->{from} --loose", "A->B/A->C/B->C"),
    ] {
        assert_no_other_spelling(&format!("2 {typed}"), output);
    }
}

#[test]
fn a_move_that_the_typed_flags_read_is_not_dropped() {
    for output in [
        "A->B ok/a long remark/A->C ok/A->C/B->C ok",
        "A->B ok/A->C ok/A->C again/B->C ok",
        "B->A/go A->B/go A->C/go B->C",
        "go A->B/go A->C/go B->C/C->A",
    ] {
        assert_no_other_spelling(&format!("{ARROWS} --loose"), output);
        assert_no_other_spelling(ARROWS, output);
    }
    assert_no_other_spelling("2 --loose", "go 1 2/go 1 3/1 3/go 2 3");
}

#[test]
fn other_text_that_the_typed_flags_take_for_a_move_is_still_left_out() {
    let loose_arrows = format!("{ARROWS} --loose");
    let touching = format!("31/{}", spell(&moves(5), "go {from}{to}", "1,2,3", "/"));
    for (arguments, output) in [
        (&*loose_arrows, "The task is A->C/go A->B/go A->C/go B->C"),
        (&loose_arrows, "go A->B/go A->C/go B->C/All went A->C"),
        ("2 --names A,B,C --loose", "go A B/A B C/go A C/A B C/go B C/A B C"),
        ("2 --loose", "2 3/go 1 2/go 1 3/go 2 3"),
        ("2 --loose", "1 1 2/2 1 3/1 2 3"),
        ("1 --loose --from 3 --to 1", "1 3 1"),
        ("5 --format {from}{to} --loose", &touching),
        // With no flag typed, a line must be all a move to be read as one.
        ("2", "1 3/go 1 2/go 1 3/go 2 3"),
    ] {
        let verdict = verdict(arguments, output);
        let command = line_to_try(&verdict).expect(&verdict);
        hanoi(command, output.replace('/', "\n")).exits(0);
    }
}

#[test]
fn disks_that_the_typed_flags_pass_over_are_still_offered() {
    let flags = "--format '{disk}: {from}->{to}' --names A,B,C --loose";
    assert_line("--names A,B,C --format {from}->{to}", "1: A->B/2: A->C/1: B->C", flags, 0);
}

#[test]
fn a_line_that_is_withheld_brings_no_cause_in_its_place() {
    for output in
        ["T1->T2/T1->T3/T2->T3", "T1->T2/[2] [1] []/T1->T3/[] [1] [2]/T2->T3/[] [] [2, 1]"]
    {
        let verdict = verdict("2 --names T1,T3,T2 --format {from}->{to}", &format!("Hi/{output}"));
        assert_eq!(verdict.lines().count(), 3, "{verdict}");
    }
    let verdict = verdict("2 --names A,B,C --format {to}->{from}", "Hi/A->C/A->B/C->B");
    assert!(!verdict.contains("--to"), "{verdict}");
}

#[test]
#[cfg(unix)]
fn a_fixed_size_is_still_named_where_its_line_is_withheld() {
    let flags = "5 --time-limit 600 --names T1,T3,T2 --loose";
    let verdict = verdict_on_script(flags, "hanoi moves 3 --names T1,T2,T3");
    assert!(verdict.contains("always solves N = 3") && !verdict.contains("try:"), "{verdict}");
}
