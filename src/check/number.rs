//! The count among other text.

use std::ops::Range;

/// Where the last whole number stands, with its sign. Failing that, the last fraction, to be shown.
pub fn last_number(text: &str) -> Option<Range<usize>> {
    let digits = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let (mut whole, mut fraction, mut end) = (None, None, 0);
    while let Some(offset) = text[end..].find(|c: char| c.is_ascii_digit()) {
        let (start, whole_end) = (end + offset, end + offset + digits(end + offset));
        end = whole_end;
        for mark in [".", "e+", "E+", "e-", "E-", "e", "E"] {
            if text[end..].starts_with(mark) && digits(end + mark.len()) > 0 {
                end += mark.len() + digits(end + mark.len());
            }
        }
        // In `1-20` and `--7`, a dash is no sign.
        let is_joined = |before: &str| before.ends_with(|c: char| c.is_alphanumeric() || c == '-');
        let has_sign = text[..start].strip_suffix('-').is_some_and(|before| !is_joined(before));
        let last = if end == whole_end { &mut whole } else { &mut fraction };
        *last = Some(start - usize::from(has_sign)..end);
    }
    whole.or(fraction)
}

/// Where the count stands in the text before the first move, which ends on that move's line.
///
/// It is the last number there. But in `7 / Step 1: `, that one belongs to the move. So a number on
/// the move's own line gives way to an earlier line's if it is small enough to be a step or a disk.
pub fn count_before_moves(text: &str, count: &str, disks: usize) -> Option<Range<usize>> {
    let last = last_number(text)?;
    let number = &text[last.clone()];
    let earlier_lines = text[..text.rfind('\n').unwrap_or(0)].trim_ascii_end();
    let Some(earlier) = last_number(earlier_lines) else { return Some(last) };
    let stands_alone =
        earlier_lines.lines().last().map(str::trim_ascii) == Some(&text[earlier.clone()]);
    let may_belong_to_move = number.parse().is_ok_and(|number: usize| number <= disks);
    // With one disk, the count and the step are both 1. A number alone on its line decides that.
    let gives_way = may_belong_to_move && (number != count || stands_alone);
    Some(if gives_way { earlier } else { last })
}

/// Whether `text`, right after a number, is stuck to it and is not more of the output's numbers.
pub fn is_tail(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c.is_ascii_digit())
}
