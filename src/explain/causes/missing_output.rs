//! Programs whose output is right as far as it goes, and then ends.

use super::Model;
use crate::check::fault::Shape;
use crate::explain::evidence::{Evidence, Output, Part, skipped};
use crate::notation::CountLine;
use crate::solver::MAX_LISTED_DISKS;

const UNFLUSHED: &str =
    "a buffer was not flushed, or the program stopped early: flush before it ends";
const NEVER_SOLVES: &str = "the function that solves it is never called, or prints nothing";
const NO_COUNT: &str =
    "the count is never printed after the moves: print it there, or say --count none";
/// After so many sizes with their moves, it is no accident if the next has only its count.
const CONVINCING_PASSES: usize = 4;

pub fn models(evidence: &Evidence) -> Vec<Model<'static>> {
    let failed = evidence.failed;
    let mut models = vec![Model::new(NO_COUNT, ends_before_count)];
    let is_at_a_bound =
        failed.disks == MAX_LISTED_DISKS || evidence.passed.len() >= CONVINCING_PASSES;
    if failed.task.layout.is_the_judges() && is_at_a_bound {
        models.push(lists_moves_below(failed.disks));
    }
    models.push(Model::whenever_moving(NEVER_SOLVES, never_solves));
    models.push(Model::whenever_moving(UNFLUSHED, stops_early));
    if failed.may_fill_a_buffer() {
        let moves_flushed = failed.fault.as_ref().map_or(0, |fault| fault.made);
        models.push(loses_moves_after(moves_flushed));
    }
    models
}

/// Whether the output is as `1 2 / 1 3 / 2 3` under `--count last`.
fn ends_before_count(run: &Output) -> bool {
    let finds_the_end = run.fails_at_count() && run.fails(|fault| fault.found.shape == Shape::End);
    run.task.count_line() == CountLine::Last && finds_the_end
}

/// With `if (n < 20)` in place of `if (n <= 20)`, twenty disks give only `1048575`.
fn lists_moves_below(bound: usize) -> Model<'static> {
    Model::new(format!("the test for printing moves leaves out N = {bound}"), move |run| {
        if run.disks < bound {
            run.is_right()
        } else {
            stops_early(run) && run.outline == [Part::Count]
        }
    })
}

/// Whether the output is nothing, or only the count.
fn never_solves(run: &Output) -> bool {
    stops_early(run) && matches!(run.outline[..], [] | [Part::Count])
}

/// Whether the output is the start of the answer, as `7 / 1 3 / 1` is.
fn stops_early(run: &Output) -> bool {
    let is_cut_at_its_end = run.fails(|fault| {
        fault.is_cut_short && matches!(fault.found.shape, Shape::End | Shape::Unfinished)
    });
    run.has_ended && is_cut_at_its_end && !skipped::is_at_end(run)
}

/// A program that is right for short answers, and loses whatever comes after so many `moves`.
fn loses_moves_after(moves: u64) -> Model<'static> {
    Model::new(
        UNFLUSHED,
        move |run| {
            if run.task.moves > moves { stops_early(run) } else { run.is_right() }
        },
    )
}
