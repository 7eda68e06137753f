//! Slips in the recursion, made by code that shares nothing with the models.

use self::Line::{FirstCall, Print, SecondCall};
use super::{Faulty, UNNAMED, all_programs, assert_named, assert_named_among_all, classic, faulty};
use crate::check::Task;
use crate::notation::Template;

/// Which of its caller's source (0), target (1) and spare (2) a call gets as its own three.
type Order = [usize; 3];
/// Those of the outer call, the first and the second.
type Orders = [Order; 3];

const EVERY_ORDER: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const RIGHT_ORDERS: Orders = [[0, 1, 2], [0, 2, 1], [2, 1, 0]];
const OUTER_PEGS: [usize; 3] = [1, 3, 2];
const ROLES: [&str; 3] = ["the source", "the target", "the spare"];

/// A line of the recursive function's body.
#[derive(Clone, Copy)]
enum Line {
    FirstCall,
    Print,
    SecondCall,
}

const RIGHT_BODY: &[Line] = &[FirstCall, Print, SecondCall];

/// A disk, and the source, target and spare of the call that moves it.
#[derive(Clone, Copy)]
pub struct Move {
    pub disk: usize,
    pub pegs: [usize; 3],
}

fn recurse(disk: usize, pegs: [usize; 3], orders: Orders, body: &[Line]) -> Vec<Move> {
    if disk == 0 {
        return Vec::new();
    }
    let call = |order: Order| recurse(disk - 1, order.map(|role| pegs[role]), orders, body);
    let run = |line: &Line| match line {
        FirstCall => call(orders[1]),
        Print => vec![Move { disk, pegs }],
        SecondCall => call(orders[2]),
    };
    body.iter().flat_map(run).collect()
}

fn solve(disks: usize, orders: Orders, body: &[Line]) -> Vec<Move> {
    recurse(disks, orders[0].map(|role| OUTER_PEGS[role]), orders, body)
}

pub fn right_moves(disks: usize) -> Vec<Move> {
    solve(disks, RIGHT_ORDERS, RIGHT_BODY)
}

fn plain(Move { pegs: [from, to, _], .. }: Move) -> String {
    format!("{from} {to}\n")
}

pub fn count(disks: usize) -> String {
    format!("{}\n", (1u128 << disks) - 1)
}

pub fn moves(disks: usize) -> String {
    right_moves(disks).into_iter().map(plain).collect()
}

/// The right count, and then what `print` makes of each move.
fn answer(disks: usize, moves: Vec<Move>, print: impl Fn(Move) -> String) -> String {
    count(disks) + &moves.into_iter().map(print).collect::<String>()
}

pub fn wrong_structure() -> Vec<Faulty> {
    let with_body = |body: &'static [Line]| move |n| answer(n, solve(n, RIGHT_ORDERS, body), plain);
    let printing_times = |base_case: usize, others: usize| {
        let print =
            move |step: Move| plain(step).repeat(if step.disk == 1 { base_case } else { others });
        move |n| answer(n, right_moves(n), print)
    };
    let ending_on_spare = |remainder: usize| {
        move |n: usize| {
            let mut orders = RIGHT_ORDERS;
            if n % 2 == remainder {
                orders[0] = [0, 2, 1];
            }
            answer(n, solve(n, orders, RIGHT_BODY), plain)
        }
    };
    vec![
        faulty("before both calls", with_body(&[Print, FirstCall, SecondCall])),
        faulty("after both calls", with_body(&[FirstCall, SecondCall, Print])),
        faulty("first recursive call is missing", with_body(&[Print, SecondCall])),
        faulty("second recursive call is missing", with_body(&[FirstCall, Print])),
        faulty("even sizes", ending_on_spare(0)),
        faulty("odd sizes", ending_on_spare(1)),
        faulty("too deep", |n| count(n) + &moves(n + 1)),
        faulty("too shallow", |n| count(n) + &moves(n.saturating_sub(1))),
        faulty("goes on after its move", printing_times(2, 1)),
        faulty("only the base case", printing_times(1, 0)),
    ]
}

