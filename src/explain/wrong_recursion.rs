//! The textbook recursion with one slip in it, and the moves that it then prints.

use super::Output;
use crate::notation::PegIndex;
use crate::puzzle::rule::Rule;

/// A slip shows at every size from 2, so small ones are enough.
const MAX_COMPARED_DISKS: usize = 12;
const ROLES: [&str; 3] = ["the source", "the target", "the spare"];
const CALLS: [&str; 3] = ["outer", "first recursive", "second recursive"];

/// From which of its caller's [`ROLES`] to which a call sends the disks.
type Way = (usize, usize);
const RIGHT_WAYS: [Way; 3] = [(0, 1), (0, 2), (2, 1)];
const WAYS: [Way; 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub fn causes(failed: &Output) -> Vec<String> {
    let (task, disks) = (&failed.task, failed.task.puzzle.disks());
    let is_textbook = task.puzzle.rule == Rule::Classic && disks <= MAX_COMPARED_DISKS;
    let tower =
        task.puzzle.tower().filter(|(from, to)| from != to && is_textbook && failed.is_whole);
    let Some(((from, to), (count, written))) =
        tower.and_then(|pegs| Some((pegs, failed.count_and_moves()?)))
    else {
        return Vec::new();
    };
    let pegs = [from, to, 3 - from - to];
    let seen: Vec<_> = written.iter().map(|step| (step.from, step.to)).collect();
    // A program that counts its moves prints their number, and any other the right one.
    let is_counted =
        count.is_none_or(|count| count == task.count || count == seen.len().to_string());
    let mut slips = Vec::new();
    for call in 0..if disks == 1 { 1 } else { 3 } {
        let place = |role: usize| match call {
            0 => format!("peg {}", &task.notation.names[pegs[role]]),
            _ => ROLES[role].to_owned(),
        };
        for way in WAYS.into_iter().filter(|way| *way != RIGHT_WAYS[call]) {
            let mut ways = RIGHT_WAYS;
            ways[call] = way;
            let [actual, right] = [way, RIGHT_WAYS[call]]
                .map(|(from, to)| format!("from {} to {}", place(from), place(to)));
            // `3 / 1 3 / 1 2 / 3 2`
            let words = format!(
                "the {} call sends the disks {actual}, but should send them {right}",
                CALLS[call]
            );
            slips.push((moves(ways, 0, disks, pegs), words));
        }
    }
    let right = |depth| moves(RIGHT_WAYS, 0, depth, pegs);
    let backwards = right(disks).into_iter().map(|(from, to)| (to, from)).collect();
    let others = [
        // `3 / 1 2 / 1 3 / 2 3` for one disk
        (
            right(disks + 1),
            "the base case is one level too deep: it moves one disk more than there is",
        ),
        // `3 / 1 3`
        (right(disks - 1), "the base case is one level too shallow: it returns without a move"),
        // `1 / 3 1`
        (backwards, "source and target are printed the wrong way round"),
    ];
    slips.extend(others.map(|(moves, words)| (moves, words.to_owned())));
    slips.into_iter().filter(|(moves, _)| is_counted && *moves == seen).map(|slip| slip.1).collect()
}

fn moves(
    ways: [Way; 3],
    call: usize,
    depth: usize,
    pegs: [PegIndex; 3],
) -> Vec<(PegIndex, PegIndex)> {
    let (from, to) = ways[call];
    let pegs = [pegs[from], pegs[to], pegs[3 - from - to]];
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    [moves(ways, 1, depth, pegs), vec![(pegs[0], pegs[1])], moves(ways, 2, depth, pegs)].concat()
}
