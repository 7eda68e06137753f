//! Programs that print the count late, not at all, or with more on its line.

use super::Model;
use crate::explain::evidence::{Output, Part};
use crate::notation::CountLine;

const LAST: &str = "the count comes late: print it before the moves, or say --count last";
const TWO_BUFFERS: &str =
    "the count comes late, through another buffer, as cout beside printf: print all in one way";
pub const MISSING: &str = "the count is missing at the start: it must come before the moves, \
                           unless --count says otherwise";
const NOT_ALONE: &str = "the count must stand alone on a line that ends in LF or CRLF";
const TAIL: &str = "the count must stand alone: print the number with nothing stuck to it";

pub fn models(failed: &Output) -> Vec<Model<'static>> {
    let mut models =
        vec![Model::whenever_moving(LAST, is_last), Model::whenever_moving(TWO_BUFFERS, is_late)];
    if failed.may_fill_a_buffer() {
        models.push(is_late_from(failed.disks));
    }
    models.push(Model::whenever_moving(MISSING, is_missing));
    models.push(Model::whenever_moving(NOT_ALONE, Output::has_move_on_counts_line));
    models.push(Model::whenever_moving(TAIL, has_tail));
    models
}

/// Whether a move stands where the count should be first.
fn begins_with_a_move(run: &Output) -> bool {
    let is_wanted_first = run.task.count_line() != CountLine::Last;
    // Under `{from}{to}`, a wrong count may look like a move.
    let begins_with_a_number = run.count.value.is_some();
    // Loose reading finds the first move behind any other text.
    let is_move_first = run.outline.first() == Some(&Part::Moves)
        || run.fails(|fault| run.task.notation.is_move(&fault.found.text));
    is_wanted_first && run.fails_at_count() && is_move_first && !begins_with_a_number
}

/// Whether the count comes after all the moves, as in `1 2 / 1 3 / 2 3 / 3`.
fn is_last(run: &Output) -> bool {
    let last_part = run.outline.iter().rfind(|part| **part != Part::Text);
    begins_with_a_move(run) && last_part == Some(&Part::Count)
}

/// Whether the count comes after any move, as in `1 2 / 1 3 / 3 / 2 3`.
fn is_late(run: &Output) -> bool {
    begins_with_a_move(run) && run.outline.contains(&Part::Count)
}

/// A program whose moves overtake the count only from so many `disks`, when they fill their buffer.
fn is_late_from(disks: usize) -> Model<'static> {
    Model::new(
        TWO_BUFFERS,
        move |run| if run.disks < disks { run.is_right() } else { is_late(run) },
    )
}

fn is_missing(run: &Output) -> bool {
    begins_with_a_move(run) && !run.outline.contains(&Part::Count)
}

/// Whether something other than a move is stuck to the count, as in `1n / 1 3`.
fn has_tail(run: &Output) -> bool {
    let is_stuck = run.fails(|fault| fault.found.has_tail_on(&run.task.count));
    run.fails_at_count() && is_stuck && !run.has_move_on_counts_line()
}
