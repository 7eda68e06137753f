//! What was seen of a program: samples of its outputs, and plain facts about them.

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

    pub fn without_extra(&self) -> Self {
        Self { extra: None, has_extra_broken: false, passed: self.passed.clone(), ..*self }
    }
}
