//! The flags `--count` and `--loose`, for an output whose moves can be read or that has none.

use super::Printed;
use super::count::{count_place, ends_with_count, is_labelled};
use super::names::NameOrder;
use super::reading::Reading;
use crate::check::Layout;
use crate::check::number::{is_number, is_tail, last_number};
use crate::explain::evidence::bad_peg;
use crate::explain::evidence::text::lines;
use crate::notation::{CountLine, Notation};
use crate::solver::MAX_LISTED_DISKS;

/// An output that is only a count has room for a prompt and a label, and no more.
const MAX_BYTES_BESIDE_COUNT: usize = 160;
const MAX_LINES_ABOVE_COUNT: usize = 2;

/// The layout under which `reading` can judge the `runs`, which are in order of size. Gives `None`
/// if that would drop a check that the user typed, or would pass over a bad peg that looks like a
/// name, as in `1 4`. One that does not, as in `1 13`, is passed over as other text.
pub fn around_moves(runs: &[Printed], reading: &Reading) -> Option<Layout> {
    let largest = *runs.last()?;
    let notation = &reading.notation;
    let typed = largest.task.layout.count;
    // A count that the user asked for stays asked for, even where none is printed.
    let place = match (count_place(runs, notation)?, typed) {
        (CountLine::None, Some(CountLine::Only)) => return None,
        (CountLine::None, Some(typed)) => typed,
        (found, _) => found,
    };

    let has_other_text = runs.iter().any(|run| has_other_text(run.text, notation, place));
    // A program that spells moves in its own way, with no count, may print other sentences too.
    let may_have_other_text = place == CountLine::None && *notation != largest.task.notation;
    // Names that were ordered by their roles fit a tower that ends on the wrong peg just as well.
    // Only a loose pass says where the tower went.
    let needs_note = reading.rank.order == NameOrder::ByRole;
    let is_loose = has_other_text || may_have_other_text || needs_note;
    if is_loose && bad_peg::is_ignored(largest.text, notation) {
        return None;
    }

    // Above 20 disks the judges' layout has no moves. That is a bug to tell of, unless the spelling
    // is what is being tried.
    let has_moves_by_default =
        largest.task.puzzle.disks() <= MAX_LISTED_DISKS || *notation == largest.task.notation;
    let needs_no_flag = match place {
        CountLine::None => is_loose,
        CountLine::First => !is_loose && typed.is_none() && has_moves_by_default,
        CountLine::Last | CountLine::Only => false,
    };
    Some(Layout { count: if needs_no_flag { None } else { Some(place) }, is_loose })
}

/// The layout for a short output that lists no moves, and that ends in its count or labels it.
pub fn for_count_alone(Printed { task, text }: Printed) -> Option<Layout> {
    let typed_place_has_moves = task.layout.count.is_some_and(|typed| typed != CountLine::Only);
    let asks_for_moves = typed_place_has_moves || task.notation.shows_disk();
    let is_short = text.len() <= task.count.len() + MAX_BYTES_BESIDE_COUNT;
    if asks_for_moves || !is_short || task.notation.has_move(text) {
        return None;
    }
    let lines: Vec<_> = lines(text).collect();
    let (last_line, above) = lines.split_last()?;
    if above.len() > MAX_LINES_ABOVE_COUNT || above.iter().any(|line| is_number(line)) {
        return None;
    }
    let ends_in_number = !last_line[last_number(last_line)?.end..].contains(' ');
    let is_count =
        (ends_in_number || is_labelled(last_line)) && ends_with_count(task, last_line, false);
    is_count.then_some(Layout { count: Some(CountLine::Only), is_loose: !is_bare(text.trim()) })
}

/// Whether `line` is a number with no label. In `7n`, the tail is a fault of the count, and no
/// label.
fn is_bare(line: &str) -> bool {
    let Some(number) = last_number(line) else { return false };
    let rest = &line[number.end..];
    number.start == 0 && (rest.is_empty() || is_tail(rest))
}

/// Whether `text` has any line but moves and, if the count has a `place`, one bare number.
fn has_other_text(text: &str, notation: &Notation, place: CountLine) -> bool {
    let others: Vec<_> = lines(text).filter(|line| !notation.is_move(line)).take(2).collect();
    match others[..] {
        [] => false,
        [line] => place == CountLine::None || !is_bare(line),
        _ => true,
    }
}
