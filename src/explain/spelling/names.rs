//! Which of the words that name the pegs is the first peg, which the second, and so on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::probe::Transcript;
use crate::notation::{Names, PegIndex, Written};

/// Each run has this much say, shared among its moves. The lone move of one disk thus shows the
/// target, even where a bug makes larger sizes miss it.
const VOTES_OF_A_RUN: usize = 1000;

/// How the order of the names is known. The later way is the surer one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameOrder {
    /// It is worked out from the moves, as for `src`, `aux` and `dst`. A right tower then ends on
    /// the last peg, whatever that is called, and moves that are too wrong give no order at all.
    ByRole,
    /// The names have an order of their own, as `A`, `B` and `C` do, or were typed in that order.
    Own,
}

/// A name for every peg, from the first known series that holds all the `words`.
pub fn in_own_order(words: &[&str], asked: &Names) -> Option<Vec<String>> {
    let pegs = asked.all().len();
    let numbers_from = |first: usize| (first..first + pegs).map(|peg| peg.to_string()).collect();
    let mut known = vec![
        asked.all().to_vec(),
        numbers_from(1),
        numbers_from(0),
        lettered("", 'A', pegs),
        lettered("", 'a', pegs),
    ];
    known.extend(series_spanned_by(words, pegs));
    known.into_iter().find(|series| words.iter().all(|word| series.iter().any(|name| name == word)))
}

/// A series such as `X` to `Z`, or `PegA` to `PegC`, if both of its ends are among the `words`.
fn series_spanned_by(words: &[&str], pegs: usize) -> Option<Vec<String>> {
    let mut stem = words.iter().min()?.chars();
    let first_letter = stem.next_back()?;
    let series = lettered(stem.as_str(), first_letter, pegs);
    let last_name = series.get(pegs - 1)?;
    words.contains(&last_name.as_str()).then_some(series)
}

/// It has fewer names than `pegs` if Unicode ends first.
fn lettered(stem: &str, first_letter: char, pegs: usize) -> Vec<String> {
    (first_letter..=char::MAX).take(pegs).map(|letter| format!("{stem}{letter}")).collect()
}

/// Orders `names` so that the `transcripts`, which were read with them, are most like our moves.
///
/// In `B <- A`, the moves are right only when each is turned round, and then that gives the
/// order. The template stays as it is, so that the checker says that the fields are swapped.
pub fn in_order_of_roles(names: &Names, transcripts: &[Transcript]) -> Names {
    let forwards = by_vote(names, transcripts);
    if are_right_with(&forwards, names, transcripts) {
        return forwards;
    }
    let turn = |written: Written| Written { from: written.to, to: written.from, ..written };
    let turned: Vec<_> = transcripts.iter().map(|transcript| transcript.map(turn)).collect();
    let backwards = by_vote(names, &turned);
    if are_right_with(&backwards, names, &turned) { backwards } else { forwards }
}

/// Whether the `transcripts`, which were read with `names`, are right once those are `reordered`.
fn are_right_with(reordered: &Names, names: &Names, transcripts: &[Transcript]) -> bool {
    let new_peg = |old: PegIndex| reordered.peg(&names[old]).unwrap_or(old);
    let rename = |written: Written| Written {
        from: new_peg(written.from),
        to: new_peg(written.to),
        ..written
    };
    transcripts.iter().all(|transcript| transcript.map(rename).is_right())
}

/// That the name which was read as peg `name` really stands for `peg`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Assignment {
    name: PegIndex,
    peg: PegIndex,
}

/// Makes the assignments with the most votes first, so that each name gets one peg.
fn by_vote(names: &Names, transcripts: &[Transcript]) -> Names {
    let pegs = names.all().len();
    let mut assignments = Vec::from_iter(count_votes(pegs as PegIndex, transcripts));
    assignments.sort_by_key(|&(_, votes)| Reverse(votes));
    let mut name_of_peg: Vec<Option<PegIndex>> = vec![None; pegs];
    for (Assignment { name, peg }, _) in assignments {
        if name_of_peg[usize::from(peg)].is_none() && !name_of_peg.contains(&Some(name)) {
            name_of_peg[usize::from(peg)] = Some(name);
        }
    }
    Names::new(name_of_peg.into_iter().flatten().map(|name| names[name].to_owned()).collect())
}

/// Each move votes for the assignments that would make it the same as ours. All have an entry.
fn count_votes(pegs: PegIndex, transcripts: &[Transcript]) -> BTreeMap<Assignment, usize> {
    let all = (0..pegs).flat_map(|name| (0..pegs).map(move |peg| Assignment { name, peg }));
    let mut votes: BTreeMap<_, _> = all.map(|assignment| (assignment, 0)).collect();
    let mut vote =
        |name, peg, weight| *votes.entry(Assignment { name, peg }).or_default() += weight;
    for Transcript { probe, moves } in transcripts {
        for (theirs, ours) in moves.iter().zip(&probe.our_moves) {
            let weight = VOTES_OF_A_RUN / probe.our_moves.len();
            vote(theirs.from, ours.from, weight);
            vote(theirs.to, ours.to, weight);
        }
        // With more pegs, a right route may agree with ours only in where it begins and ends.
        if pegs > 3
            && let Some((source, target)) = probe.task.puzzle.tower()
            && let Some((first, last)) = moves.first().zip(moves.last())
        {
            vote(first.from, source, VOTES_OF_A_RUN);
            vote(last.to, target, VOTES_OF_A_RUN);
        }
    }
    votes
}
