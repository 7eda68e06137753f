//! How skipped text is cut down to a few entries of an account.

use super::skipped::Skipped;
use crate::check::entry::{Entry, Line};

/// Of more skipped lines in a row than this, only the first and the last ones are quoted.
const MOST_LINES_QUOTED: usize = 4;
/// A line is quoted for so many characters on either side of what was read in it.
const CONTEXT_LENGTH: usize = 60;

/// The lines of `text` that are not blank, with their numbers. The text begins on the line `first`.
pub fn lines(text: &str, first: usize) -> impl Iterator<Item = (usize, &str)> {
    (first..).zip(text.lines().map(str::trim_ascii)).filter(|(_, line)| !line.is_empty())
}

/// Quotes all that was `skipped` after a find on the line `earlier`.
pub fn quote(skipped: &Skipped, earlier: usize) -> Vec<Entry> {
    let mut entries = Vec::new();
    if skipped.has_tail() {
        entries.push(Entry::Skipped(Line::new(earlier, skipped.tail)));
    }
    if skipped.has_middle() {
        entries.extend(quote_lines(skipped.middle, skipped.line_of_middle(earlier)));
    }
    if skipped.has_lead() {
        entries.push(Entry::Skipped(Line::new(skipped.line_of_lead(earlier), skipped.lead)));
    }
    entries
}

/// Quotes a `text` that begins on the line `first`.
pub fn quote_lines(text: &str, first: usize) -> Vec<Entry> {
    let entry = |(number, line): (usize, &str)| Entry::Skipped(Line::new(number, line));
    let total = lines(text, first).count();
    if total <= MOST_LINES_QUOTED {
        return lines(text, first).map(entry).collect();
    }
    let at_each_end = MOST_LINES_QUOTED / 2;
    let mut entries: Vec<_> = lines(text, first).take(at_each_end).map(entry).collect();
    entries.push(Entry::MoreLines(total - MOST_LINES_QUOTED));
    entries.extend(lines(text, first).skip(total - at_each_end).map(entry));
    entries
}

/// A `find` within its line. A list may be megabytes long, so the line is cut short on both sides.
pub fn within_line(before: &str, find: &str, after: &str) -> String {
    let before = before.trim_ascii_start();
    let after = after.trim_ascii_end();
    let before = match before.char_indices().nth_back(CONTEXT_LENGTH - 1) {
        Some((cut @ 1.., _)) => format!("...{}", &before[cut..]),
        _ => before.to_owned(),
    };
    let after = match after.char_indices().nth(CONTEXT_LENGTH) {
        Some((cut, _)) => format!("{}...", &after[..cut]),
        None => after.to_owned(),
    };
    format!("{before}{find}{after}")
}
