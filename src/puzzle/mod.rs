//! A puzzle, and the four questions that commands ask of its solution.

mod count_and_skip;
pub mod frame_stewart;
pub mod picture;
pub mod position;
pub mod route;
pub mod rule;
mod shortest;
mod variant;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use num_bigint::BigUint;

use self::position::{from_indices, to_indices};
use self::route::{Route, within};
use self::rule::{MAX_RESTRICTED_DISKS, Rule};
use crate::engine::tower::Stack;
use crate::error::Error;
use crate::notation::{CountLine, Notation, PegIndex, Step};

/// A rule and two positions, each the peg of every disk, smallest disk first.
#[derive(Clone)]
pub struct Puzzle {
    pub rule: Rule,
    pub start: Vec<PegIndex>,
    pub goal: Vec<PegIndex>,
}

impl Puzzle {
    /// The positions have the same number of disks.
    pub fn new(rule: Rule, start: Vec<PegIndex>, goal: Vec<PegIndex>) -> Result<Self, Error> {
        let puzzle = Self { rule, start, goal };
        if matches!(rule, Rule::Restricted(_)) && puzzle.disks() > MAX_RESTRICTED_DISKS {
            return Err(Error(format!("N must be at most {MAX_RESTRICTED_DISKS} with this rule")));
        }
        if rule != Rule::Classic && puzzle.disks() > 0 && puzzle.tower().is_none() {
            let reason = "only the classic puzzle is solved for scattered positions";
            return Err(Error(format!("the start and the goal must be whole towers: {reason}")));
        }
        Ok(puzzle)
    }

    pub fn disks(&self) -> usize {
        self.start.len()
    }

    /// The source and the target, if the start and the goal are whole towers.
    pub fn tower(&self) -> Option<(PegIndex, PegIndex)> {
        let only_peg = |pegs: &[PegIndex]| {
            pegs.first().copied().filter(|first| pegs.iter().all(|peg| peg == first))
        };
        only_peg(&self.start).zip(only_peg(&self.goal))
    }

    pub fn solve(&self) -> Solution {
        if self.rule == Rule::Classic {
            let route = Route::plan(&from_indices(&self.start), from_indices(&self.goal));
            return Solution::Classic(route);
        }
        let (from, to) = self.tower().unwrap_or_default();
        Solution::Variant(variant::Stack::new(self.rule, self.disks(), from, to))
    }

    /// Every shortest route from `position` to the goal. Only the classic rule's are all known.
    pub fn shortest_routes(&self, position: &[PegIndex]) -> Vec<Stack> {
        if self.rule != Rule::Classic {
            return Vec::new();
        }
        shortest::routes(&from_indices(position), &from_indices(&self.goal))
    }
}

/// What is left of the way to a puzzle's goal.
#[derive(Clone)]
pub enum Solution {
    Classic(Route),
    Variant(variant::Stack),
}

impl Solution {
    pub fn length(&self) -> BigUint {
        match self {
            Self::Classic(route) => route.length(),
            Self::Variant(stack) => stack.length(),
        }
    }

    pub fn skip(&mut self, moves: &BigUint) -> Result<(), Error> {
        within(&self.length(), moves)?;
        match self {
            Self::Classic(route) => route.stack.drop_first(moves.clone()),
            Self::Variant(stack) => stack.drop_first(moves.clone()),
        }
        Ok(())
    }

    pub fn position(&self) -> Vec<PegIndex> {
        match self {
            Self::Classic(route) => to_indices(route.start().pegs()),
            Self::Variant(stack) => stack.position(),
        }
    }

    pub fn steps(self) -> Box<dyn Iterator<Item = Step>> {
        match self {
            Self::Classic(route) => Box::new(route.moves().map(Step::from)),
            Self::Variant(stack) => Box::new(stack),
        }
    }

    /// The lines of [`Self::write`], with `count` in its place. Flushes.
    pub fn write_answer(
        self,
        notation: &Notation,
        count: &impl Display,
        place: CountLine,
        limit: Option<u64>,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        if matches!(place, CountLine::First | CountLine::Only) {
            writeln!(output, "{count}")?;
        }
        if place != CountLine::Only {
            self.write(notation, limit, output)?;
        }
        if place == CountLine::Last {
            writeln!(output, "{count}")?;
        }
        output.flush()
    }

    /// The same steps, as lines. The caller flushes.
    pub fn write(
        self,
        notation: &Notation,
        limit: Option<u64>,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        match self {
            Self::Classic(route) => route.spell(notation, limit, output),
            Self::Variant(stack) => stack.write(notation, limit, output),
        }
    }
}
