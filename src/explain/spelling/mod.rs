//! The flags under which an output in another spelling can be judged. `seeds` and `reading` propose
//! them, and the checker verifies them.

mod layout;
mod numbers;
mod plausible;
mod reading;
mod seeds;

use self::numbers::DiskField;
use super::frame::is_crowded;
use super::output::{MAX_RIGHT_MOVES, lines};
use super::positions::lists_positions;
use super::{Evidence, Model, Output};
use crate::check::fault::{Fault, Flaw, Judgement, Kind, Shape};
use crate::check::wording::wrong;
use crate::check::{Layout, Task};
use crate::notation::{CountLine, Notation};
use crate::solver::MAX_LISTED_DISKS;

const RESPELLED: &str = "the moves are spelled in another way, which a judge would not accept";
const OTHER_TEXT: &str =
    "a prompt, a label or other text is printed, which a judge takes for the answer";

pub struct Guess {
    pub notation: Notation,
    pub layout: Layout,
    /// How many disks the program solves whatever N is.
    pub fixed_disks: Option<usize>,
    pub(super) advice: String,
    /// Whether the template or the names differ, and not just the text around the moves.
    pub(super) is_respelled: bool,
    has_right_moves: bool,
}

pub fn guess(evidence: &Evidence) -> Option<Guess> {
    if evidence.has_one_output() {
        return ignores_n(evidence);
    }
    let (Output { task, fault: Some(fault), .. }, mut sampled) =
        (&evidence.failed, evidence.sampled())
    else {
        return None;
    };
    sampled.sort_by_key(|run| run.disks);
    let guess = propose(&Vec::from_iter(sampled.iter().map(|run| (&run.task, &*run.text))))?;
    let is_spelled_right = match fault.kind {
        Kind::Move { flaw, .. } => !matches!(flaw, Flaw::Unreadable | Flaw::Missing),
        _ => false,
    };
    let gets_further = match guess.judge(task, evidence.failed.head())? {
        Some(new) if is_unread(&new) => false,
        // A line was read as a move, and broke a rule. Only loose reading can do that by accident.
        _ if is_spelled_right => task.layout.is_loose && guess.is_respelled,
        // What is right within the head of a long output is followed by a flood.
        None => !evidence.failed.has_gap() && (guess.is_respelled || guess.layout != task.layout),
        Some(new) if new.found.shape == Shape::Flood => false,
        Some(new) if fault.made > 0 => new.made > fault.made,
        Some(new) => guess.is_respelled || wrong(task, &new) != wrong(task, fault),
    };
    // Digits of positions, or of a count on the first move's line, can pass for wrong moves.
    let is_misread = !guess.has_right_moves
        && ((guess.has_numbered_pegs() && lists_positions(evidence.largest()))
            || (!guess.is_respelled && is_crowded(evidence.failed)));
    (gets_further && !is_misread).then_some(guess)
}

fn is_unread(fault: &Fault) -> bool {
    matches!(fault.kind, Kind::Move { flaw: Flaw::Unreadable, .. }) && !fault.is_cut_short
}

/// The size whose moves the one output lists.
fn ignores_n(evidence: &Evidence) -> Option<Guess> {
    let text = &evidence.failed.text;
    let tasks = (1..=MAX_LISTED_DISKS).filter_map(evidence.task_for);
    let tasks: Vec<_> = tasks.take_while(|task| task.moves <= text.len() as u64 / 2).collect();
    tasks.iter().rev().find_map(|task| {
        let (guess, disks) = (propose(&[(task, text)])?, task.puzzle.disks());
        // Any sentence with two numbers in it would do for one disk.
        let is_clear = disks > 1 || !guess.is_respelled;
        let has_all = guess.notation.find_all(text).count() as u64 == task.moves;
        let advice = format!("the program does not read N: it always solves N = {disks}");
        (is_clear && has_all).then_some(Guess {
            fixed_disks: Some(disks),
            advice,
            is_respelled: true,
            ..guess
        })
    })
}

/// The last run is the largest.
fn propose(runs: &[(&Task, &str)]) -> Option<Guess> {
    let &(task, text) = runs.last()?;
    // In `7 1 2`, no template can leave out a number that is not the disk.
    let reading = reading::best(runs).filter(|reading| reading.rank.disks >= DiskField::Absent);
    let (notation, layout, has_right_moves) = match reading {
        Some(reading) => (
            reading.notation.clone(),
            layout::layout(runs, &reading.notation, reading.rank.is_natural)?,
            reading.rank.has_right_moves,
        ),
        None => (task.notation.clone(), layout::count_only(task, text)?, false),
    };
    let is_respelled = notation != task.notation;
    let is_list = lines(text).take(100).any(|line| notation.find_all(line).nth(2).is_some());
    let advice = match (is_respelled || is_list, layout.is_loose) {
        _ if is_respelled && notation.template == task.notation.template => {
            format!("{RESPELLED}: the pegs should be {}", task.notation.names.choices())
        }
        (true, _) => RESPELLED.to_owned(),
        (false, true) => OTHER_TEXT.to_owned(),
        (false, false) => "the count is not where --count wants it".to_owned(),
    };
    Some(Guess { notation, layout, fixed_disks: None, advice, is_respelled, has_right_moves })
}

impl Guess {
    fn has_numbered_pegs(&self) -> bool {
        self.notation.names[0].contains(char::is_numeric)
    }

    pub fn asks_for_moves(&self) -> bool {
        self.layout.count != Some(CountLine::Only)
    }

    /// It predicts a run if the checker can read that run with it, and still passes what passed.
    pub(super) fn model<'a>(&'a self, evidence: &'a Evidence) -> Model<'a> {
        Model::new(&self.advice, move |run: &Output| {
            let text = if self.fixed_disks.is_some() { evidence.failed.head() } else { run.head() };
            // The run that failed was judged when the guess was made.
            run.disks == evidence.failed.disks
                || self.judge(&run.task, text).is_some_and(|fault| match fault {
                    Some(fault) if run.is_right() => {
                        !run.has_ended && fault.made == run.task.moves.min(MAX_RIGHT_MOVES)
                    }
                    Some(fault) => self.fixed_disks.is_some() || !is_unread(&fault),
                    None => true,
                })
        })
    }

    /// `None` if there is no verdict.
    fn judge(&self, task: &Task, text: &str) -> Option<Option<Fault>> {
        let task = Task { notation: self.notation.clone(), layout: self.layout, ..task.clone() };
        task.judge(text.as_bytes()).ok().map(Judgement::fault)
    }
}
