//! An output that shows the towers after each move, and not the move.

use super::Output;
use crate::puzzle::picture::piles;

/// `[2] [1] [] / [] [1] [2] / [] [] [2, 1]`, from the bottom or the top, with or without labels.
pub fn lists_positions(run: &Output) -> bool {
    // Each disk is read as one digit.
    if run.disks >= 10 {
        return false;
    }
    let (puzzle, solution) = (&run.task.puzzle, &run.task.solution);
    let pegs = usize::from(puzzle.rule.pegs());
    let digits = run.text.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
    let digits: Vec<_> = digits.map(|digit| usize::from(digit - b'0')).collect();
    let lists = |(from_top, has_labels): (bool, bool)| {
        let (mut position, mut rest) = (puzzle.start.clone(), &digits[..]);
        solution.clone().steps().all(|step| {
            position[step.disk - 1] = step.to;
            let mut wanted = Vec::new();
            for (label, mut pile) in (1..).zip(piles(&position, pegs)) {
                if from_top {
                    pile.reverse();
                }
                wanted.extend(has_labels.then_some(label).into_iter().chain(pile));
            }
            // A few other digits may come between, such as a step's number.
            let start = rest.windows(wanted.len()).take(32).position(|window| window == wanted);
            start.inspect(|start| rest = &rest[start + wanted.len()..]).is_some()
        })
    };
    [(false, false), (false, true), (true, false), (true, true)].into_iter().any(lists)
}
