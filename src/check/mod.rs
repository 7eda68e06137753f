//! Someone else's output in, its first fault out. It judges by fixed rules, and names no cause.
//!
//! While the output is byte for byte what we would write with its line ends, blocks are compared.
//! From the first difference on, its moves are read and played on a board. The [`checker`] gets
//! them from a [`strict`] reader, line by line, or from a [`loose`] one, which picks them out of
//! other text.

mod board;
mod buffer;
mod checker;
mod comparison;
mod entry;
pub mod fault;
pub mod loose;
pub mod note;
pub mod number;
mod reader;
mod strict;
pub mod wording;

use std::io::Read;

use num_traits::ToPrimitive;

use self::board::Board;
use self::fault::{Fault, Judgement, Kind};
use crate::error::Error;
use crate::notation::{CountLine, Notation, PegIndex, Written};
use crate::puzzle::rule::Rule;
use crate::puzzle::{Puzzle, Solution};
use crate::solver::MAX_LISTED_DISKS;

/// What an output holds beside its moves.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// Where the count stands, if `--count` said so. Otherwise [`Task::count_line`] decides.
    pub count: Option<CountLine>,
    /// Whether other text is ignored.
    pub is_loose: bool,
}

impl Layout {
    /// Whether this is the judges' layout: the count first, and alone above [`MAX_LISTED_DISKS`].
    pub fn is_the_judges(self) -> bool {
        self.count.is_none() && !self.is_loose
    }
}

/// What an output is judged against.
#[derive(Clone)]
pub struct Task {
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub layout: Layout,
    pub solution: Solution,
    /// The count is compared as text, because parsing a huge decimal is slow.
    pub count: String,
    /// The count as a number, or `u64::MAX` if it is larger.
    pub moves: u64,
}

impl Task {
    pub fn new(puzzle: Puzzle, notation: Notation, layout: Layout) -> Self {
        let solution = puzzle.solve();
        let length = solution.length();
        let count = length.to_string();
        let moves = length.to_u64().unwrap_or(u64::MAX);
        Self { puzzle, notation, layout, solution, count, moves }
    }

    /// The same task, with a whole tower on `peg` as its goal.
    pub fn to_peg(&self, peg: PegIndex) -> Self {
        let puzzle = Puzzle { goal: vec![peg; self.puzzle.disks()], ..self.puzzle.clone() };
        Self::new(puzzle, self.notation.clone(), self.layout)
    }

    pub fn count_line(&self) -> CountLine {
        self.layout.count.unwrap_or(match self.puzzle.disks() {
            _ if self.layout.is_loose => CountLine::None,
            ..=MAX_LISTED_DISKS => CountLine::First,
            _ => CountLine::Only,
        })
    }

    /// Reads no further than the fault. Fails if the output cannot be read, or judged for certain.
    pub fn judge(&self, output: impl Read) -> Result<Judgement, Error> {
        let judgement = checker::judge(self, output)
            .map_err(|reason| Error(format!("cannot read the output: {reason}")))?;
        match judgement {
            Judgement::Wrong(fault) if self.may_be_misread(&fault) => {
                Err(wording::ambiguous(self, &fault))
            }
            judgement => Ok(judgement),
        }
    }

    /// The disk that each of these moves takes, for as long as they are right.
    pub fn disks_moved(&self, moves: impl Iterator<Item = Written>) -> Vec<usize> {
        let mut board = Board::new(&self.puzzle, self.puzzle.start.clone());
        moves.map_while(|written| Some(board.play(written).ok()?.disk)).collect()
    }

    /// Whether the template's fields touch, so that another reading of them might have no fault.
    fn may_be_misread(&self, fault: &Fault) -> bool {
        if !self.notation.fields_touch() || fault.is_cut_short {
            return false;
        }
        // With only one right route, a line that does not spell its next move is wrong in any
        // reading.
        let has_one_route = self.puzzle.rule == Rule::Classic && self.puzzle.tower().is_some();
        let is_in_a_move = matches!(fault.kind, Kind::Move { .. });
        self.layout.is_loose || (is_in_a_move && !has_one_route)
    }
}
