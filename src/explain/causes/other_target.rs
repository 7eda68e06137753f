//! Programs that move the tower rightly, but to another peg.
//!
//! A model has to predict all of an output. Such a program is common, and often has something else
//! off as well, so this cause goes by the moves alone.

use crate::check::{Layout, Task};
use crate::error::flag;
use crate::explain::evidence::{Evidence, Output, Part};
use crate::explain::spelling::Guess;
use crate::notation::{Notation, PegIndex};
use crate::puzzle::rule::Rule;

/// The checker then takes every move, and nothing else.
const MOVES_ALONE: Layout = Layout { count: None, is_loose: true };

/// Gives `None` too if one of the `causes` has named the flag already.
pub fn advice(evidence: &Evidence, guess: Option<&Guess>, causes: &[String]) -> Option<String> {
    let failed = evidence.failed;
    let asked = &failed.task.notation;
    // In other text, two words may look like the move of one disk by chance.
    let has_asked_moves = failed.task.layout.is_loose || failed.outline.contains(&Part::Moves);
    let notation = match guess.filter(|guess| guess.asks_for_moves()) {
        Some(guess) => &guess.notation,
        None => has_asked_moves.then_some(asked)?,
    };
    let peg = target(evidence, notation, guess.and_then(Guess::fixed_disks))?;

    let name = &notation.names[peg];
    let to = flag("to", name);
    let place = if notation.names == asked.names { "" } else { " with the flags below" };
    let advice = format!(
        "the moves are a shortest route of the whole tower, but to peg {name} (if that is meant, \
         say{to}{place})"
    );
    causes.iter().all(|cause| !cause.contains(&format!("say{to}"))).then_some(advice)
}

/// The other peg to which every run takes its tower, when its moves are read in this `notation`.
fn target(
    evidence: &Evidence,
    notation: &Notation,
    fixed_disks: Option<usize>,
) -> Option<PegIndex> {
    let runs: Vec<_> = match fixed_disks {
        Some(disks) => vec![((evidence.task_for)(disks)?, evidence.failed)],
        // A run that passed took its tower to the right peg.
        None if evidence.passed.end > evidence.passed.start.max(1) => return None,
        None => evidence.sampled().map(|run| (run.task.clone(), run)).collect(),
    };
    let (task, _) = runs.iter().max_by_key(|(task, _)| task.puzzle.disks())?;
    let (_, goal) = task.puzzle.tower()?;
    // Only the peg on which the last move lands can be the one.
    let (last_move, _) = notation.find_all(&evidence.largest().text).last()?;
    let peg = last_move.to;
    let goes_there = |(task, run): &(Task, &Output)| {
        is_whole_route(
            run,
            &Task { notation: notation.clone(), layout: MOVES_ALONE, ..task.to_peg(peg) },
        )
    };
    (peg != goal && runs.iter().all(goes_there)).then_some(peg)
}

/// Of a long output we saw only both ends. Under the classic rule, its first moves are enough to
/// show where the tower is bound.
fn is_whole_route(run: &Output, task: &Task) -> bool {
    let Ok(judgement) = task.judge(run.head().as_bytes()) else { return false };
    let has_route = match judgement.fault() {
        None => !run.has_gap(),
        Some(fault) => {
            run.has_gap()
                && task.puzzle.rule == Rule::Classic
                && fault.made > 0
                && fault.is_cut_short
        }
    };
    run.has_ended && has_route
}
