//! Each special case in the guess at a spelling, with a likely output that needs it.

use crate::helpers::*;

/// The verdict on `output`, in which a slash is a line end.
fn verdict(arguments: &str, output: &str) -> String {
    hanoi(&format!("check {arguments}"), output.replace('/', "\n") + "\n").exits(1)
}

#[track_caller]
fn assert_flags(arguments: &str, output: &str, flags: &str) {
    let verdict = verdict(arguments, output);
    assert_eq!(line_to_try(&verdict), Some(&*format!("check {arguments} {flags}")), "{verdict}");
}

#[test]
fn pegs_are_found_where_no_space_sets_them_apart() {
    assert_flags("2", "AB/AC/BC", "--format '{from}{to}' --names A,B,C --loose");
    let chinese = spell(&moves(2), "从{from}移到{to}", "甲,乙,丙", "/");
    assert_flags("2", &chinese, "--format '从{from}移到{to}' --names '甲,乙,丙' --loose");
}

#[test]
fn the_letters_of_other_words_are_not_names() {
    assert_eq!(line_to_try(&verdict("1", "AC/room 2041")), None);
}

#[test]
fn emoji_are_names() {
    let output = spell(&moves(2), "{from} -> {to}", "🔴,🟢,🔵", "/");
    assert_flags("2", &output, "--format '{from} -> {to}' --names '🔴,🟢,🔵' --loose");
}

#[test]
fn marks_with_no_width_belong_to_their_word() {
    let names = "बायाँ,मध्य,दायाँ";
    let output = spell(&moves(3), "{from} -> {to}", names, "/");
    assert_flags("3", &output, &format!("--format '{{from}} -> {{to}}' --names '{names}' --loose"));
}

#[test]
fn a_list_is_another_spelling_even_of_plain_moves() {
    let verdict = verdict("2", "3/1 2, 1 3, 2 3");
    assert!(causes_in(&verdict)[0].contains("spelled in another way"), "{verdict}");
}

#[test]
fn half_the_moves_are_enough_however_far_apart_they_stand() {
    let between = "/ | | |".repeat(5) + "/";
    let one_disk_fewer = spell(&moves(3), "{from} -> {to}", "A,B,C", &between);
    assert_flags("4", &one_disk_fewer, "--format '{from} -> {to}' --names A,B,C --loose");
}

#[test]
fn the_moves_of_one_disk_more_are_no_worse_than_too_few() {
    let output =
        spell(&moves(2), "Move {step}: disk {disk} from {from} to {to}", "PegA,PegB,PegC", "/");
    let flags = "--format 'disk {disk} from {from} to {to}' --names PegA,PegB,PegC --loose";
    assert_flags("1", &format!("1/{output}"), &format!("{flags} --count first"));
}

#[test]
fn of_three_pegs_on_a_line_the_two_most_like_ours_are_the_move() {
    let mut spoiled = moves(3);
    spoiled.swap(1, 2);
    let output = spell(&spoiled, "with {spare} free, {from} > {to}", "A,B,C", "/");
    assert_flags("3", &output, "--format 'free, {from} > {to}' --names A,B,C --loose");
}

#[test]
fn on_four_pegs_the_ends_of_another_route_order_the_names() {
    let output = "s h/s x/s d/x d/s x/d s/d x/s x/h x/s d/s h/d h/s d/h s/h d/s d/x h/x d/x s/d s/\
                  x d/s x/s d/x d/h d";
    assert_flags("7 --pegs 4", output, "--names s,x,h,d --loose");
}

#[test]
fn a_closing_sentence_with_two_pegs_is_not_one_more_move() {
    let output = spell(&moves(2), "Go from {from} to {to}", "A,B,C", "/") + "/All went from A to C";
    assert_flags("2", &output, "--format 'Go from {from} to {to}' --names A,B,C --loose");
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
fn among_zero_bytes_only_right_moves_are_moves() {
    assert_eq!(line_to_try(&verdict("2", "\x7fELF\0\0/A>B\0/B>A\0/A>C\0")), None);
    assert_flags("2", "A>B/A>C/B>C/\0", "--format '{from}>{to}' --names A,B,C --loose");
}

#[test]
fn a_total_time_is_not_the_count() {
    assert_flags("2", "1 2/1 3/2 3/Total time: 12 ms", "--loose");
}

#[test]
fn a_count_of_the_base_cases_is_a_count_without_a_label() {
    let output = naive_moves(4, 1, 3) + "횟수: 8";
    assert_flags("4", &output, "--loose --count last");
}

#[test]
fn plain_moves_are_not_positions_although_their_numbers_fall_into_groups() {
    let verdict = verdict("3", "1 3/2 3/1 2/3 1/2 1/3 2/1 3");
    assert!(!verdict.contains("positions"), "{verdict}");
}

#[test]
fn a_long_list_of_positions_is_known_by_its_start() {
    let positions = piles_after_each(11, &moves(11));
    let output: String = positions.iter().map(|piles| format!("{piles:?}/")).collect();
    assert!(verdict("11", &output).contains("positions are printed"));
}

#[test]
fn the_longest_count_leaves_room_in_the_sample_for_what_follows() {
    let output = output("count 900000") + "1 2/1 3";
    assert!(verdict("900000", &output).contains("no moves are wanted above 20 disks"));
}

#[test]
#[cfg(unix)]
fn a_fixed_sentence_with_two_numbers_is_not_the_move_of_one_disk() {
    let script = "hanoi test 3 -- echo 'Move 1 disk at a time, on 3 pegs.'";
    let verdict = shell(&scratch("special-cases"), script).exits(1);
    assert!(verdict.contains("two sizes gave the same output"), "{verdict}");
    assert_eq!(line_to_try(&verdict), None);
}
