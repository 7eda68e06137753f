//! The textbook recursion with a slip in it. Each slip is run, and its moves compared with those
//! seen.
//!
//! ```text
//! solve(n, source, target, spare):           The outer call starts it.
//!     if n is 0, return
//!     solve(n - 1, source, spare, target)    This is the first recursive call.
//!     print a move from source to target     Where n is 1, this is the base case.
//!     solve(n - 1, spare, target, source)    This is the second recursive call.
//! ```

mod advice;
mod calls;
mod program;
mod slip;

use std::collections::BTreeSet;

use self::calls::{Pegs, Role, Way};
use self::slip::Slip;
use super::Model;
use crate::explain::evidence::{Evidence, Output, skipped};
use crate::notation::{PegIndex, Written};
use crate::puzzle::rule::Rule;

/// The faulty recursions that would have printed every sampled run.
#[derive(Default)]
pub struct Recursions {
    pub models: Vec<Model<'static>>,
    /// It is not among the models, since [`other_target`](super::other_target) tells of it.
    pub outer_call: Option<OuterCall>,
}

/// The only slip of a recursion that solves another puzzle, which may be the one its judge sets.
pub struct OuterCall {
    pub advice: String,
    /// It is `None` if the tower starts where it should.
    pub other_source: Option<PegIndex>,
    pub target: PegIndex,
    /// Whether a parity slip would print the same, and none of the models names one.
    pub may_be_a_loop: bool,
}

/// There are none unless the task is the textbook's, and every move of the failed run is known.
pub fn fitting(evidence: &Evidence) -> Recursions {
    let mut recursions = Recursions::default();
    let task = &evidence.largest().task;
    let Some((source, target)) = task.puzzle.tower() else { return recursions };
    if task.puzzle.rule != Rule::Classic || source == target || evidence.failed.moves.is_none() {
        return recursions;
    }
    let pegs = Pegs::new(source, target);
    let slips = fitting_slips(evidence, pegs);
    let has_parity_slip = slips.iter().any(|slip| matches!(slip, Slip::EndsOnSpare(_)));
    for slip in slips {
        let advice = advice::advice(slip, pegs, &task.notation.names)
            + &advice::other_size(slip, evidence.failed).unwrap_or_default();
        let Some(way) = slip.outer_call_alone() else {
            recursions.models.push(Model::new(advice, move |run| predicts(slip, pegs, run)));
            continue;
        };
        recursions.outer_call = Some(OuterCall {
            advice,
            other_source: (way.from != Role::Source).then(|| pegs.with_role(way.from)),
            target: pegs.with_role(way.to),
            may_be_a_loop: way == Way::SOURCE_TO_SPARE && !has_parity_slip,
        });
    }
    recursions
}

fn fitting_slips(evidence: &Evidence, pegs: Pegs) -> Vec<Slip> {
    let disks = evidence.largest().disks;
    let places = skipped::places(evidence.largest());
    let mut slips = Slip::visible_with(disks);
    slips.retain(|&slip| evidence.sampled().all(|run| predicts(slip, pegs, run)));
    slips
        .retain(|&slip| !(slip.leaves_moves_out() && are_holes_filled(slip, pegs, disks, &places)));
    // Three wrong calls can print what one slip does, such as a print with its pegs reversed.
    if slips.iter().any(|slip| !slip.is_three_slips()) {
        slips.retain(|slip| !slip.is_three_slips());
    }
    slips
}

/// Whether `slip` leaves moves out only in `places` where text was skipped.
/// That text may be those very moves, garbled or in a second spelling.
fn are_holes_filled(slip: Slip, pegs: Pegs, disks: usize, places: &BTreeSet<usize>) -> bool {
    program::printout(slip, disks, pegs).holes.iter().all(|hole| places.contains(hole))
}

/// Whether the recursion with `slip`, called for `pegs`, prints the moves and the count of `run`.
fn predicts(slip: Slip, pegs: Pegs, run: &Output) -> bool {
    let Some(seen) = &run.moves else { return false };
    let predicted = program::printout(slip, run.disks, pegs).moves;
    // A program that counts its moves prints their number. Any other prints the right count.
    let has_count =
        run.count.text == run.task.count || run.count.text == predicted.len().to_string();
    has_count && seen.len() == predicted.len() && seen.iter().zip(&predicted).all(is_same_move)
}

/// The disks are compared only if both moves name one.
fn is_same_move((seen, predicted): (&Written, &Written)) -> bool {
    let has_same_disk =
        seen.disk.zip(predicted.disk).is_none_or(|(seen, predicted)| seen == predicted);
    seen.from == predicted.from && seen.to == predicted.to && has_same_disk
}
