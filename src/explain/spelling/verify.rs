//! A proposal is kept only if the checker, given its flags, bears it out.

use super::overrule::overrules_typed_flags;
use super::{Difference, Guess};
use crate::check::Task;
use crate::check::fault::{Fault, Flaw, Judgement, Kind, Shape};
use crate::error::is_printable;
use crate::explain::evidence::text::words;
use crate::explain::evidence::{Evidence, MAX_STAND_IN_MOVES, Output, bad_peg, lists_positions};
use crate::notation::Notation;

/// Whether pasting the guess would tell the user more about the run that failed.
pub fn helps(guess: &Guess, evidence: &Evidence) -> bool {
    let task = &evidence.failed.task;
    let changes_flags = guess.notation != task.notation || guess.layout != task.layout;
    changes_flags && gets_further(guess, evidence.failed) && !reads_digits_as_moves(guess, evidence)
}

/// Whether the checker can read every other run with the guess, and still passes those that passed.
pub fn fits_other_runs(guess: &Guess, evidence: &Evidence) -> bool {
    let fits = |run: &Output| {
        // A program that does not read N printed this at every size, whatever stands in for a pass.
        let printed = if guess.fixed_disks().is_some() { evidence.failed } else { run };
        match judge(guess, &run.task, printed.head()) {
            None => false,
            Some(Judgement::Right(_)) => true,
            Some(Judgement::Wrong(fault)) if run.is_right() => is_end_of_stand_in(run, &fault),
            Some(Judgement::Wrong(fault)) => {
                guess.fixed_disks().is_some() || !is_unreadable_move(&fault)
            }
        }
    };
    evidence.extra.is_none_or(fits) && evidence.passes().all(|pass| fits(&pass))
}

/// Whether the guess takes a move with a bad peg for other text, or overrules the typed flags.
pub fn hides_a_fault(guess: &Guess, evidence: &Evidence) -> bool {
    let is_for_other_text = guess.difference == Difference::OtherText;
    evidence.sampled().any(|run| {
        (is_for_other_text && bad_peg::is_first_text(run))
            || overrules_typed_flags(&guess.notation, run)
    })
}

/// Whether the line to paste would show the user all that it holds.
pub fn can_be_printed(guess: &Guess) -> bool {
    let Notation { names, template } = &guess.notation;
    is_printable(&template.text) && names.all().iter().all(|name| is_printable(name))
}

/// Whether the extra run has the very same pegs as the one that failed. Those are in no move, but
/// in a question such as `Start peg (A, B or C):` or in a first position, on which both runs died.
pub fn reads_a_question(guess: &Guess, evidence: &Evidence) -> bool {
    let Some(extra) = evidence.extra else { return false };
    let notation = &guess.notation;
    let read_in = |run: &Output| {
        Vec::from_iter(notation.find_all(&run.text).map(|(step, _)| (step.from, step.to)))
    };
    // A template that has taken in the position of one disk does not fit that of four.
    let named_in =
        |run: &Output| Vec::from_iter(words(&run.text).filter_map(|word| notation.names.peg(word)));
    let read = read_in(evidence.failed);
    let named = named_in(evidence.failed);
    let has_same_names = !named.is_empty() && named_in(extra) == named;
    !read.is_empty() && (read_in(extra) == read || has_same_names)
}

/// Gives `None` if the checker gives no verdict.
fn judge(guess: &Guess, task: &Task, text: &str) -> Option<Judgement> {
    let task = Task { notation: guess.notation.clone(), layout: guess.layout, ..task.clone() };
    task.judge(text.as_bytes()).ok()
}

/// Whether the checker reads more of the `failed` run with the guess than it did without.
fn gets_further(guess: &Guess, failed: &Output) -> bool {
    let Some(old_fault) = &failed.fault else { return false };
    // We saw only the head of a long output. With no move in it, nothing bears the guess out.
    if failed.has_gap() && !guess.notation.has_move(failed.head()) {
        return false;
    }
    let Some(judgement) = judge(guess, &failed.task, failed.head()) else { return false };
    let new_fault = judgement.fault();
    if new_fault.as_ref().is_some_and(is_unreadable_move) {
        return false;
    }
    // A line that was read as a move, and broke a rule, is a bug that other flags would only hide.
    // But loose reading can take some other text for a move.
    if is_broken_rule(old_fault) {
        return failed.task.layout.is_loose && guess.is_respelled();
    }
    let Some(new_fault) = new_fault else {
        // We saw only the head of a long output. If the answer ends inside it, the rest is junk.
        return !failed.has_gap();
    };
    if new_fault.found.shape == Shape::Flood {
        return false;
    }
    if old_fault.made > 0 {
        return new_fault.made > old_fault.made;
    }
    guess.is_respelled() || !is_same_fault(old_fault, &new_fault)
}

fn is_unreadable_move(fault: &Fault) -> bool {
    matches!(fault.kind, Kind::Move { flaw: Flaw::Unreadable, .. }) && !fault.is_cut_short
}

fn is_broken_rule(fault: &Fault) -> bool {
    let Kind::Move { flaw, .. } = fault.kind else { return false };
    flaw != Flaw::Unreadable && flaw != Flaw::Missing
}

/// At the end of an output, loose reading finds the text that it ignored, which is no difference.
fn is_same_fault(old: &Fault, new: &Fault) -> bool {
    let has_same_find = match (old.found.shape, new.found.shape) {
        (Shape::End, Shape::End) => true,
        (Shape::End, _) | (_, Shape::End) => false,
        _ => old.found.text == new.found.text,
    };
    old.kind == new.kind && old.found.line == new.found.line && has_same_find
}

/// The stand-in for a long pass stops early, and the checker then misses its next move.
fn is_end_of_stand_in(pass: &Output, fault: &Fault) -> bool {
    !pass.has_ended && fault.made == pass.task.moves.min(MAX_STAND_IN_MOVES)
}

/// The digits of positions, or of a count on the first move's line, can pass for wrong moves.
fn reads_digits_as_moves(guess: &Guess, evidence: &Evidence) -> bool {
    if guess.has_right_moves {
        return false;
    }
    let reads_positions = guess.notation.names.have_digits() && lists_positions(evidence.largest());
    let reads_count = !guess.is_respelled() && evidence.failed.has_move_on_counts_line();
    reads_positions || reads_count
}
