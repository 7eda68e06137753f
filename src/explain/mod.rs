//! Evidence in, likely causes and a spelling to try out. It guesses, and never judges.
//!
//! A cause is a small model of a program. Each file here proposes a family of them, and
//! [`Evidence::survivors`] alone decides which are named.

mod frame;
mod output;
mod positions;
mod sample;
pub mod slowness;
mod spelling;
mod wrong_count;
mod wrong_recursion;

use std::ops::Range;

pub use self::output::{MAX_COMPARED_DISKS, Output};
pub use self::sample::Sample;
pub use self::spelling::Guess;
use crate::check::Task;

/// One disk shows too little, and four show every call, peg and word.
pub const EXTRA_DISKS: usize = 4;

pub struct Evidence<'a> {
    /// The run that got the verdict.
    pub failed: &'a Output,
    /// What the program printed for [`EXTRA_DISKS`].
    pub extra: Option<&'a Output>,
    /// Whether that run crashed, or did not end.
    pub has_extra_broken: bool,
    /// The sizes whose answers were right.
    pub passed: Range<usize>,
    /// The same task at another size, where there is one.
    pub task_for: &'a dyn Fn(usize) -> Option<Task>,
}

pub struct Explanation {
    /// Likeliest first.
    pub causes: Vec<String>,
    pub guess: Option<Guess>,
}

/// A program with one bug, as far as its output shows.
struct Model<'a> {
    /// What is wrong and what to change. Models that differ in detail may share it.
    advice: String,
    /// Whether the model could have printed this.
    predicts: Box<dyn Fn(&Output) -> bool + 'a>,
}

impl<'a> Model<'a> {
    fn new(advice: impl Into<String>, predicts: impl Fn(&Output) -> bool + 'a) -> Self {
        Self { advice: advice.into(), predicts: Box::new(predicts) }
    }
}

impl Evidence<'_> {
    pub fn explain(&self) -> Explanation {
        let guess = self.guess();
        let mut models = frame::models(self, guess.as_ref());
        models.extend(wrong_count::models(self.failed));
        models.extend(wrong_recursion::models(self));
        let mut causes = self.survivors(models);
        // Other text needs no cause of its own if a slip accounts for it.
        let own = guess.as_ref().filter(|guess| guess.is_respelled || causes.is_empty());
        causes.extend(own.map(|guess| guess.advice.clone()));
        Explanation { causes, guess }
    }

    /// A run that broke may have printed anything, so a guess that fails with it is made without.
    fn guess(&self) -> Option<Guess> {
        let guess = spelling::guess(self);
        let guess = guess.filter(|guess| !self.survivors(vec![guess.model(self)]).is_empty());
        if guess.is_some() || !self.has_extra_broken {
            return guess;
        }
        Evidence { extra: None, has_extra_broken: false, passed: self.passed.clone(), ..*self }
            .guess()
    }

    /// The advice of each model that predicts every run.
    fn survivors(&self, mut models: Vec<Model>) -> Vec<String> {
        models.retain(|model| self.sampled().into_iter().all(&model.predicts));
        let mut passes = self.passed.clone().rev().filter_map(self.task_for).map(Output::right);
        while !models.is_empty()
            && let Some(pass) = passes.next()
        {
            models.retain(|model| (model.predicts)(&pass));
        }
        let mut advice: Vec<_> = models.into_iter().map(|model| model.advice).collect();
        advice.dedup();
        advice
    }

    fn sampled(&self) -> Vec<&Output> {
        [self.failed].into_iter().chain(self.extra).collect()
    }

    /// Whether two sizes gave the same output, and not just none.
    fn has_one_output(&self) -> bool {
        let is_same = |extra: &Output| extra.has_ended && extra.text == self.failed.text;
        self.extra.is_some_and(is_same) && !self.failed.outline.is_empty()
    }

    /// The sampled run that shows the most.
    fn largest(&self) -> &Output {
        self.extra.filter(|extra| extra.disks > self.failed.disks).unwrap_or(self.failed)
    }
}

#[cfg(test)]
mod tests;
