//! Programs that move the tower rightly, but to another peg. No other cause names `--to`.
//!
//! Such a program is common, and often has something else off as well. So where its whole answer is
//! not that of another puzzle, this cause goes by the moves alone.

use super::is_right_answer;
use super::wrong_recursion::OuterCall;
use crate::check::{Layout, Task};
use crate::explain::evidence::{Evidence, MAX_COMPARED_DISKS, Output, Part};
use crate::explain::flag::flag;
use crate::explain::spelling::Guess;
use crate::notation::{Names, Notation, PegIndex};
use crate::puzzle::rule::Rule;

/// The checker then takes every move, and nothing else.
const MOVES_ALONE: Layout = Layout { count: None, is_loose: true };
/// We judge the moves alone only up to this size, since a larger task is slow to make.
const MAX_DISKS: usize = 10_000;
/// A loop that sets off the wrong way at every size prints the same as a wrong outer call.
const REVERSED_LOOP: &str =
    "; or else, if it has a loop and no recursion, its test of N's parity is reversed";

pub struct OtherTarget<'a> {
    peg: PegIndex,
    /// The names under which the moves were read.
    names: &'a Names,
    sign: Sign,
}

/// What shows that the tower goes to that peg.
enum Sign {
    /// The output is that of a recursion whose only slip is this call.
    OuterCall(OuterCall),
    /// Under a rule with no such recursion, the whole answer is right for that peg.
    WholeAnswer,
    /// The moves are right for that peg, whatever else is printed.
    Moves(Judged),
}

/// How many of a run's moves were judged. The fewer comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Judged {
    First(u64),
    All,
}

impl<'a> OtherTarget<'a> {
    pub fn find(
        evidence: &Evidence<'a>,
        guess: Option<&'a Guess>,
        outer_call: Option<OuterCall>,
    ) -> Option<Self> {
        // A run that passed took its tower to the right peg, unless the program does not read N.
        let has_passed = evidence.passed.end > evidence.passed.start.max(1);
        if has_passed && guess.and_then(Guess::fixed_disks).is_none() {
            return None;
        }
        let names = &evidence.failed.task.notation.names;
        if let Some(call) = outer_call {
            Some(Self { peg: call.target, names, sign: Sign::OuterCall(call) })
        } else if let Some(peg) = peg_of_whole_answer(evidence) {
            Some(Self { peg, names, sign: Sign::WholeAnswer })
        } else {
            by_moves_alone(evidence, guess)
        }
    }

    /// Whether this accounts for all that was printed, as a model does.
    pub fn explains_all(&self) -> bool {
        !matches!(self.sign, Sign::Moves(_))
    }

    pub fn advice(&self, asked: &Names) -> String {
        let name = &self.names[self.peg];
        let seen = match &self.sign {
            Sign::OuterCall(call) => call.advice.clone(),
            Sign::WholeAnswer => format!("the tower ends on peg {name}"),
            Sign::Moves(Judged::All) => {
                format!("the moves are a shortest route of the whole tower, but to peg {name}")
            }
            Sign::Moves(Judged::First(moves)) => {
                format!("up to move {moves}, the moves are on a shortest route to peg {name}")
            }
        };
        let mut flags = flag("to", name);
        let mut other_bug = "";
        if let Sign::OuterCall(call) = &self.sign {
            if let Some(source) = call.other_source {
                flags = flag("from", &self.names[source]) + &flags;
            }
            if call.may_be_a_loop {
                other_bug = REVERSED_LOOP;
            }
        }
        let place = if self.names == asked { "" } else { " with the flags below" };
        format!("{seen} (if that is meant, say{flags}{place}){other_bug}")
    }
}

/// The peg for which every run is right, as peg 2 is for `1 / 1 2` under `--rule cyclic`.
fn peg_of_whole_answer(evidence: &Evidence) -> Option<PegIndex> {
    let puzzle = &evidence.failed.task.puzzle;
    if puzzle.rule == Rule::Classic || puzzle.disks() > MAX_COMPARED_DISKS {
        return None;
    }
    let mut other_pegs = (0..puzzle.rule.pegs()).filter(|peg| !puzzle.start.contains(peg));
    other_pegs.find(|&peg| {
        let mut runs = evidence.sampled();
        runs.all(|run| run.is_whole() && is_right_answer(&run.task.to_peg(peg), &run.text))
    })
}

/// Reads the moves as the `guess` spells them, or else as they were asked for.
fn by_moves_alone<'a>(
    evidence: &Evidence<'a>,
    guess: Option<&'a Guess>,
) -> Option<OtherTarget<'a>> {
    let failed = evidence.failed;
    if failed.disks > MAX_DISKS {
        return None;
    }
    // In other text, two words may look like the move of one disk by chance.
    let has_asked_moves = failed.task.layout.is_loose || failed.outline.contains(&Part::Moves);
    let notation = match guess.filter(|guess| guess.asks_for_moves()) {
        // The guess and the typed flags disagree on what the moves are.
        Some(guess) if guess.hides_a_fault && guess.is_respelled() => return None,
        Some(guess) => &guess.notation,
        None => has_asked_moves.then_some(&failed.task.notation)?,
    };
    let runs: Vec<_> = match guess.and_then(Guess::fixed_disks) {
        Some(disks) => vec![((evidence.task_for)(disks)?, failed)],
        None => evidence.sampled().map(|run| (run.task.clone(), run)).collect(),
    };
    let (task, _) = runs.iter().max_by_key(|(task, _)| task.puzzle.disks())?;
    let (_, goal) = task.puzzle.tower()?;
    // Only the peg on which the last move lands can be the one.
    let (last_move, _) = notation.find_all(&evidence.largest().text).last()?;
    let peg = last_move.to;
    if peg == goal {
        return None;
    }
    let mut least_judged = Judged::All;
    for (task, run) in &runs {
        least_judged = least_judged.min(right_moves(run, task.to_peg(peg), notation)?);
    }
    Some(OtherTarget { peg, names: &notation.names, sign: Sign::Moves(least_judged) })
}

/// Gives `None` unless the moves of `run` are right for the `task`. Of a long output we saw only
/// both ends. Under the classic rule, its first moves are enough to show where the tower is bound.
fn right_moves(run: &Output, task: Task, notation: &Notation) -> Option<Judged> {
    if !run.has_ended {
        return None;
    }
    let task = Task { notation: notation.clone(), layout: MOVES_ALONE, ..task };
    let Some(fault) = task.judge(run.head().as_bytes()).ok()?.fault() else {
        return run.is_whole().then_some(Judged::All);
    };
    let is_cut_by_gap = run.has_gap() && fault.is_cut_short && fault.made > 0;
    (is_cut_by_gap && task.puzzle.rule == Rule::Classic).then_some(Judged::First(fault.made))
}
