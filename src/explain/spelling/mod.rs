//! Guesses the flags under which an output in another spelling can be judged.
//!
//! The method, on this output for two disks:
//!
//! ```text
//! Disks? Take 1 off A onto B
//! Take 2 off A onto C
//! Take 1 off B onto C
//! Total: 3
//! ```
//!
//! 1. [`tokens`] cuts the text into words, numbers and marks.
//! 2. [`candidates`] looks for two tokens that stand the same way apart many times, as a move's
//!    pegs do. Here ` onto ` stands three times between two of the words `A`, `B` and `C`.
//! 3. [`names`] puts those words in order. `A`, `B` and `C` have an order of their own. Words such
//!    as `src`, `aux` and `dst` are ordered by the roles that they play in the moves.
//! 4. [`widen`] starts from the template `{from} onto {to}`, and takes in one token after another
//!    for as long as the template reads no worse. It ends with `Take {disk} off {from} onto {to}`.
//!    [`reading`] says which of two templates reads better, and [`disk_field`] what a number is.
//! 5. [`search`] does that for every candidate, and keeps the best. If its moves are wrong, it
//!    tries again for a tower that goes to the spare peg. Failing that, [`plausible`] must agree
//!    that they are moves at all, and [`columns`] that no right ones are in the text.
//! 6. [`count`] and [`layout`] look at the rest of the text, and add `--loose --count last`.
//! 7. [`verify`] gives the flags to the checker, which must get further with them than it did
//!    before. They must not [`overrule`] what the user typed, nor skip a bad peg that we know for
//!    one. Other bad moves may pass for text, which is why a pass quotes what it skipped.

mod candidates;
mod columns;
mod count;
mod disk_field;
mod layout;
mod names;
mod overrule;
mod plausible;
mod probe;
mod reading;
mod search;
mod tokens;
mod verify;
mod widen;

use super::evidence::Evidence;
use super::evidence::text::lines;
use crate::check::{Layout, Task};
use crate::notation::{CountLine, Notation};
use crate::solver::MAX_LISTED_DISKS;

/// A line with this many moves is a list. Two may be a move and something that looks like one.
const MOVES_IN_A_LIST: usize = 3;
/// A list comes within this many lines, after whatever banner there is.
const MAX_LINES_BEFORE_LIST: usize = 100;

pub struct Guess {
    pub notation: Notation,
    pub layout: Layout,
    pub difference: Difference,
    /// Whether the first moves are right when they are read in this way.
    has_right_moves: bool,
    /// Whether it is seen to read well only by passing over a wrong move, or by reading that as
    /// another. It then shows that the output has moves, but is not offered.
    pub hides_a_fault: bool,
}

/// The greatest way in which an output differs from what was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Difference {
    /// The program solves this many disks, whatever N is.
    FixedSize(usize),
    /// A move has other text.
    Template,
    /// A move has the right text, but the pegs have other names.
    PegNames,
    /// The moves are spelled as asked, but many stand on one line.
    List,
    /// There is text beside the moves and the count.
    OtherText,
    /// The count stands elsewhere or is left out, or the moves are left out or are not wanted.
    CountPlace,
}

/// What a run was asked for, and what it printed.
#[derive(Clone, Copy)]
struct Printed<'a> {
    task: &'a Task,
    text: &'a str,
}

impl Guess {
    pub fn asks_for_moves(&self) -> bool {
        self.layout.count != Some(CountLine::Only)
    }

    /// How many disks the program solves, if it does not read N.
    pub fn fixed_disks(&self) -> Option<usize> {
        match self.difference {
            Difference::FixedSize(disks) => Some(disks),
            _ => None,
        }
    }

    /// Whether the moves themselves are spelled in another way, and not just the text around them.
    pub fn is_respelled(&self) -> bool {
        matches!(self.difference, Difference::Template | Difference::PegNames)
    }
}

/// Gives `None` unless some flags fit every run, and take the checker further.
pub fn guess(evidence: &Evidence) -> Option<Guess> {
    let proposal = if evidence.has_one_output() {
        propose_fixed_size(evidence)
    } else {
        propose_for_sampled_runs(evidence).filter(|guess| verify::helps(guess, evidence))
    };
    match proposal {
        Some(guess) if verify::fits_other_runs(&guess, evidence) => {
            let hides_a_fault = verify::hides_a_fault(&guess, evidence);
            verify::can_be_printed(&guess).then_some(Guess { hides_a_fault, ..guess })
        }
        // A run that broke may have printed anything, so it must not cost the guess.
        _ if evidence.has_extra_broken => guess(&evidence.without_extra())
            .filter(|guess| !verify::reads_a_question(guess, evidence)),
        _ => None,
    }
}

