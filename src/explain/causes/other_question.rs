//! Programs that answer another question: the positions, or one fixed size.

use super::{Model, is_right_answer};
use crate::explain::evidence::{Evidence, Output, lists_positions};
use crate::explain::spelling::Guess;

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
