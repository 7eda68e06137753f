//! The guessed spelling, put into words as a cause.

use super::misplaced_count::MISSING;
use crate::check::Task;
use crate::explain::spelling::{Difference, Guess};
use crate::notation::CountLine;

const RESPELLED: &str = "the moves are spelled in another way, which a judge would not accept";

pub fn advice(guess: &Guess, task: &Task) -> String {
    match guess.difference {
        Difference::FixedSize(disks) => {
            format!("the program does not read N: it always solves N = {disks}")
        }
        Difference::Template | Difference::List => RESPELLED.into(),
        Difference::PegNames => {
            format!("{RESPELLED}: the pegs should be {}", task.notation.names.choices())
        }
        Difference::OtherText => {
            "a prompt, a label or other text is printed, which a judge takes for the answer".into()
        }
        Difference::CountPlace => match (guess.layout.count, task.count_line()) {
            (Some(CountLine::None), _) => MISSING.into(),
            (Some(CountLine::Only), _) => "only a count is printed, and no move".into(),
            (_, CountLine::Only) => "moves are printed, but only the count is wanted".into(),
            _ => "the count is not where --count wants it".into(),
        },
    }
}
