//! A right tower on another peg is told so, even where other things are off too.

use crate::helpers::*;

#[test]
fn it_is_told_for_other_puzzles_and_for_long_outputs() {
    for puzzle in ["1", "13", "18", "4 --pegs 4", "3 --rule cyclic", "3 --from 3 --to 1"] {
        let route = puzzle.replace(" --to 1", "");
        let listing = output(&format!("moves {route} --to 2"));
        let verdict = hanoi(&format!("check {puzzle}"), format!("999\n{listing}bye\n")).exits(1);
        assert_eq!(times_told(&verdict, "--to 2)"), 1, "{verdict}");
    }
}

#[test]
fn a_whole_answer_for_another_tower_has_one_cause_with_the_flags_that_pass_it() {
    for (puzzle, layout, meant) in [
        ("3", "first", "--to 2"),
        ("3", "first", "--from 3 --to 1"),
        ("12", "last", "--from 2 --to 3"),
        ("5 --format {from}{to}", "first", "--to 2"),
        ("3 --format {disk}{from}{to} --rule cyclic", "first", "--to 2"),
        ("3 --rule adjacent", "only", "--to 2"),
        ("4 --pegs 5", "none", "--to 4"),
    ] {
        let arguments = format!("{puzzle} --count {layout}");
        let listing = output(&format!("moves {arguments} {meant}"));
        let verdict = hanoi(&format!("check {arguments}"), &listing).exits(1);
        assert_eq!(times_told(&verdict, &format!("{meant})")), 1, "{verdict}");
        assert_eq!(verdict.matches("--to").count(), 1, "{verdict}");
        hanoi(&format!("check {arguments} {meant}"), listing).exits(0);
    }
}

#[test]
fn a_parity_slip_is_offered_once() {
    for (disks, wanted) in [(1, "parity is reversed"), (2, "even sizes"), (3, "odd sizes")] {
        let verdict = check(disks, output(&format!("moves {disks} --to 2 --count first"))).exits(1);
        assert!(verdict.contains("the outer call") && verdict.contains(wanted), "{verdict}");
        assert_eq!(verdict.matches("parity").count(), 1, "{verdict}");
    }
}

#[test]
fn a_route_is_called_whole_only_if_all_of_it_was_judged() {
    let mut spoiled = output("moves 17 --to 2");
    spoiled.replace_range(400_000..400_003, "1 1");
    let cut_short = output("moves 20 --to 2 --limit 200001");
    for (disks, listing) in [(17, spoiled), (20, cut_short)] {
        let verdict = check(disks, output(&format!("count {disks}")) + &listing).exits(1);
        let [cause] = causes_in(&verdict)[..] else { panic!("{verdict}") };
        // The 256 KiB that are kept hold the count and so many moves.
        assert!(cause.starts_with("up to move 65535, ") && !cause.contains("whole"), "{cause}");
        assert_eq!(times_told(&verdict, "--to 2)"), 1, "{verdict}");
    }
    let verdict = hanoi("check 15 --loose", output("moves 15 --to 2")).exits(1);
    assert!(verdict.contains("a shortest route of the whole tower"), "{verdict}");
}

#[test]
fn the_moves_of_a_huge_tower_are_not_judged_again() {
    for (disks, times) in [(10_000, 1), (10_002, 0)] {
        let listing = output(&format!("moves {disks} --to 2 --limit 200001"));
        let verdict = hanoi(&format!("check {disks} --loose"), listing).exits(1);
        assert_eq!(times_told(&verdict, "--to"), times, "{verdict}");
    }
}

#[test]
fn moves_that_are_not_just_that_route_are_not_told() {
    let short = naive_moves(3, 1, 2);
    let long = naive_moves(18, 1, 2);
    for (disks, listing) in [
        (3, short.clone() + "1 3\n"),
        (3, short[4..].to_owned()),
        (3, naive_moves(3, 3, 2)),
        (3, naive_moves(3, 1, 3)),
        (18, long.clone() + "2 3\n"),
        (18, long.replacen("2 3\n", "3 2\n", 1)),
        (3, short.clone() + &"\n".repeat(300_000) + "3 2\n"),
        (3, "\n".repeat(300_000) + "1 2\n"),
        (1, "Choose 1 2 or so, or\nthe like\nof it\n".to_owned()),
    ] {
        let verdict = hanoi(&format!("check {disks} --count only"), format!("999\n{listing}"));
        assert_eq!(times_told(&verdict.exits(1), "--to"), 0, "{disks}");
    }
    // Under this rule, the way to peg 3 begins as the way to peg 2 does.
    let stopped_early = output("moves 12 --rule adjacent --count first --limit 100000");
    let verdict = hanoi("check 12 --rule adjacent", stopped_early).exits(1);
    assert_eq!(times_told(&verdict, "--to"), 0, "{verdict}");
}

#[test]
fn the_flag_is_quoted_for_a_shell() {
    for count in [1, 9] {
        let verdict = hanoi("check 1 --names a,$b,c", format!("{count}\na $b\n")).exits(1);
        assert_eq!(times_told(&verdict, "--to '$b')"), 1, "{verdict}");
    }
}

#[cfg(unix)]
mod under_test {
    use std::fs;

    use super::*;

    /// The verdict on a script, and that under each line to try in turn.
    fn verdicts(name: &str, script: &str) -> Vec<String> {
        let folder = scratch(name);
        fs::write(folder.join("program"), format!("read n; {script}")).unwrap();
        let run = |command: &str| shell(&folder, &format!("hanoi {command}")).exits(1);
        let first = run("test 9 --time-limit 600 -- sh program");
        let next = |verdict: &String| line_to_try(verdict).map(run);
        std::iter::successors(Some(first), next).take(5).collect()
    }

    #[test]
    fn a_fixed_size_a_count_or_an_exit_code_does_not_hide_it() {
        for (size, end) in [
            ("5", "true"),
            ("5", "echo Total moves: 32; exit 3"),
            ("$n", "echo Total moves: 0"),
            ("$n", "echo Time taken:0.000004s; exit 3"),
        ] {
            let script = format!("hanoi moves {size} --names A,B,C --to B; {end}");
            let verdicts = verdicts("other-target", &script);
            assert_eq!(verdicts.len(), 2, "{verdicts:?}");
            for verdict in &verdicts {
                assert_eq!(times_told(verdict, "--to B"), 1, "{verdict}");
            }
            assert!(!verdicts[1].contains("does not read N"), "{verdicts:?}");
        }
    }

    #[test]
    fn a_recursion_and_a_loop_that_end_on_the_spare_are_told_as_alternatives() {
        let verdicts = verdicts("both-parities", "hanoi moves $n --to 2 --count first");
        let [cause] = causes_in(&verdicts[0])[..] else { panic!("{verdicts:?}") };
        assert!(cause.contains("say --to 2); or else, if it has a loop"), "{cause}");
    }

    #[test]
    fn a_program_of_one_size_is_offered_the_parity_slip_once_after_the_paste() {
        let verdicts = verdicts("one-parity", "hanoi moves 3 --to 2 --count first");
        assert_eq!(verdicts[1].matches("parity").count(), 1, "{verdicts:?}");
    }

    #[test]
    fn a_run_that_went_elsewhere_rules_it_out() {
        for target in ["$([ $n = 1 ] && echo 3 || echo 2)", "$([ $n = 1 ] && echo 2 || echo 3)"] {
            let script = format!("hanoi moves $n --count first --to {target}");
            let verdicts = verdicts("two-targets", &script);
            assert_eq!(times_told(&verdicts[0], "--to"), 0, "{verdicts:?}");
        }
    }
}