fn propose_for_sampled_runs(evidence: &Evidence) -> Option<Guess> {
    let mut runs: Vec<_> =
        evidence.sampled().map(|run| Printed { task: &run.task, text: &run.text }).collect();
    runs.sort_by_key(|run| run.task.puzzle.disks());
    propose(&runs)
}

/// For a program that prints the same for every N: the largest size that has as many moves as it
/// lists.
fn propose_fixed_size(evidence: &Evidence) -> Option<Guess> {
    let text = &evidence.failed.text;
    // A move takes at least two bytes.
    let most_moves = text.len() as u64 / 2;
    let tasks = (1..=MAX_LISTED_DISKS).filter_map(evidence.task_for);
    let tasks: Vec<_> = tasks.take_while(|task| task.moves <= most_moves).collect();
    for task in tasks.iter().rev() {
        let Some(guess) = propose(&[Printed { task, text }]) else { continue };
        let disks = task.puzzle.disks();
        // Any sentence with two numbers in it would pass for the one move of one disk.
        let may_be_chance = disks == 1 && guess.is_respelled();
        let has_every_move = guess.notation.find_all(text).count() as u64 == task.moves;
        if has_every_move && !may_be_chance {
            return Some(Guess { difference: Difference::FixedSize(disks), ..guess });
        }
    }
    None
}

/// The flags that read `runs` best, unless they miss right moves. The runs are in order of size.
///
/// Moves that are right for the spare peg show the spelling just as well. Taken for wrong ones,
/// `A to B using C` would be read by its last two pegs.
fn propose(runs: &[Printed]) -> Option<Guess> {
    let guess = best_flags(runs);
    if guess.as_ref().is_some_and(|guess| guess.has_right_moves) {
        return guess;
    }
    let tasks = tasks_for_spare_peg(runs).unwrap_or_default();
    let to_spare: Vec<_> =
        tasks.iter().zip(runs).map(|(task, run)| Printed { task, text: run.text }).collect();
    if let Some(guess) = best_flags(&to_spare).filter(|guess| guess.has_right_moves) {
        return Some(guess);
    }
    guess.filter(|guess| !columns::hold_right_moves(runs, &guess.notation.template))
}

/// Gives `None` unless there is one spare peg. It does so for one disk too, since almost any two
/// words would pass for its move, and for a size at which no moves are looked for.
fn tasks_for_spare_peg(runs: &[Printed]) -> Option<Vec<Task>> {
    let puzzle = &runs.last()?.task.puzzle;
    if !(2..=search::MAX_DISKS).contains(&puzzle.disks()) {
        return None;
    }
    let (source, target) = puzzle.tower()?;
    let others = (0..puzzle.rule.pegs()).filter(|peg| ![source, target].contains(peg));
    let [spare] = Vec::from_iter(others)[..] else { return None };
    Some(runs.iter().map(|run| run.task.to_peg(spare)).collect())
}

fn best_flags(runs: &[Printed]) -> Option<Guess> {
    let largest = *runs.last()?;
    let (notation, layout, has_right_moves) = match search::best_reading(runs) {
        Some(reading) => {
            let layout = layout::around_moves(runs, &reading)?;
            (reading.notation, layout, reading.rank.has_right_moves)
        }
        None => (largest.task.notation.clone(), layout::for_count_alone(largest)?, false),
    };
    let difference = difference(largest, &notation, layout);
    Some(Guess { notation, layout, difference, has_right_moves, hides_a_fault: false })
}

fn difference(run: Printed, notation: &Notation, layout: Layout) -> Difference {
    let asked = &run.task.notation;
    if notation.template != asked.template {
        Difference::Template
    } else if notation.names != asked.names {
        Difference::PegNames
    } else if lines(run.text).take(MAX_LINES_BEFORE_LIST).any(|line| is_list(line, notation)) {
        Difference::List
    } else if layout.is_loose {
        Difference::OtherText
    } else {
        Difference::CountPlace
    }
}

fn is_list(line: &str, notation: &Notation) -> bool {
    notation.find_all(line).take(MOVES_IN_A_LIST).count() == MOVES_IN_A_LIST
}
