//! Someone else's output in, its first fault out. The shortest solution is unique, so any
//! difference from it is a fault.

mod cause;
mod lines;
pub mod verdict;

use std::io::{self, Read};

use self::lines::{Found, Lines};
use self::verdict::{Fault, Verdict};
use crate::engine::tower::{Move, Peg, Stack, Tower};
use crate::error::excerpt;
use crate::puzzle::position::{Position, parse_move};
use crate::solver;

pub fn check(disks: usize, output: impl Read) -> io::Result<Verdict> {
    let mut lines = Lines::new(output);
    for stage in [count_fault, move_fault, extra_fault] {
        if let Some(fault) = stage(disks, &mut lines)? {
            return Ok(Verdict::Wrong(fault));
        }
    }
    Ok(Verdict::Right { disks })
}

fn count_fault<R: Read>(disks: usize, lines: &mut Lines<R>) -> io::Result<Option<Fault>> {
    // Compared as text, because parsing a huge decimal takes quadratic time.
    let count = solver::move_count(disks).to_string();
    let found = lines.read()?;
    let reason = match found.text() {
        Some(text) if text == count => return Ok(None),
        // The excerpts would show no difference, so say where it is.
        Some(text) if excerpt(text) == excerpt(&count) => {
            let same = text.bytes().zip(count.bytes()).take_while(|(a, b)| a == b).count();
            format!("the count is wrong from digit {}", same + 1)
        }
        None if found == Found::End => "the count is missing".to_owned(),
        _ => "the count is wrong".to_owned(),
    };
    Ok(Some(Fault {
        line: lines.number,
        reason,
        hint: cause::for_count(disks, &found, &count),
        found,
        expected: Found::Line(count),
        towers: None,
    }))
}

fn move_fault<R: Read>(disks: usize, lines: &mut Lines<R>) -> io::Result<Option<Fault>> {
    let Some((index, step, found)) = first_difference(solver::listed_moves(disks), lines)? else {
        return Ok(None);
    };
    let line = lines.number;
    let mut towers = Position::from(vec![Peg::One; disks]);
    solver::listed_moves(disks).take(index).for_each(|made| towers.apply(made));
    let expected = format!("{} {}", step.from, step.to);
    let hint = if index == 0 && solves_onto_peg_two(disks, &found, lines)? {
        Some(cause::SWAPPED_PEGS)
    } else {
        cause::for_move(disks, index, &found, &expected)
    };
    Ok(Some(Fault {
        line,
        reason: format!("move {} is {}", index + 1, kind_of_move(&found, &towers)),
        found,
        expected: Found::Line(expected),
        hint,
        towers: Some(towers),
    }))
}

fn extra_fault<R: Read>(disks: usize, lines: &mut Lines<R>) -> io::Result<Option<Fault>> {
    let found = lines.read()?;
    Ok((found != Found::End).then(|| Fault {
        line: lines.number,
        reason: "the output goes on after the answer".to_owned(),
        hint: cause::for_extra(disks, &found),
        found,
        expected: Found::End,
        towers: None,
    }))
}

/// The first of `moves` that `lines` does not have: its index, itself, and what is there instead.
fn first_difference(
    moves: Stack,
    lines: &mut Lines<impl Read>,
) -> io::Result<Option<(usize, Move, Found)>> {
    for (index, step) in moves.enumerate() {
        if !lines.skip_if([step.from.digit(), b' ', step.to.digit()]) {
            let found = lines.read()?;
            if !is_move(&found, step) {
                return Ok(Some((index, step, found)));
            }
        }
    }
    Ok(None)
}

fn is_move(found: &Found, step: Move) -> bool {
    found.text().and_then(parse_move) == Some((step.from, step.to))
}

/// One swapped move proves nothing, so this reads the whole solution.
fn solves_onto_peg_two(
    disks: usize,
    first: &Found,
    rest: &mut Lines<impl Read>,
) -> io::Result<bool> {
    let mut moves = Stack::new(Tower::new(disks, Peg::One, Peg::Two));
    Ok(moves.next().is_some_and(|step| is_move(first, step))
        && first_difference(moves, rest)?.is_none())
}

fn kind_of_move(found: &Found, towers: &Position) -> String {
    if *found == Found::End {
        return "missing".to_owned();
    }
    let Some((from, to)) = found.text().and_then(parse_move) else {
        return "unreadable: a move is two different pegs, each 1, 2 or 3".to_owned();
    };
    match (towers.disks_on(from).next(), towers.disks_on(to).next()) {
        (None, _) => format!("from an empty peg: peg {from} is empty"),
        (Some(moved), Some(under)) if moved > under => {
            format!("a larger disk on a smaller one: it puts disk {moved} on disk {under}")
        }
        _ => "legal but not on the shortest way".to_owned(),
    }
}
