//! Where loose reading skipped text that may be a move, garbled or in a second spelling.

use std::collections::BTreeSet;
use std::iter;

use super::output::Output;
use super::text::{lines, matches};
use crate::check::account::whole_lines;
use crate::check::number::last_number;
use crate::notation::CountLine;

/// For each place with a skipped line, how many moves come before it. In a list, where moves share
/// a line, a skipped word is enough.
pub fn places(run: &Output) -> BTreeSet<usize> {
    if !run.task.layout.is_loose {
        return BTreeSet::new();
    }
    let text = &run.text;
    let moves = matches(text, &run.task.notation);
    let starts = iter::once(0).chain(moves.iter().map(|span| span.end));
    let ends = moves.iter().map(|span| span.start).chain([text.len()]);

    let mut places = BTreeSet::new();
    for (place, (start, end)) in starts.zip(ends).enumerate() {
        let is_last = place == moves.len();
        let has_line = whole_lines(text, start..end, is_last)
            .is_some_and(|lines| text[lines].trim_ascii() != run.task.count);
        let gap = &text[start..end];
        let is_in_a_list = place > 0 && !is_last && !gap.contains('\n');
        if has_line || (is_in_a_list && gap.contains(char::is_alphanumeric)) {
            places.insert(place);
        }
    }
    places
}

/// Whether the last line of the output was skipped.
pub fn is_at_end(run: &Output) -> bool {
    let task = &run.task;
    let Some(line) = lines(&run.text).next_back() else { return false };
    let is_the_count = task.count_line() == CountLine::First
        && run.fails(|fault| fault.made == 0)
        && last_number(line).is_some_and(|span| line[span] == task.count);
    // A buffer that is lost may have begun in the middle of a move.
    let may_be_cut = run.may_fill_a_buffer() && !run.text.ends_with('\n');
    task.layout.is_loose && !task.notation.has_move(line) && !is_the_count && !may_be_cut
}
