//! Whether what a template matches is moves at all.
//!
//! Right moves prove that. Wrong ones may be a bug, or may be words, labels or positions that only
//! fit the template. These tests ask how the matches stand in the text, and not how right they are.

use std::ops::Range;

use super::Printed;
use super::names::NameOrder;
use super::reading::Reading;
use crate::explain::evidence::text::{line_around, lines, matches, pegs_named};
use crate::notation::{Notation, PegIndex};

/// The sample of a long output holds at least this many moves.
const SAMPLED_MOVES: u64 = 1000;
/// A pair of words may fit a template once or twice by chance, but seldom this often.
const CONVINCING_MATCHES: usize = 3;
/// A program may print a few lines with each move, such as its three towers.
const MAX_LINES_TO_A_MOVE: usize = 4;
/// A heading and a total may begin with the same word as the moves do.
const LINES_LIKE_MOVES: usize = 2;

/// Decides for a `reading` whose moves are wrong. The `text` is the probe of the `largest` run.
pub fn are_moves(reading: &Reading, text: &str, largest: Printed) -> bool {
    // A binary file has so many stray letters and digits that a few always fit some template.
    if text.contains('\0') {
        return false;
    }
    let notation = &reading.notation;
    let spans = matches(text, notation);
    let pegs_by_line = pegs_by_matched_line(text, &spans, notation);
    let is_misread = (reading.rank.order == NameOrder::ByRole && has_word_for_name(&pegs_by_line))
        || names_are_labels(&pegs_by_line)
        || only_repeats_numbers(text, notation)
        || has_run_of_numbers(text, &spans)
        || skips_like_lines(text, &spans, notation);
    !is_misread && has_enough_matches(largest, notation)
}

/// The pegs that each line with a match names. A list is one line, however many matches it has.
fn pegs_by_matched_line(
    text: &str,
    spans: &[Range<usize>],
    notation: &Notation,
) -> Vec<Vec<PegIndex>> {
    let mut matched_lines: Vec<_> =
        spans.iter().map(|span| line_around(text, span.start)).collect();
    matched_lines.dedup_by_key(|line| line.as_ptr());
    matched_lines.into_iter().map(|line| pegs_named(line, notation)).collect()
}

/// Whether some name is a word of the sentence, as `to` is in `A to B`. Such a word stands on every
/// line, even where two other names do.
fn has_word_for_name(pegs_by_line: &[Vec<PegIndex>]) -> bool {
    let [first_line, _, ..] = pegs_by_line else { return false };
    let is_on_every_line = |peg| pegs_by_line.iter().all(|pegs| pegs.contains(peg));
    first_line.iter().any(is_on_every_line) && pegs_by_line.iter().any(|pegs| pegs.len() > 2)
}

/// Whether every line names the same three pegs or more in one order, as `A B C` under a picture
/// does.
fn names_are_labels(pegs_by_line: &[Vec<PegIndex>]) -> bool {
    let [first_line, _, ..] = pegs_by_line else { return false };
    first_line.len() > 2 && pegs_by_line.iter().all(|pegs| pegs == first_line)
}

/// Whether each match only says one number twice, as `Move 1 from (1 2)` does of a disk.
fn only_repeats_numbers(text: &str, notation: &Notation) -> bool {
    notation.names.have_digits()
        && notation.find_all(text).all(|(written, _)| written.from == written.to)
}

/// Whether two matches are only numbers in a row, so that nothing shows where one of them ends.
fn has_run_of_numbers(text: &str, spans: &[Range<usize>]) -> bool {
    spans.array_windows().any(|[first, second]| {
        let both = &text[first.start..second.end];
        both.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    })
}

/// Whether the template passes over more than a quarter of the lines that begin with the same word
/// as its last match does. It then reads only some of the moves, or something else that stands in
/// them.
fn skips_like_lines(text: &str, spans: &[Range<usize>], notation: &Notation) -> bool {
    let Some(last_match) = spans.last() else { return false };
    let word = first_word(line_around(text, last_match.start).trim_ascii());
    if word.is_empty() || notation.names.peg(word).is_some() {
        return false;
    }
    let like_lines: Vec<_> = lines(text).filter(|line| first_word(line) == word).collect();
    let skipped = like_lines.iter().filter(|line| !notation.has_move(line)).count();
    skipped > LINES_LIKE_MOVES && skipped > like_lines.len() / 4
}

fn first_word(line: &str) -> &str {
    line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

/// Whether the matches are about as many as the moves that are due, or else stand close together.
fn has_enough_matches(Printed { task, text }: Printed, notation: &Notation) -> bool {
    let matches = matches(text, notation);
    let Some((first, last)) = matches.first().zip(matches.last()) else { return false };
    let lines_spanned = lines(&text[first.start..last.end]).count();
    if matches.len() < CONVINCING_MATCHES {
        let is_all_that_is_due = task.moves == 1 && matches.len() == 1;
        let are_on_neighbouring_lines = lines_spanned == 2;
        let has_asked_template = notation.template == task.notation.template;
        return is_all_that_is_due
            || are_on_neighbouring_lines
            || (has_asked_template && is_only_moves_and_count(text, notation));
    }
    // A wrong program may make the moves of one disk fewer, or of one disk more.
    let fewest = (task.moves / 2).min(SAMPLED_MOVES);
    let most = task.moves.saturating_mul(2).saturating_add(1);
    let are_about_as_many = (fewest..=most).contains(&(matches.len() as u64));
    are_about_as_many || lines_spanned <= MAX_LINES_TO_A_MOVE * matches.len()
}

/// Whether some line is a move, and at most one line, which may be the count's, is not.
fn is_only_moves_and_count(text: &str, notation: &Notation) -> bool {
    let other_lines = lines(text).filter(|line| !notation.is_move(line)).count();
    other_lines <= 1 && lines(text).any(|line| notation.is_move(line))
}
