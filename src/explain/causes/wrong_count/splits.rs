//! With four pegs or more, the ways to split a tower into the disks that are parked and the rest.

use num_bigint::BigInt;

use crate::explain::causes::Model;
use crate::explain::evidence::Output;
use crate::puzzle::frame_stewart;

/// Trying every split takes O(N^2) time, so larger towers get no such cause.
const MAX_SPLIT_DISKS: usize = 1000;

/// The moves that one split takes, if both of its parts are solved in the best way.
pub struct Split {
    /// Those of the parked disks, there and back.
    pub parking: BigInt,
    /// Those of the other disks, which have one peg fewer.
    pub rest: BigInt,
}

/// A program that picks its split by a rule of thumb, and so gives `49` for nine disks on four
/// pegs.
pub fn model() -> Model<'static> {
    let advice =
        "the split is not the best one: try every number of disks to park, and take the least";
    Model::new(advice, |run| {
        let Some(count) = &run.count.value else { return false };
        *count == run.right_count || splits(run).any(|split| split.parking + split.rest == *count)
    })
}

/// One split for each number of disks to park. There are none on three pegs.
pub fn splits(run: &Output) -> impl Iterator<Item = Split> {
    let disks = run.disks;
    let pegs = usize::from(run.task.puzzle.rule.pegs());
    let choices = if pegs > 3 && disks <= MAX_SPLIT_DISKS { disks } else { 0 };
    (0..choices).map(move |parked| Split {
        parking: 2 * fewest_moves(parked, pegs),
        rest: fewest_moves(disks - parked, pegs - 1),
    })
}

fn fewest_moves(disks: usize, pegs: usize) -> BigInt {
    if disks == 0 { BigInt::ZERO } else { frame_stewart::moves(disks, pegs).into() }
}
