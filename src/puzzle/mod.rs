//! A puzzle, and the four questions that commands ask of its solution.

mod counting;
pub mod picture;
pub mod position;
pub mod route;
mod shortest;

use std::io::{self, BufWriter, Write};

use num_bigint::BigUint;

use self::position::{from_indices, to_indices};
use self::route::{Route, within};
use crate::engine::tower::Stack;
use crate::error::Error;
use crate::notation::{Notation, PegIndex, Step};

/// Two positions, each the peg of every disk, smallest disk first.
pub struct Puzzle {
    pub start: Vec<PegIndex>,
    pub goal: Vec<PegIndex>,
}

impl Puzzle {
    pub fn disks(&self) -> usize {
        self.start.len()
    }

    /// The first and the last peg, if a whole tower goes from one to the other.
    pub fn tower(&self) -> Option<(PegIndex, PegIndex)> {
        let only_peg = |pegs: &[PegIndex]| {
            pegs.first().copied().filter(|first| pegs.iter().all(|peg| peg == first))
        };
        only_peg(&self.start).zip(only_peg(&self.goal))
    }

    pub fn solve(&self) -> Solution {
        Solution::Classic(Route::plan(&from_indices(&self.start), from_indices(&self.goal)))
    }

    /// Every shortest route from `position` to the goal.
    pub fn shortest_routes(&self, position: &[PegIndex]) -> Vec<Stack> {
        shortest::routes(&from_indices(position), &from_indices(&self.goal))
    }
}

/// What is left of the way to a puzzle's goal.
#[derive(Clone)]
pub enum Solution {
    Classic(Route),
}

impl Solution {
    pub fn length(&self) -> BigUint {
        match self {
            Self::Classic(route) => route.length(),
        }
    }

    pub fn skip(&mut self, moves: &BigUint) -> Result<(), Error> {
        within(&self.length(), moves)?;
        match self {
            Self::Classic(route) => route.stack.drop_first(moves.clone()),
        }
        Ok(())
    }

    pub fn position(&self) -> Vec<PegIndex> {
        match self {
            Self::Classic(route) => to_indices(route.start().pegs()),
        }
    }

    pub fn steps(self) -> Box<dyn Iterator<Item = Step>> {
        match self {
            Self::Classic(route) => Box::new(route.moves().map(Step::from)),
        }
    }

    /// Writes the first `limit` steps, or all. The caller flushes.
    pub fn write(
        self,
        notation: &Notation,
        limit: Option<u64>,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        match self {
            Self::Classic(route) => route.spell(notation, limit, output),
        }
    }
}
