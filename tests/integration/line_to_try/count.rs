//! Which number is taken for the count, and the `--count` that the line gets.

use super::*;

#[test]
fn a_count_above_numbered_steps_is_judged() {
    let flags = "--format '{from} -> {to}' --names A,B,C --loose --count first";
    let steps = "Step 1: A -> B/Step 2: A -> C/Step 3: B -> C";
    assert_line("", &format!("3/{steps}"), flags, 0);
    assert!(assert_line("", &format!("4/{steps}"), flags, 1).contains("found:    '4'"));
    hanoi(&format!("check 1 {flags}"), "2\nStep 1: A -> C\n").exits(1);
    hanoi(&format!("check 1 {flags}"), "2 pegs are used\nTotal 1: A -> C\n").exits(0);
}

#[test]
fn a_count_with_a_tail_is_wrong() {
    for tail in ["n", "L", "\\n", "/n", ",", "번"] {
        for (disks, output) in [(1, "1TAIL\n1 3\n"), (21, "2097151TAIL\n")] {
            let run = check(disks, output.replace("TAIL", tail));
            assert!(!run.stdout.contains("prompt") && !run.stdout.contains("try: "), "{run:?}");
            assert_wrong(run, 1, "the count is wrong", Some("must stand alone"));
        }
    }
    assert_line("", "3n/A B/A C/B C", "--names A,B,C", 1);
}

#[test]
fn a_count_beside_a_label_is_judged() {
    assert_line("", "1 2/1 3/2 3/Answer: 0", "--loose --count last", 1);
    for line in
        ["Total moves: 0", "Total moves: 0 (the least)", "It takes 9 moves:", "The count is 0"]
    {
        assert_line("", &format!("{line}/1 2/1 3/2 3"), "--loose --count first", 1);
    }
}

#[test]
fn a_count_that_looks_like_a_move_is_given_its_place() {
    let listing = naive_moves(5, 1, 3).replace(' ', "");
    for (output, flags) in [
        (format!("Total: 31/{listing}"), "--loose --count first"),
        (format!("{listing}Total: 31"), "--loose --count last"),
    ] {
        let flags = format!("--format '{{from}}{{to}}' {flags}");
        assert_flags("5", &output, &flags);
        hanoi(&format!("check 5 {flags}"), output.replace('/', "\n")).exits(0);
    }
}

#[test]
fn a_count_of_the_base_cases_is_a_count_without_a_label() {
    let output = naive_moves(4, 1, 3) + "횟수: 8";
    assert_flags("4", &output, "--loose --count last");
}

#[test]
fn a_number_in_a_prompt_is_not_the_count() {
    for prompt in [
        "Enter disk count (1-10):",
        "Disk count (max 4)",
        "Disk count [10]",
        "Disk count, from 1 to 10:",
        "A count of 1 to 10?",
        "This prints the moves for up to 20 disks",
        "Moves of 1 to 20 disks",
        "Moves of 1 to 20 discs",
        "Steps on 5 pegs",
        "Max disk count is 20",
        "Keep the count up to 20",
        "The count is at most 20",
        "Moves are shown for N <= 20.",
    ] {
        assert_line("", &format!("{prompt}/1 2/1 3/2 3"), "--loose", 0);
        assert_line("", &format!("1 2/1 3/2 3/{prompt}"), "--loose", 0);
        assert_line("", &format!("{prompt}/1 2/1 3/2 3/Total: 4"), "--loose --count last", 1);
    }
}

#[test]
fn a_total_time_is_not_the_count() {
    assert_flags("2", "1 2/1 3/2 3/Total time: 12 ms", "--loose");
}

#[test]
#[cfg(unix)]
fn a_number_that_stays_the_same_at_another_size_is_a_count_only_if_it_is_labelled_so() {
    for (banner, is_count) in [
        ("Disks, from 1 to 15\n", false),
        ("Disks, from 1 to 15? ", false),
        ("Disks, from 1 to 16\nStep 1: ", false),
        ("The moves of problem 1914\n", false),
        ("Total moves: 15\n", true),
        ("The count is 0\n", true),
        ("The count is 1\n", true),
    ] {
        let verdict = verdict_on_outputs("fixed-number", |disks| {
            banner.to_owned() + &sentences(&moves(disks))
        });
        assert_eq!(line_to_try(&verdict).unwrap().contains("--count first"), is_count, "{verdict}");
    }
}

#[test]
fn the_longest_count_leaves_room_in_the_sample_for_what_follows() {
    let output = output("count 900000") + "1 2/1 3";
    assert!(verdict("900000", &output).contains("no moves are wanted above 20 disks"));
}
