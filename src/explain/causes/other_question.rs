//! Programs that answer another question: the positions, one fixed size, or another target.

use super::Model;
use crate::check::Task;
use crate::check::fault::Judgement;
use crate::error::flag;
use crate::explain::evidence::{Evidence, MAX_COMPARED_DISKS, Output, lists_positions};
use crate::explain::spelling::Guess;
use crate::notation::PegIndex;
use crate::puzzle::rule::Rule;

pub fn models<'a>(evidence: &Evidence<'a>, guess: Option<&Guess>) -> Vec<Model<'a>> {
    let failed = evidence.failed;
    let mut models = Vec::new();

    // A program whose moves can be read may print its positions too, and that is no bug.
    let has_readable_moves = guess.is_some_and(Guess::asks_for_moves);
    if evidence.largest().disks > 1 && !has_readable_moves {
        let advice = "positions are printed, not moves: print each move's two pegs";
        models.push(Model::whenever_moving(advice, may_list_positions));
    }

    // A guess would say which size it solves, and a crash would explain two like outputs as well.
    if evidence.has_one_output() && guess.is_none() && !evidence.has_extra_broken {
        models.push(always_prints(&failed.text));
    }

    // Under the classic rule, another target is a slip in the recursion's outer call.
    let puzzle = &failed.task.puzzle;
    if puzzle.rule != Rule::Classic && failed.disks <= MAX_COMPARED_DISKS {
        let other_pegs = (0..puzzle.rule.pegs()).filter(|peg| !puzzle.start.contains(peg));
        models.extend(other_pegs.map(|peg| ends_on(peg, &failed.task.notation.names[peg])));
    }
    models
}

/// The one position of one disk cannot be told from other text, so a larger run has to decide.
fn may_list_positions(run: &Output) -> bool {
    run.is_unreadable() && (run.disks == 1 || lists_positions(run))
}

/// A program that prints `text` for every N. A size passed only if `text` is its answer.
fn always_prints(text: &str) -> Model<'_> {
    let advice = "two sizes gave the same output: it does not read N, or what it works out from N \
                  is always the same";
    Model::new(advice, |run| !run.is_right() || is_right_answer(&run.task, text))
}

/// A program that takes the tower to `peg`, as `1 / 1 2` does with `--rule cyclic`.
fn ends_on(peg: PegIndex, name: &str) -> Model<'static> {
    let advice =
        format!("the tower ends on peg {name} (if that is meant, say{})", flag("to", name));
    Model::new(advice, move |run| {
        run.is_whole() && is_right_answer(&run.task.to_peg(peg), &run.text)
    })
}

fn is_right_answer(task: &Task, text: &str) -> bool {
    matches!(task.judge(text.as_bytes()), Ok(Judgement::Right(_)))
}