pub fn wrong_printed_pegs() -> Vec<Faulty> {
    let mut programs = Vec::new();
    for [from, to, _] in EVERY_ORDER {
        let fixed = format!("{} {}\n", OUTER_PEGS[from], OUTER_PEGS[to]);
        let line = fixed.clone();
        let cause =
            format!("always shows a move from peg {} to peg {}", OUTER_PEGS[from], OUTER_PEGS[to]);
        programs.push(faulty(&cause, move |n| answer(n, right_moves(n), |_| line.clone())));

        let print = move |step: Move| if step.disk == 1 { fixed.clone() } else { plain(step) };
        let cause = format!("always moves from peg {} to peg {}", OUTER_PEGS[from], OUTER_PEGS[to]);
        programs.push(faulty(&cause, move |n| answer(n, right_moves(n), &print)));

        for (place, disks) in
            [("every level", 1..99), ("base case", 1..2), ("between the calls", 2..99)]
        {
            let cause = match (from, to, place) {
                (0, 1, _) => continue,
                (1, 0, "every level") => "the wrong way round".to_owned(),
                _ => format!("{place} prints a move from {} to {}", ROLES[from], ROLES[to]),
            };
            let print = move |step: Move| {
                if disks.contains(&step.disk) {
                    format!("{} {}\n", step.pegs[from], step.pegs[to])
                } else {
                    plain(step)
                }
            };
            programs.push(faulty(&cause, move |n| answer(n, right_moves(n), &print)));
        }
    }
    programs
}

pub fn wrong_calls() -> Vec<Faulty> {
    let wrong_prints = wrong_printed_pegs();
    let mut programs = Vec::new();
    for outer in EVERY_ORDER {
        for first in EVERY_ORDER {
            for second in EVERY_ORDER {
                let orders = [outer, first, second];
                if orders != RIGHT_ORDERS {
                    programs.push(with_orders(orders, &wrong_prints));
                }
            }
        }
    }
    programs
}

/// Three wrong calls may be one of the `wrong_prints` with its parameters in another order. They
/// then have its cause, unless they never change their pegs.
fn with_orders(orders: Orders, wrong_prints: &[Faulty]) -> Faulty {
    let output = move |n| answer(n, solve(n, orders, RIGHT_BODY), plain);
    let are_all_wrong = orders.iter().zip(RIGHT_ORDERS).all(|(order, right)| *order != right);
    let changes_pegs = orders[1..] != [[0, 1, 2]; 2];
    match wrong_prints.iter().find(|print| (print.output)(4) == output(4)) {
        Some(print) if are_all_wrong && changes_pegs => faulty(&print.cause, output),
        _ => faulty(&wrong_calls_in_words(orders), output),
    }
}

fn wrong_calls_in_words(orders: Orders) -> String {
    let calls = [
        ("outer", ["peg 1", "peg 3", "peg 2"]),
        ("first recursive", ROLES),
        ("second recursive", ROLES),
    ];
    let mut words = Vec::new();
    for (index, (call, pegs)) in calls.into_iter().enumerate() {
        let way = |[from, to, _]: Order| format!("from {} to {}", pegs[from], pegs[to]);
        let actual = way(orders[index]);
        let right = way(RIGHT_ORDERS[index]);
        if actual != right {
            words.push(format!(
                "the {call} call sends the disks {actual}, but should send them {right}"
            ));
        }
    }
    words.join(", and ")
}

#[test]
fn a_slip_in_the_structure_is_named() {
    assert_named_among_all(&wrong_structure());
}

#[test]
fn a_line_that_prints_the_wrong_pegs_is_named() {
    assert_named_among_all(&wrong_printed_pegs());
}

#[test]
fn every_mix_of_wrong_calls_is_named() {
    assert_named_among_all(&wrong_calls());
}

#[test]
fn a_pass_with_no_disks_rules_none_of_them_out() {
    assert_named(classic, 0, &wrong_printed_pegs(), &all_programs());
    assert_named(classic, 0, &wrong_calls(), &all_programs());
}

#[test]
fn misnumbered_disks_are_named() {
    let numbered = |number: fn(usize, usize) -> usize| {
        move |n| {
            answer(n, right_moves(n), |step| format!("{} {}", number(n, step.disk), plain(step)))
        }
    };
    let programs = [
        faulty("numbered from 0", numbered(|_, disk| disk - 1)),
        faulty("from the largest", numbered(|n, disk| n + 1 - disk)),
        faulty(UNNAMED, numbered(|_, _| 1)),
    ];
    let with_disks = |disks| -> Task {
        let mut task = classic(disks);
        task.notation.template = Template::with_disks();
        task
    };
    assert_named(with_disks, 1, &programs, &programs);
}
