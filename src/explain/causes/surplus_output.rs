//! Programs that print the answer, and something more.

use super::Model;
use crate::check::fault::{Fault, Kind};
use crate::explain::evidence::text::lines;
use crate::explain::evidence::{Output, Part};
use crate::notation::CountLine;

/// How Python, JavaScript and their kin print the result of a function that has none.
const EMPTY_RESULTS: [&str; 4] = ["None", "undefined", "null", "nil"];

pub fn models(failed: &Output) -> Vec<Model<'static>> {
    let unwanted_moves = if failed.task.layout.is_the_judges() {
        "no moves are wanted above 20 disks: leave them out, or say --count first to have them"
    } else {
        "no moves are wanted with --count only: leave them out, or say --count first"
    };
    vec![
        Model::new("its loop misses the end of the input: stop when reading N fails", repeats),
        Model::new("the count is printed twice", has_count_twice),
        Model::whenever_moving(
            "this is the count, which --count does not put here",
            has_stray_count,
        ),
        Model::new("the function's result is printed too: call it without printing", has_result),
        Model::new(unwanted_moves, always_lists_moves),
    ]
}

/// Whether the whole answer comes again and again, as in `1 / 1 3 / 1 / 1 3 / 1`.
fn repeats(run: &Output) -> bool {
    let Some(Fault { kind: Kind::Extra, made, .. }) = run.fault else { return false };
    let has_count = run.task.count_line() != CountLine::None;
    let answer_lines = made as usize + usize::from(has_count);
    let mut lines: Vec<_> = lines(run.head()).collect();
    if !run.is_whole() {
        // We stopped reading, perhaps in the middle of this line.
        lines.pop();
    }
    let has_two_answers = answer_lines > 0 && lines.len() >= 2 * answer_lines;
    has_two_answers && lines.starts_with(&lines[answer_lines..])
}

/// Whether the output is as `1 / 1 3 / 1`. Where the count is the whole answer, that repeats it
/// too.
fn has_count_twice(run: &Output) -> bool {
    let is_whole_answer = run.task.count_line() == CountLine::Only;
    fails_at_stray_count(run) && counts_printed(run) == 2 && (is_whole_answer || !repeats(run))
}

/// Whether the output is as `1 / 1 3` is under `--count last`.
fn has_stray_count(run: &Output) -> bool {
    fails_at_stray_count(run) && counts_printed(run) == 1
}

/// Whether the fault is the right count, before the moves or after them, where none is wanted.
fn fails_at_stray_count(run: &Output) -> bool {
    let Some(fault) = &run.fault else { return false };
    let is_outside_moves = match fault.kind {
        Kind::Move { .. } => fault.made == 0,
        Kind::Extra => true,
        Kind::Count | Kind::NoMoves { .. } => false,
    };
    is_outside_moves && fault.found.is(&run.task.count)
}

fn counts_printed(run: &Output) -> usize {
    run.outline.iter().filter(|part| **part == Part::Count).count()
}

/// Whether the output is as `1 / 1 3 / None`.
fn has_result(run: &Output) -> bool {
    run.fails(|fault| EMPTY_RESULTS.contains(&fault.found.text.as_str()))
}

/// Whether the run is right if moves are wanted, and is as `2097151 / 1 3 / 1 2` if they are not.
fn always_lists_moves(run: &Output) -> bool {
    if run.task.count_line() == CountLine::Only && run.task.moves > 0 {
        !run.is_right() && run.outline.starts_with(&[Part::Count, Part::Moves])
    } else {
        run.is_right()
    }
}
