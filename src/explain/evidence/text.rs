//! Ways to take lines and words out of an output's text.

use std::ops::Range;

use crate::check::number::line_span;
use crate::notation::{Notation, PegIndex};

/// The lines that are not blank, without the spaces around them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())
}

/// The runs of letters and digits.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Where each move that `notation` finds in `text` stands.
pub fn matches(text: &str, notation: &Notation) -> Vec<Range<usize>> {
    notation.find_all(text).map(|(_, span)| span).collect()
}

/// The pegs whose names are words of `line`, each once, in the order in which they first stand.
pub fn pegs_named(line: &str, notation: &Notation) -> Vec<PegIndex> {
    let mut pegs = Vec::new();
    for peg in words(line).filter_map(|word| notation.names.peg(word)) {
        if !pegs.contains(&peg) {
            pegs.push(peg);
        }
    }
    pegs
}

/// The line in which the byte `at` stands.
pub fn line_around(text: &str, at: usize) -> &str {
    &text[line_span(text, at..at)]
}

/// At most `bytes` from the start of `text`. A line that the cut falls in is left out, unless it is
/// so long that half of the text would go with it.
pub fn first_lines(text: &str, bytes: usize) -> &str {
    let head = &text[..text.floor_char_boundary(bytes)];
    match head.rsplit_once('\n') {
        Some((whole_lines, cut_line)) if cut_line.len() < bytes / 2 => whole_lines,
        _ => head,
    }
}

/// As [`first_lines`], from the end of `text`.
pub fn last_lines(text: &str, bytes: usize) -> &str {
    let start = text.ceil_char_boundary(text.len().saturating_sub(bytes));
    let tail = text[start..].trim_end();
    match tail.split_once('\n') {
        Some((cut_line, whole_lines)) if cut_line.len() < bytes / 2 => whole_lines,
        _ => tail,
    }
}
