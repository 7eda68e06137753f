//! The count among other text.

use std::ops::Range;

/// What may join more digits to a number, in the order in which they stand in `1.5e+3`.
const FRACTION_MARKS: [&str; 7] = [".", "e+", "E+", "e-", "E-", "e", "E"];

/// Where the last whole number stands, with its sign. If there is none, the last fraction is given
/// instead, so that a count such as `7.0` can be shown as wrong.
pub fn last_number(text: &str) -> Option<Range<usize>> {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let mut last_whole = None;
    let mut last_fraction = None;
    let mut end = 0;
    while let Some(offset) = text[end..].find(|c: char| c.is_ascii_digit()) {
        let start = end + offset;
        let whole_end = start + digits_at(start);
        end = whole_end;
        for mark in FRACTION_MARKS {
            if text[end..].starts_with(mark) && digits_at(end + mark.len()) > 0 {
                end += mark.len() + digits_at(end + mark.len());
            }
        }
        let span = start - usize::from(ends_in_minus_sign(&text[..start]))..end;
        if end == whole_end {
            last_whole = Some(span);
        } else {
            last_fraction = Some(span);
        }
    }
    last_whole.or(last_fraction)
}

/// In `1-20` and `--7`, the dash is no sign.
fn ends_in_minus_sign(text: &str) -> bool {
    let Some(before) = text.strip_suffix('-') else { return false };
    !before.ends_with(|c: char| c.is_alphanumeric() || c == '-')
}

/// Where the count stands in the text before the first move, which ends on that move's line.
///
/// The rule is that it is the last number there. But in `7 / Step 1: `, that one belongs to the
/// move. So a number on the move's own line gives way to an earlier line's if it is small enough to
/// be a step or a disk, and is not the right count.
pub fn count_before_moves(text: &str, count: &str, disks: usize) -> Option<Range<usize>> {
    let last = last_number(text)?;
    let number = &text[last.clone()];
    let earlier_lines = text[..text.rfind('\n').unwrap_or(0)].trim_ascii_end();
    let Some(earlier) = last_number(earlier_lines) else { return Some(last) };
    let earlier_number = &text[earlier.clone()];
    let gives_way = if number == count {
        // A count of 1 may just as well be the first step's number. It gives way to a number that
        // is alone on its line, unless that only repeats N.
        let stands_alone =
            earlier_lines.lines().last().map(str::trim_ascii) == Some(earlier_number);
        count == "1" && stands_alone && earlier_number != disks.to_string()
    } else {
        number.parse().is_ok_and(|number: usize| number <= disks)
    };
    Some(if gives_way { earlier } else { last })
}

pub fn is_number(text: &str) -> bool {
    last_number(text) == Some(0..text.len())
}

/// Whether `text`, right after a number, is stuck to it and is not more of the output's numbers.
pub fn is_tail(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c.is_ascii_digit())
}

/// Where the line stands that holds this `span` of `text`, without its line end.
pub fn line_span(text: &str, span: Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |offset| span.end + offset);
    start..end
}
