//! Whether what a template matches is moves at all.
//!
//! Right moves prove that. Wrong ones may be a bug, or may be words, labels or positions that only
//! fit the template. These tests ask how the matches stand in the text, and not how right they are.

use crate::check::Task;
use crate::explain::output::{line_around, lines};
use crate::notation::{Notation, PegIndex, Written};

/// The sample of a long output holds at least this many moves.
const SAMPLED_MOVES: u64 = 4000;
/// A pair of words may fit a template once or twice by chance, but seldom this often.
const CONVINCING_MOVES: usize = 3;
/// A program may print a few lines with each move, such as a rule or its three towers.
const MAX_LINES_TO_A_MOVE: usize = 4;

/// Whether the matches in `text` are numerous enough, and close enough, to be a program's moves.
pub fn has_enough_moves(task: &Task, text: &str, notation: &Notation) -> bool {
    let spans: Vec<_> = notation.find_all(text).map(|(_, span)| span).collect();
    let (Some(first), Some(last)) = (spans.first(), spans.last()) else { return false };
    let stretch_lines = lines(&text[first.start..last.end]).count();
    if spans.len() < CONVINCING_MOVES {
        let is_only_renamed = notation.template == task.notation.template;
        let is_move = |line: &str| notation.read(line.as_bytes()).is_some();
        let other_lines = lines(text).filter(|line| !is_move(line)).count();
        let fills_output = other_lines <= 1 && lines(text).any(is_move);
        let is_all_that_is_due = task.moves == 1 && spans.len() == 1;
        let has_a_line_each = stretch_lines == 2;
        return (is_only_renamed && fills_output) || is_all_that_is_due || has_a_line_each;
    }
    // A wrong program may make the moves of one disk fewer, or of one disk more.
    let fewest = (task.moves / 2).min(SAMPLED_MOVES);
    let most = task.moves.saturating_mul(2).saturating_add(1);
    let is_near_the_count = (fewest..=most).contains(&(spans.len() as u64));
    let stand_together = stretch_lines <= MAX_LINES_TO_A_MOVE * spans.len();
    is_near_the_count || stand_together
}

/// Whether the template reads no move in `text`, although a line there names two pegs.
pub fn misses_every_move(task: &Task, text: &str, notation: &Notation) -> bool {
    let names_two_pegs = |line: &str| {
        [notation, &task.notation].iter().any(|either| pegs_named(line, either).len() >= 2)
    };
    notation.find_all(text).next().is_none() && lines(text).any(names_two_pegs)
}

/// Whether the template passes over many lines that begin with the same word as those that it reads.
pub fn skips_like_lines(text: &str, notation: &Notation) -> bool {
    let Some((_, last)) = notation.find_all(text).last() else { return false };
    let word = first_word(line_around(text, last.start).trim_ascii());
    if word.is_empty() || !pegs_named(word, notation).is_empty() {
        return false;
    }
    let like_lines: Vec<_> = lines(text).filter(|line| first_word(line) == word).collect();
    let skipped = like_lines.iter().filter(|line| notation.find_all(line).next().is_none());
    // A heading and a total may begin with that word too.
    skipped.count() > 2.max(like_lines.len() / 4)
}

fn first_word(line: &str) -> &str {
    line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

/// Whether two matches are only numbers in a row, so that nothing shows where one of them ends.
pub fn has_run_of_numbers(text: &str, notation: &Notation) -> bool {
    let spans: Vec<_> = notation.find_all(text).map(|(_, span)| span).collect();
    spans.windows(2).any(|pair| {
        text[pair[0].start..pair[1].end].bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
    })
}

/// Whether each match only says one number twice, as `Move 1 from (1 2)` does.
pub fn repeats_numbers(text: &str, notation: &Notation) -> bool {
    notation.names[0].contains(char::is_numeric)
        && notation.find_all(text).all(|(written, _)| written.from == written.to)
}

/// The moves from the first peg on each line to the last, as in `from A via B to C`.
pub fn outermost_moves(text: &str, notation: &Notation) -> Vec<Written> {
    let outermost = |pegs: Vec<PegIndex>| match pegs[..] {
        [from, _, .., to] => Some(Written { disk: None, from, to }),
        _ => None,
    };
    pegs_by_matched_line(text, notation).into_iter().map_while(outermost).collect()
}

/// Whether the names are labels, as under a picture: each line with a match names the same three
/// pegs or more, in the same order.
pub fn names_are_labels(text: &str, notation: &Notation) -> bool {
    match &pegs_by_matched_line(text, notation)[..] {
        [first, others @ ..] if !others.is_empty() => {
            first.len() > 2 && others.iter().all(|pegs| pegs == first)
        }
        _ => false,
    }
}

/// Whether some name is a word of the sentence, as `to` is in `A to B`: it stands on each line with
/// a match, even where two other names do.
pub fn has_word_for_name(text: &str, notation: &Notation) -> bool {
    match &pegs_by_matched_line(text, notation)[..] {
        all @ [first, _, ..] => {
            all.iter().any(|pegs| pegs.len() > 2)
                && first.iter().any(|peg| all.iter().all(|pegs| pegs.contains(peg)))
        }
        _ => false,
    }
}

/// A list has all its matches on one line, which counts once.
fn pegs_by_matched_line(text: &str, notation: &Notation) -> Vec<Vec<PegIndex>> {
    let mut matched_lines: Vec<_> =
        notation.find_all(text).map(|(_, span)| line_around(text, span.start)).collect();
    matched_lines.dedup_by_key(|line| line.as_ptr());
    matched_lines.into_iter().map(|line| pegs_named(line, notation)).collect()
}

/// The pegs whose names are words of `line`, each once, in the order in which they first stand.
pub fn pegs_named(line: &str, notation: &Notation) -> Vec<PegIndex> {
    let mut pegs = Vec::new();
    for word in line.split(|c: char| !c.is_alphanumeric()) {
        let peg =
            (0..).zip(notation.names.all()).find(|(_, name)| *name == word).map(|named| named.0);
        pegs.extend(peg.filter(|peg| !pegs.contains(peg)));
    }
    pegs
}
