//! How `--loose` read an output: what it skipped, and in which lines it found moves and the count.
//!
//! A template may skip a garbled move, or take a prompt's number for the count. A pass and a
//! failure both give this account, so that such a reading shows itself.

use std::ops::Range;

/// Of more skipped lines in a row than this, only the first and the last ones are quoted.
const MOST_LINES_QUOTED: usize = 4;
/// A line is quoted for so many characters on either side of what was read in it.
const CONTEXT_LENGTH: usize = 60;

/// Its entries are in the order of the output. Strict reading skips nothing, and gives none.
pub type Account = Vec<Entry>;

#[derive(Clone)]
pub enum Entry {
    /// A line with no move, or the part of a line before the first move or after the last.
    Skipped(Line),
    /// So many skipped lines are not quoted.
    MoreLines(usize),
    /// Lines were skipped in so many more places between two moves.
    MorePlaces(u64),
    /// The count was read from this line, which has other text too.
    Count(Line),
    /// The move with this number was read from this line, which has other text too.
    Move(u64, Line),
}

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// It has no spaces around it.
    pub text: String,
}

/// The lines of `text` that are not blank, with their numbers. The text begins on the line `first`.
pub fn lines(text: &str, first: usize) -> impl Iterator<Item = (usize, &str)> {
    (first..).zip(text.lines().map(str::trim_ascii)).filter(|(_, line)| !line.is_empty())
}

/// The account of a `text` that was all skipped, and that begins on the line `first`.
pub fn skipped(text: &str, first: usize) -> Account {
    let entry = |(number, line): (usize, &str)| Entry::Skipped(Line { number, text: line.into() });
    let total = lines(text, first).count();
    if total <= MOST_LINES_QUOTED {
        return lines(text, first).map(entry).collect();
    }
    let at_each_end = MOST_LINES_QUOTED / 2;
    let mut account: Account = lines(text, first).take(at_each_end).map(entry).collect();
    account.push(Entry::MoreLines(total - MOST_LINES_QUOTED));
    account.extend(lines(text, first).skip(total - at_each_end).map(entry));
    account
}

/// As [`skipped`], for a `text` from which the `count` was read.
pub fn around_count(text: &str, first: usize, count: Range<usize>) -> Account {
    let span = line_span(text, count.clone());
    let number = first + text[..span.start].matches('\n').count();
    let line = text[span.clone()].trim_ascii();

    let mut account = skipped(&text[..span.start], first);
    if line != &text[count] {
        account.push(Entry::Count(Line { number, text: line.to_owned() }));
    }
    account.extend(skipped(&text[span.end..], number));
    account
}

/// Where the line stands that holds this `span` of `text`, without its line end.
pub fn line_span(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |offset| span.end + offset);
    start..end
}

/// This `span` of `text` within its line. A list may be megabytes long, so the line is cut short on
/// both sides.
pub fn within_line(text: &str, span: Range<usize>) -> String {
    let line = line_span(text, span.clone());
    let before = text[line.start..span.start].trim_ascii_start();
    let after = text[span.end..line.end].trim_ascii_end();
    let before = match before.char_indices().nth_back(CONTEXT_LENGTH - 1) {
        Some((cut @ 1.., _)) => format!("...{}", &before[cut..]),
        _ => before.to_owned(),
    };
    let after = match after.char_indices().nth(CONTEXT_LENGTH) {
        Some((cut, _)) => format!("{}...", &after[..cut]),
        None => after.to_owned(),
    };
    format!("{before}{}{after}", &text[span])
}

/// Where the lines stand that lie wholly in this `gap` of `text`, unless they are all blank. A last
/// line with no line end is whole only if the gap `ends_the_output`.
#[inline]
pub fn whole_lines(text: &str, gap: Range<usize>, ends_the_output: bool) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let start = gap.clone().find(|&at| at == 0 || bytes[at - 1] == b'\n')?;
    let end = if ends_the_output {
        gap.end
    } else {
        start + bytes[start..gap.end].iter().rposition(|&byte| byte == b'\n')?
    };
    (!bytes[start..end].trim_ascii().is_empty()).then_some(start..end)
}
