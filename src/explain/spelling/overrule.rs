//! A guess must not overrule typed flags that already read the moves.
//!
//! Guesses are ranked by how right the output looks. One that puts the pegs in another order, or
//! passes over the wrong move, looks best of all, and would turn a true failure into a pass.

use crate::explain::evidence::Output;
use crate::explain::evidence::text::{lines, pegs_named};
use crate::notation::{Names, Notation, Template, Written};

/// Whether the flags of `run` read every move that the `guessed` notation reads, and that notation
/// reorders their pegs or reads fewer of them.
pub fn overrules_typed_flags(guessed: &Notation, run: &Output) -> bool {
    let typed = &run.task.notation;
    let is_plain = typed.template == Template::plain()
        && typed.names == Names::numbered(run.task.puzzle.rule.pegs());
    if guessed == typed || (is_plain && !run.task.layout.is_loose) {
        return false;
    }
    // Under `{from}{to}`, the count 31 only looks like a move.
    let lines = Vec::from_iter(lines(run.head()).filter(|line| *line != run.task.count));
    let Some(first) = lines.iter().position(|line| guessed.has_move(line)) else { return false };
    let last = lines.iter().rposition(|line| guessed.has_move(line)).unwrap_or(first);

    let mut hides_something = false;
    for (index, line) in lines.into_iter().enumerate() {
        let typed_moves = moves(typed, line);
        let guessed_moves = moves(guessed, line);
        if !guessed_moves.is_empty() {
            let typed_words = peg_words(typed, &typed_moves);
            if !have_same_words(&typed_words, &peg_words(guessed, &guessed_moves)) {
                return false;
            }
            hides_something |= typed_moves != guessed_moves;
        } else if typed.is_move(line) {
            // A heading such as `3 3` may only repeat the input.
            let repeats_size = index < first && line.starts_with(&format!("{} ", run.disks));
            hides_something |= !repeats_size;
        } else if !typed_moves.is_empty() && (first..last).contains(&index) {
            // A banner or a closing sentence stands outside the moves. Between them, labels such as
            // `A B C` show that the typed flags take other text for moves.
            if pegs_named(line, typed).len() > 2 {
                return false;
            }
            hides_something = true;
        }
    }
    hides_something
}

/// The moves in `line` without their disks, since to judge those too hides nothing.
fn moves(notation: &Notation, line: &str) -> Vec<Written> {
    notation.find_all(line).map(|(written, _)| Written { disk: None, ..written }).collect()
}

/// The names of the pegs of the `moves`, in the order in which `notation` writes them.
fn peg_words<'a>(notation: &'a Notation, moves: &[Written]) -> Vec<&'a str> {
    let has_target_first = notation.template.has_target_first();
    let in_order =
        |Written { from, to, .. }| if has_target_first { [to, from] } else { [from, to] };
    moves.iter().copied().flat_map(in_order).map(|peg| &notation.names[peg]).collect()
}

/// One template may hold a part of the names, so `T1` and `1` are the same word.
fn have_same_words(typed: &[&str], guessed: &[&str]) -> bool {
    let is_same = |(one, other): (&&str, &&str)| one.contains(other) || other.contains(one);
    typed.len() == guessed.len() && typed.iter().zip(guessed).all(is_same)
}
