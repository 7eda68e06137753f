//! Programs whose moves are right, but that print too little, too much, or in the wrong order.

use super::recursion::{Move, count, moves, right_moves};
use super::{Faulty, UNNAMED, assert_named_among_all, faulty};

fn answer(disks: usize) -> String {
    count(disks) + &moves(disks)
}

pub fn missing_output() -> Vec<Faulty> {
    vec![
        faulty("never called", count),
        faulty("not flushed", count),
        faulty("never called", |_| String::new()),
        faulty("not flushed", |_| String::new()),
        faulty("not flushed", |n| answer(n).chars().take(8192).collect()),
        faulty("leaves out N = 11", |n| if n < 11 { answer(n) } else { count(n) }),
    ]
}

pub fn misplaced_count() -> Vec<Faulty> {
    let after_full_buffers = |n| {
        let mut text = moves(n);
        text.insert_str(text.len() / 4096 * 4096, &count(n));
        text
    };
    vec![
        faulty("say --count last", |n| moves(n) + &count(n)),
        faulty("another buffer", |n| moves(n) + &count(n)),
        faulty("another buffer", after_full_buffers),
        faulty("before the moves, unless", moves),
        faulty("stand alone", |n| answer(n).replacen('\n', " ", 1)),
        faulty("stand alone", |n| answer(n).replacen('\n', "", 1)),
        faulty("a counter", |n| "0\n".to_owned() + &moves(n)),
    ]
}

pub fn other_output() -> Vec<Faulty> {
    vec![
        faulty("end of the input", |n| answer(n).repeat(50)),
        faulty("printed twice", |n| answer(n) + &count(n)),
        faulty("result is printed", |n| answer(n) + "None\n"),
        faulty("a prompt", |n| "N? ".to_owned() + &answer(n)),
        faulty("does not read N", |_| answer(3)),
        faulty("does not read N", |_| "31\n".to_owned()),
        faulty("is always the same", |_| "31\n".to_owned()),
        faulty("positions", positions),
    ]
}

fn positions(disks: usize) -> String {
    let mut piles = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    let mut text = String::new();
    for Move { disk, pegs: [from, to, _] } in right_moves(disks) {
        piles[from - 1].pop();
        piles[to - 1].push(disk);
        text += &format!("{piles:?}\n");
    }
    text
}

#[test]
fn missing_output_is_named() {
    assert_named_among_all(&missing_output());
}

#[test]
fn a_misplaced_count_is_named() {
    assert_named_among_all(&misplaced_count());
}

#[test]
fn other_output_is_named() {
    assert_named_among_all(&other_output());
}

#[test]
fn a_cause_that_a_pass_contradicts_is_not_named() {
    // One disk rules out a shallow base case, and a buffer that is never flushed.
    assert_named_among_all(&[
        faulty(UNNAMED, |n| count(n) + "1 3\n"),
        faulty(UNNAMED, |n| count(n) + if n == 1 { "1 3\n" } else { "1 2\n" }),
        faulty(UNNAMED, |n| if n == 5 { answer(n).replace("2 1", "1 2") } else { answer(n) }),
    ]);
}
