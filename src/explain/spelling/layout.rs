//! Where an output has its count, and whether it has other text.

use crate::check::number::{count_before_moves, is_tail, last_number};
use crate::check::{Layout, Task};
use crate::explain::output::{line_around, lines};
use crate::notation::{CountLine, Names, Notation};

/// A number far from the count is still meant as the count beside one of these.
const COUNT_WORDS: [&str; 5] = ["total", "moves", "steps", "count", "answer"];

/// The last run is the largest. `None` if loose reading would skip a bad move.
pub fn layout(runs: &[(&Task, &str)], notation: &Notation, has_own_order: bool) -> Option<Layout> {
    let &(task, text) = runs.last()?;
    let ends = notation
        .find_all(text)
        .map(|(_, span)| span)
        .reduce(|first, next| first.start..next.end)?;
    let (before, after) = (&text[..ends.start], &text[ends.end..]);
    // A number on a move's own line is more likely to count the steps so far.
    let above = before.rsplit_once('\n').map_or("", |(lines, _)| lines);
    let below = after.split_once('\n').map_or("", |(_, lines)| lines);
    let first = count_before_moves(before, &task.count, task.puzzle.disks()).map(|at| &before[at]);
    let last = last_number(after).map(|at| &after[at]);
    let is_wrong = |number: Option<&str>, apart: &str| {
        number == last_number(apart).map(|at| &apart[at]) && is_count(task, apart)
    };
    let places = [
        (CountLine::First, first == Some(&task.count)),
        (CountLine::Last, last == Some(&task.count)),
        (CountLine::First, is_wrong(first, above)),
        (CountLine::Last, is_wrong(last, below)),
    ];
    let count =
        places.into_iter().find(|(_, holds)| *holds).map_or(CountLine::None, |place| place.0);
    // A count that the user asked for stays asked for, even where none is printed.
    let count = match (count, task.layout.count) {
        (CountLine::None, Some(CountLine::Only)) => return None,
        (CountLine::None, Some(typed)) => typed,
        (found, _) => found,
    };
    let is_plain = runs.iter().all(|(_, text)| {
        let others: Vec<_> =
            lines(text).filter(|line| notation.read(line.as_bytes()).is_none()).collect();
        others.len() <= usize::from(count != CountLine::None)
            && others.iter().all(|line| is_bare(line))
    });
    // A program that prints sentences and no count may well print other sentences too.
    let may_have_text = !is_plain || (count == CountLine::None && *notation != task.notation);
    // Names that were ordered by their roles fit a tower that ends on the wrong peg just as well.
    // Only a loose pass says where it went.
    let is_loose = may_have_text || !has_own_order;
    if is_loose && has_bad_peg(text, notation) {
        return None;
    }
    let default = if is_loose { CountLine::None } else { CountLine::First };
    let is_default = count == default && (is_loose || task.layout.count.is_none());
    Some(Layout { count: (!is_default).then_some(count), is_loose })
}

/// For a short output that lists no moves, and that ends in its count or says what that is.
pub fn count_only(task: &Task, text: &str) -> Option<Layout> {
    let asked_for_moves = task.layout.count.is_some_and(|typed| typed != CountLine::Only);
    if asked_for_moves || task.notation.shows_disk() {
        return None;
    }
    let (mut lines, is_short) = (lines(text), text.len() <= task.count.len() + 160);
    let last = lines.next_back()?;
    let has_no_moves = task.notation.find_all(text).next().is_none();
    let is_alone = is_short
        && has_no_moves
        && lines.enumerate().all(|(index, line)| index < 2 && !is_number(line));
    let is_told = is_labelled(last) || !last[last_number(last)?.end..].contains(' ');
    let layout = Layout { count: Some(CountLine::Only), is_loose: !is_bare(text.trim()) };
    (is_alone && is_told && is_count(task, last)).then_some(layout)
}

fn is_labelled(line: &str) -> bool {
    let line = line.to_lowercase();
    COUNT_WORDS.iter().any(|word| line.contains(word)) && !line.contains("time")
}

fn is_number(text: &str) -> bool {
    last_number(text) == Some(0..text.len())
}

/// A number with nothing beside it. In `7n`, the tail is a fault of the count, and is no label.
fn is_bare(line: &str) -> bool {
    last_number(line).is_some_and(|number| {
        number.start == 0 && (number.end == line.len() || is_tail(&line[number.end..]))
    })
}

/// Whether the last number in `text` is meant as the count, be it right or wrong.
fn is_count(task: &Task, text: &str) -> bool {
    let Some(span) = last_number(text) else { return false };
    let (line, number) = (line_around(text, span.start), &text[span]);
    let is_near = |value: u64| value.abs_diff(task.moves) <= 1 || value == task.moves / 2 + 1;
    // In `15 moves for 4 disks`, no flag reads the count.
    let is_aside = number == task.puzzle.disks().to_string()
        || text.split(|c: char| !c.is_ascii_digit()).any(|other| other == task.count);
    number == task.count
        || is_number(line.trim())
        || (!is_aside && (is_labelled(line) || number.parse().is_ok_and(is_near)))
}

/// Whether an ignored line is a move, but for one peg that there is not.
fn has_bad_peg(text: &str, notation: &Notation) -> bool {
    let names = notation.names.all();
    let kind = |word: &str| (word.starts_with(char::is_numeric), word.chars().count() == 1);
    let mut ignored =
        lines(text).take(1000).filter(|line| notation.find_all(line).next().is_none());
    ignored.any(|line| {
        let words = line.split(|c: char| !c.is_alphanumeric()).take(30);
        words.filter(|word| !word.is_empty() && kind(word) == kind(&names[0])).any(|word| {
            let names = Names::new([names, &[word.to_owned()]].concat());
            Notation { names, template: notation.template.clone() }.find_all(line).next().is_some()
        })
    })
}
