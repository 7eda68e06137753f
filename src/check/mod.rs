//! Someone else's output in, its first fault out, and then that fault's likely causes.
//!
//! While the output is byte for byte what we would write, blocks are compared. From the first
//! difference on, its moves are read and played on a board.

mod arithmetic;
mod board;
pub mod cause;
mod comparison;
pub mod fault;
mod reader;
mod recursion;
pub mod wording;

use std::io::{self, Read};

use num_traits::ToPrimitive;

use self::board::Board;
use self::cause::Cause;
use self::fault::{Fault, Flaw, Kind, Shape};
use self::reader::Reader;
use crate::notation::{CountLine, Notation, PegIndex};
use crate::puzzle::rule::Rule;
use crate::puzzle::{Puzzle, Solution};
use crate::solver::MAX_LISTED_DISKS;

/// What an output holds beside its moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// The count first, and alone above [`MAX_LISTED_DISKS`].
    Judges,
    Count(CountLine),
    /// Any text, which is ignored.
    Loose,
}

/// What an output is judged against.
pub struct Task {
    puzzle: Puzzle,
    notation: Notation,
    layout: Layout,
    solution: Solution,
    /// Compared as text, because parsing a huge decimal is slow.
    count: String,
    /// The count as a number, or `u64::MAX` if it is larger.
    moves: u64,
}

impl Task {
    pub fn new(puzzle: Puzzle, notation: Notation, layout: Layout) -> Self {
        let solution = puzzle.solve();
        let length = solution.length();
        let (count, moves) = (length.to_string(), length.to_u64().unwrap_or(u64::MAX));
        Self { puzzle, notation, layout, solution, count, moves }
    }

    fn count_line(&self) -> CountLine {
        match self.layout {
            Layout::Judges if self.puzzle.disks() <= MAX_LISTED_DISKS => CountLine::First,
            Layout::Judges => CountLine::Only,
            Layout::Count(line) => line,
            Layout::Loose => CountLine::None,
        }
    }

    /// Source, target and spare, if this is the puzzle that the textbook recursion solves.
    fn textbook_pegs(&self) -> Option<[PegIndex; 3]> {
        let (from, to) = self.puzzle.tower().filter(|(from, to)| from != to)?;
        (self.puzzle.rule == Rule::Classic).then(|| [from, to, 3 - from - to])
    }
}

pub struct Checker<'a, R> {
    task: &'a Task,
    reader: Reader<'a, R>,
    made: u64,
}

impl<'a, R: Read> Checker<'a, R> {
    pub fn new(task: &'a Task, output: R) -> Self {
        let reader = Reader::new(output, &task.notation, task.layout == Layout::Loose);
        Self { task, reader, made: 0 }
    }

    /// Reads no further than the fault.
    pub fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let count_line = self.task.count_line();
        let mut fault = None;
        if matches!(count_line, CountLine::First | CountLine::Only) {
            fault = self.count_fault()?;
        }
        if fault.is_none() && count_line != CountLine::Only {
            fault = self.move_fault()?;
        }
        if fault.is_none() && count_line == CountLine::Last {
            fault = self.count_fault()?;
        }
        if fault.is_none() {
            fault = self.extra_fault()?;
        }
        Ok(fault)
    }

    /// May read on, and so wait for a program that has stalled.
    pub fn causes(&mut self, fault: &Fault) -> io::Result<Vec<Cause>> {
        cause::investigate(self.task, fault, &mut self.reader)
    }

    fn count_fault(&mut self) -> io::Result<Option<Fault>> {
        let found = self.reader.next_found()?;
        if found.is(&self.task.count) {
            return Ok(None);
        }
        let is_cut_short = found.stops_within(&self.task.count);
        Ok(Some(Fault { kind: Kind::Count, found, made: self.made, is_cut_short }))
    }

    fn move_fault(&mut self) -> io::Result<Option<Fault>> {
        let task = self.task;
        self.made = comparison::pass_equal_moves(task, &mut self.reader)?;
        let mut rest = task.solution.clone();
        rest.skip(&self.made.into()).expect("only moves of the solution were passed");
        let mut board = Board::new(&task.puzzle, rest.position());
        while self.made < task.moves {
            let written = self.reader.advance()?.ok_or(Flaw::Unreadable);
            if let Err(flaw) = written.and_then(|written| board.play(written)) {
                return Ok(Some(self.describe(flaw, board)));
            }
            self.made += 1;
        }
        let is_finished = board.position == task.puzzle.goal;
        Ok((!is_finished).then(|| self.describe(Flaw::GoalNotReached, board)))
    }

    fn describe(&self, mut flaw: Flaw, board: Board) -> Fault {
        let (task, mut found) = (self.task, self.reader.found());
        let allowed = board.allowed();
        let is_cut_short = self.made < task.moves
            && allowed.iter().any(|&step| found.stops_within(&task.notation.text(step)));
        if found.written.is_none() {
            let is_closing_count = task.count_line() == CountLine::Last && found.is(&task.count);
            if task.layout == Layout::Loose && self.made == 0 && !found.text.is_empty() {
                (flaw, found) = (Flaw::NoneFound, self.reader.likeliest_line());
            } else if found.shape == Shape::End || is_closing_count {
                flaw = Flaw::Missing;
            }
        }
        let kind = Kind::Move { flaw, allowed, position: board.position };
        Fault { kind, found, made: self.made, is_cut_short }
    }

    fn extra_fault(&mut self) -> io::Result<Option<Fault>> {
        let found = self.reader.next_found()?;
        if found.shape == Shape::End {
            return Ok(None);
        }
        Ok(Some(Fault { kind: Kind::Extra, found, made: self.made, is_cut_short: false }))
    }
}
