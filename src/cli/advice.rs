//! What follows a wrong answer's fault: its causes, the towers, and a line to try.

use std::fmt::Display;

use super::arguments::AnswerArgs;
use super::line_to_try::{Asked, line_to_try};
use crate::check::wording;
use crate::explain::{Evidence, Explanation, explain};

pub fn advice(evidence: &Evidence, asked: &Asked, answer: &AnswerArgs) -> String {
    let Explanation { causes, guess, may_have_unread_moves } = explain(evidence);
    let failed = evidence.failed;
    let mut text: String = causes.iter().map(likely).collect();
    if may_have_unread_moves {
        text += &pointer_to_spelling_flags(answer);
    }
    if let Some(fault) = &failed.fault {
        text.extend(wording::towers(&failed.task, fault));
    }
    if let Some(guess) = guess {
        text += &line_to_try(evidence, asked, answer, &guess);
    }
    text
}

/// One cause, on a line of its own.
pub fn likely(cause: impl Display) -> String {
    format!("likely cause: {cause}\n")
}

/// Names the flags for a spelling that the user has not tried yet.
fn pointer_to_spelling_flags(answer: &AnswerArgs) -> String {
    let mut untried = Vec::new();
    if answer.spelling.format.is_none() {
        untried.push("--format");
    }
    if answer.puzzle.names.is_none() {
        untried.push("--names");
    }
    if !answer.loose {
        untried.push("--loose");
    }
    if untried.is_empty() {
        return String::new();
    }
    format!("for moves in another spelling, see {}\n", untried.join(", "))
}
