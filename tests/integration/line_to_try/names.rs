//! The `--names` that the line gets, and their order.

use super::*;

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
fn names_that_cannot_be_seen_get_no_line() {
    let output = spell(&moves(3), "{from} -> {to}", "\u{202c},\u{202d},\u{202e}", "\n");
    let verdict = check(3, output).exits(1);
    assert!(verdict.is_ascii() && line_to_try(&verdict).is_none(), "{verdict:?}");
}

#[test]
fn names_that_are_ordered_by_their_roles_get_a_note() {
    let output = "3/source goal/source spare/goal spare";
    assert_line("", output, "--names source,goal,spare --loose --count first", 0);
}

#[test]
fn on_four_pegs_the_ends_of_another_route_order_the_names() {
    let output = "s h/s x/s d/x d/s x/d s/d x/s x/h x/s d/s h/d h/s d/h s/h d/s d/x h/x d/x s/d s/\
                  x d/s x/s d/x d/h d";
    assert_flags("7 --pegs 4", output, "--names s,x,h,d --loose");
}

#[test]
#[cfg(unix)]
fn one_disk_shows_the_target_among_names_with_no_order() {
    let script = "read n; hanoi moves $n --names S,H,D --to $([ $n = 1 ] && echo D || echo H)";
    let (verdict, pasted) = paste("roles", "9", script);
    assert!(verdict.contains("--names S,H,D"), "{verdict}");
    assert!(pasted.exits(1).starts_with("N = 2: wrong answer"));
}
