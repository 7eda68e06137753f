//! The guessed spelling, put into words as a cause.

use crate::check::Task;
use crate::explain::spelling::{Difference, Guess};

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
        Difference::CountPlace => "the count is not where --count wants it".into(),
    }
}
