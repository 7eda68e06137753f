//! Which number in an output is meant as the count, if any is.

use super::Printed;
use crate::check::Task;
use crate::check::number::{count_before_moves, is_number, last_number, line_span};
use crate::explain::evidence::text::matches;
use crate::notation::{CountLine, Notation};

/// Beside one of these, even a number that is far from the count is meant as the count.
const COUNT_WORDS: [&str; 5] = ["total", "moves", "steps", "count", "answer"];
/// Before one of these, a number tells what may be typed, as in `(1-10):` and `up to 20 disks`.
const PROMPT_ENDINGS: [&str; 7] = [")", "]", ":", "?", "disk", "disc", "peg"];
/// After one of these, a number is a limit, as in `Max disk count is 20`.
const LIMIT_WORDS: [&str; 4] = ["max", "up to", "at most", "<"];

/// The text on one side of a run's moves.
struct Margin<'a> {
    /// The number in it that the checker would take for the count.
    number: Option<&'a str>,
    /// The text without the part that shares a line with a move.
    own_lines: &'a str,
}

impl<'a> Margin<'a> {
    fn number_on_own_lines(&self) -> Option<&'a str> {
        last_number(self.own_lines).map(|span| &self.own_lines[span])
    }
}

/// Where the largest of the `runs` has the right count, or else a number that is meant as the
/// count. Gives `None` if it has no move to be before or after.
pub fn count_place(runs: &[Printed], notation: &Notation) -> Option<CountLine> {
    let (&largest, smaller) = runs.split_last()?;
    let Printed { task, text } = largest;
    let matches = matches(text, notation);
    // Under `{from}{to}`, the count 31 is matched as one move more than are due.
    let has_surplus_match = matches.len() as u64 > task.moves;
    if has_surplus_match && text[matches.first()?.clone()] == task.count {
        return Some(CountLine::First);
    }
    if has_surplus_match && text[matches.last()?.clone()] == task.count {
        return Some(CountLine::Last);
    }

    let mut wrong_counts_place = None;
    for place in [CountLine::First, CountLine::Last] {
        let side = margin(largest, notation, place)?;
        let number = side.number;
        let mut smaller_sides = smaller.iter().filter_map(|&run| margin(run, notation, place));
        let is_repeated = smaller_sides
            .any(|other| [other.number, other.number_on_own_lines()].contains(&number));
        // A counter that is printed too soon, or is never added to, stays at 0 or 1.
        let is_fixed = !matches!(number, Some("0" | "1")) && is_repeated;
        if number == Some(&task.count) && !is_fixed {
            return Some(place);
        }
        // On a move's own line, a number that is not the count more likely numbers the steps.
        if number == side.number_on_own_lines() && ends_with_count(task, side.own_lines, is_fixed) {
            wrong_counts_place.get_or_insert(place);
        }
    }
    Some(wrong_counts_place.unwrap_or(CountLine::None))
}

/// The margin in which a count in this `place` would stand. Gives `None` if the run has no move.
fn margin<'a>(run: Printed<'a>, notation: &Notation, place: CountLine) -> Option<Margin<'a>> {
    let Printed { task, text } = run;
    let mut moves = notation.find_all(text).map(|(_, span)| span);
    if place == CountLine::First {
        let before = &text[..moves.next()?.start];
        let span = count_before_moves(before, &task.count, task.puzzle.disks());
        let own_lines = before.rsplit_once('\n').map_or("", |(lines, _)| lines);
        return Some(Margin { number: span.map(|span| &before[span]), own_lines });
    }
    let after = &text[moves.last()?.end..];
    let own_lines = after.split_once('\n').map_or("", |(_, lines)| lines);
    Some(Margin { number: last_number(after).map(|span| &after[span]), own_lines })
}

/// Whether the last number in `text` is meant as the count, be it right or wrong. It `is_fixed` if
/// another size has it too, as a prompt would.
pub fn ends_with_count(task: &Task, text: &str, is_fixed: bool) -> bool {
    let Some(span) = last_number(text) else { return false };
    let line = line_span(text, span.clone());
    let before = text[line.start..span.start].to_lowercase();
    let after = text[span.end..line.end].to_lowercase();
    let line = &text[line];
    let number = &text[span];
    if (number == task.count && !is_fixed) || is_number(line.trim()) {
        return true;
    }
    // In `15 moves for 4 disks`, the last number is not the count, and no flag would read the
    // other.
    let is_the_size = number == task.puzzle.disks().to_string();
    let has_count_elsewhere = number != task.count
        && text.split(|c: char| !c.is_ascii_digit()).any(|run| run == task.count);
    if is_the_size || has_count_elsewhere {
        return false;
    }
    let is_beside_label = COUNT_WORDS.iter().any(|word| {
        before.trim_end_matches([' ', ':', '=']).ends_with(word)
            || after.trim_start().starts_with(word)
    });
    let is_in_a_prompt = is_fixed
        || PROMPT_ENDINGS.iter().any(|ending| after.contains(ending))
        || LIMIT_WORDS.iter().any(|word| before.contains(word));
    if is_in_a_prompt && !is_beside_label {
        return false;
    }
    is_labelled(line) || number.parse().is_ok_and(|value| is_common_miscount(task, value))
}

/// Whether `value` is off by one, or counts only the base case's moves.
fn is_common_miscount(task: &Task, value: u64) -> bool {
    let base_case_moves = task.moves / 2 + 1;
    value.abs_diff(task.moves) <= 1 || value == base_case_moves
}

/// `Total time: 12` has a word for the count, but is about something else.
pub fn is_labelled(line: &str) -> bool {
    let line = line.to_lowercase();
    COUNT_WORDS.iter().any(|word| line.contains(word)) && !line.contains("time")
}
