//! What was seen of a program: samples of its outputs, and plain facts about them.

pub mod bad_peg;
mod output;
mod positions;
mod sample;
pub mod skipped;
pub mod text;

use std::iter;
use std::ops::Range;

pub use self::output::{MAX_COMPARED_DISKS, MAX_STAND_IN_MOVES, Output, Part};
pub use self::positions::lists_positions;
pub use self::sample::Sample;
use crate::check::Task;
use crate::notation::CountLine;

/// The size of the one more run that `test` makes after a wrong answer. A program mostly fails with
/// one disk, which shows too little. Four disks show every call, every peg and every word.
pub const EXTRA_DISKS: usize = 4;

pub struct Evidence<'a> {
    /// The run that got the verdict.
    pub failed: &'a Output,
    /// The run with [`EXTRA_DISKS`], if one was made.
    pub extra: Option<&'a Output>,
    /// Whether the extra run ended badly, or did not end.
    pub has_extra_broken: bool,
    /// The sizes whose answers were right.
    pub passed: Range<usize>,
    /// Whether the size that failed is the only one that was asked for.
    pub is_only_size: bool,
    /// Gives the same task at another size. Under `check` there is no other size.
    pub task_for: &'a dyn Fn(usize) -> Option<Task>,
}

impl Evidence<'_> {
    /// The runs whose outputs were kept: the one that failed, and the extra one.
    pub fn sampled(&self) -> impl Iterator<Item = &Output> {
        iter::once(self.failed).chain(self.extra)
    }

    /// Stand-ins for the runs that passed. The largest comes first, since it rules out the most.
    pub fn passes(&self) -> impl Iterator<Item = Output> {
        self.passed.clone().rev().filter_map(self.task_for).map(Output::stand_in_for_pass)
    }

    /// The sampled run with the most disks, which shows the most.
    pub fn largest(&self) -> &Output {
        self.extra.filter(|extra| extra.disks > self.failed.disks).unwrap_or(self.failed)
    }

    /// Whether two sizes gave the same output. Two empty outputs do not count.
    pub fn has_one_output(&self) -> bool {
        let Some(extra) = self.extra else { return false };
        extra.has_ended && extra.text == self.failed.text && !self.failed.outline.is_empty()
    }

    /// Whether the extra run has the words of the one that failed and no more, numbers aside.
    fn has_same_words(&self) -> bool {
        let letters = |run: &Output| String::from_iter(run.text.matches(char::is_alphabetic));
        let of_failed = letters(self.failed);
        !of_failed.is_empty() && self.extra.is_some_and(|extra| letters(extra) == of_failed)
    }

    /// Whether the fault is unreadable text, and nothing rules out that it holds the moves.
    pub fn may_have_unread_moves(&self) -> bool {
        let failed = self.failed;
        let wants_moves = failed.task.layout.count != Some(CountLine::Only);
        let has_text = !failed.fails(|fault| fault.found.is_blank_flood());
        let has_died_early = self.has_extra_broken && self.has_same_words();
        failed.is_unreadable()
            && wants_moves
            && has_text
            && !has_died_early
            && !bad_peg::is_first_text(failed)
            && !self.largest().has_right_moves()
    }

    pub fn without_extra(&self) -> Self {
        Self { extra: None, has_extra_broken: false, passed: self.passed.clone(), ..*self }
    }
}
