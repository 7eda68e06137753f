//! The note by which a pass under `--loose` says what it judged, and what it did not.

use super::Task;
use super::fault::Margins;
use crate::error::{excerpt, quoted};
use crate::notation::CountLine;

/// A strict pass has read everything, and gets none.
pub fn note(task: &Task, margins: &Margins) -> Option<String> {
    if !task.layout.is_loose {
        return None;
    }
    let mut note = format!("note: for N = {}, ", task.puzzle.disks());
    if has_moves(task) {
        note += &format!("{}; ", journey(task));
    }
    note += &format!("not judged: {}\n", unjudged(task).join(", "));
    note.extend(ignored(task, &margins.before, Side::Before));
    note.extend(ignored(task, &margins.after, Side::After));
    Some(note)
}

fn has_moves(task: &Task) -> bool {
    task.count_line() != CountLine::Only && task.moves > 0
}

fn journey(task: &Task) -> String {
    let names = &task.notation.names;
    if let Some((from, to)) = task.puzzle.tower() {
        return format!(
            "the tower went from peg {} to peg {}",
            excerpt(&names[from]),
            excerpt(&names[to])
        );
    }
    let start = names.write_pegs(&task.puzzle.start);
    let goal = names.write_pegs(&task.puzzle.goal);
    format!("the disks went from {} to {}", excerpt(&start), excerpt(&goal))
}

fn unjudged(task: &Task) -> Vec<&'static str> {
    let mut parts = Vec::new();
    match task.count_line() {
        CountLine::None => parts.push("the count"),
        CountLine::Only => parts.push("the moves"),
        CountLine::First | CountLine::Last => {}
    }
    if has_moves(task) && !task.notation.shows_disk() {
        parts.push("the disks' numbers");
    }
    parts.push("any other text");
    parts
}

#[derive(Clone, Copy)]
enum Side {
    Before,
    After,
}

/// A line that quotes the `margin` on one `side` of the moves, unless nothing in it was ignored.
fn ignored(task: &Task, margin: &str, side: Side) -> Option<String> {
    let margin = margin.trim_ascii();
    let holds_count = match side {
        Side::Before => matches!(task.count_line(), CountLine::First | CountLine::Only),
        Side::After => task.count_line() == CountLine::Last,
    };
    if margin.is_empty() || (holds_count && margin == task.count) {
        return None;
    }
    let place = match side {
        _ if !has_moves(task) => "in the output",
        Side::Before => "before the first move",
        Side::After => "after the last move",
    };
    let exception = if holds_count { ", but for the count" } else { "" };
    Some(format!("  ignored {place}{exception}: {}\n", quoted(margin)))
}
