//! Someone else's output in, its first fault out. It judges, and never guesses.
//!
//! While the output is byte for byte what we would write, blocks are compared. From the first
//! difference on, its moves are read and played on a board.

mod board;
mod comparison;
pub mod fault;
pub mod number;
mod reader;
pub mod wording;

use std::io::{self, Read};

use num_traits::ToPrimitive;

use self::board::Board;
use self::fault::{Fault, Flaw, Found, Judgement, Kind, Margins, Shape};
use self::number::{count_before_moves, last_number};
use self::reader::Reader;
use crate::error::Error;
use crate::notation::{CountLine, Notation, Written};
use crate::puzzle::rule::Rule;
use crate::puzzle::{Puzzle, Solution};
use crate::solver::MAX_LISTED_DISKS;

/// What an output holds beside its moves.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// `None` is the judges' way: first, and alone above [`MAX_LISTED_DISKS`].
    pub count: Option<CountLine>,
    /// Whether other text is ignored.
    pub is_loose: bool,
}

/// What an output is judged against.
#[derive(Clone)]
pub struct Task {
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub layout: Layout,
    pub solution: Solution,
    /// Compared as text, because parsing a huge decimal is slow.
    pub count: String,
    /// The count as a number, or `u64::MAX` if it is larger.
    pub moves: u64,
}

impl Task {
    pub fn new(puzzle: Puzzle, notation: Notation, layout: Layout) -> Self {
        let solution = puzzle.solve();
        let length = solution.length();
        let (count, moves) = (length.to_string(), length.to_u64().unwrap_or(u64::MAX));
        Self { puzzle, notation, layout, solution, count, moves }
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
        // Where fields touch, a move cannot be picked out of other text.
        let fields_touch = self.notation.fields_touch();
        let reader = Reader::new(output, &self.notation, self.layout.is_loose && !fields_touch);
        let mut checker =
            Checker { task: self, reader, fields_touch, made: 0, margins: Margins::default() };
        let fault = checker.first_fault();
        match fault.map_err(|reason| Error(format!("cannot read the output: {reason}")))? {
            Some(fault) if fields_touch && self.may_be_misread(&fault) => {
                Err(wording::ambiguous(self, &fault))
            }
            Some(fault) => Ok(Judgement::Wrong(fault)),
            None => Ok(Judgement::Right(checker.margins)),
        }
    }

    /// The disk that each of these moves takes, for as long as they are right.
    pub fn disks_moved(&self, moves: impl Iterator<Item = Written>) -> Vec<usize> {
        let mut board = Board::new(&self.puzzle, self.puzzle.start.clone());
        moves.map_while(|written| Some(board.play(written).ok()?.disk)).collect()
    }

    /// Whether another reading of fields that touch might have no fault.
    fn may_be_misread(&self, fault: &Fault) -> bool {
        let has_one_route = self.puzzle.rule == Rule::Classic && self.puzzle.tower().is_some();
        let is_in_a_move = matches!(fault.kind, Kind::Move { .. });
        !fault.is_cut_short && (self.layout.is_loose || (is_in_a_move && !has_one_route))
    }
}

struct Checker<'a, R> {
    task: &'a Task,
    reader: Reader<'a, R>,
    fields_touch: bool,
    made: u64,
    margins: Margins,
}

impl<R: Read> Checker<'_, R> {
    fn first_fault(&mut self) -> io::Result<Option<Fault>> {
        let parts = match self.task.count_line() {
            CountLine::First => &[Self::count_fault, Self::move_fault, Self::extra_fault][..],
            CountLine::Last => &[Self::move_fault, Self::count_fault, Self::extra_fault],
            CountLine::None => &[Self::move_fault, Self::extra_fault],
            CountLine::Only => &[Self::count_fault, Self::extra_fault],
        };
        parts.iter().find_map(|part| part(self).transpose()).transpose()
    }

    fn count_fault(&mut self) -> io::Result<Option<Fault>> {
        if self.reader.is_loose {
            return self.loose_count_fault();
        }
        self.reader.advance()?;
        let (found, count) = (self.reader.found(), &self.task.count);
        Ok((!found.is(count)).then(|| self.fault(Kind::Count, found.stops_within(count))))
    }

    fn loose_count_fault(&mut self) -> io::Result<Option<Fault>> {
        let task = self.task;
        let text = self.text_with_count()?;
        let next = self.reader.found().shape;
        let has_move_next = matches!(next, Shape::Line | Shape::Unfinished);
        let span = match task.count_line() {
            CountLine::Last if has_move_next => return Ok(Some(self.fault(Kind::Extra, false))),
            _ if next == Shape::Flood => None,
            CountLine::First if has_move_next => {
                count_before_moves(&text, &task.count, task.puzzle.disks())
            }
            _ => last_number(&text),
        };
        let Some(span) = span else {
            // At the end of the output, the count may have been still to come.
            return Ok(Some(self.fault(Kind::Count, next == Shape::End)));
        };
        if text[span.clone()] != task.count {
            let line = self.reader.line() + text[..span.start].matches('\n').count();
            let found = Found { text: text[span].to_owned(), line, shape: Shape::Line };
            return Ok(Some(Fault { found, ..self.fault(Kind::Count, next == Shape::End) }));
        }
        self.reader.pass(text.len());
        match task.count_line() {
            CountLine::Last => self.margins.after = text,
            _ => self.margins.before = text,
        }
        Ok(None)
    }

    /// The text in which a loose count is due. It is not passed.
    fn text_with_count(&mut self) -> io::Result<String> {
        let count = &self.task.count;
        if self.task.count_line() == CountLine::Only {
            return self.reader.text_to_end();
        }
        let text = self.reader.text_before_move(0)?;
        let has_count = last_number(&text).is_some_and(|span| text[span] == *count);
        // Under `{from}{to}`, the count 31 looks like a move. Where the count is due, it is none.
        if !has_count && self.reader.last_is(count) {
            return self.reader.text_before_move(text.len() + count.len());
        }
        Ok(text)
    }

    fn move_fault(&mut self) -> io::Result<Option<Fault>> {
        let task = self.task;
        if self.reader.is_loose && task.count_line() != CountLine::First && task.moves > 0 {
            self.margins.before = self.reader.text_before_move(0)?;
        }
        self.made = comparison::pass_equal_moves(task, &mut self.reader)?;
        let mut rest = task.solution.clone();
        rest.skip(&self.made.into()).expect("only moves of the solution were passed");
        let mut board = Board::new(&task.puzzle, rest.position());
        while self.made < task.moves {
            let mut written = self.reader.advance()?.ok_or(Flaw::Unreadable);
            if self.fields_touch {
                // The line is read as whichever right move it spells.
                let mut allowed = board.allowed().into_iter();
                let spelled = allowed.find(|&step| self.reader.last_is(&task.notation.text(step)));
                written = spelled.map(Into::into).ok_or(Flaw::SpellsNoRightMove);
            }
            if let Err(flaw) = written.and_then(|written| board.play(written)) {
                return Ok(Some(self.describe(flaw, board)));
            }
            self.made += 1;
        }
        let is_finished = board.position == task.puzzle.goal;
        Ok((!is_finished).then(|| self.describe(Flaw::LastButNotAtGoal, board)))
    }

    fn describe(&self, flaw: Flaw, board: Board) -> Fault {
        let (task, found, allowed) = (self.task, self.reader.found(), board.allowed());
        let is_cut_short = self.made < task.moves
            && allowed.iter().any(|&step| found.stops_within(&task.notation.text(step)));
        let is_closing_count = task.count_line() == CountLine::Last && found.is(&task.count);
        let flaw = match flaw {
            Flaw::Unreadable
                if task.layout.is_loose && self.made == 0 && !found.text.is_empty() =>
            {
                return self.fault(Kind::NoMoves, is_cut_short);
            }
            Flaw::Unreadable | Flaw::SpellsNoRightMove
                if found.shape == Shape::End || is_closing_count =>
            {
                Flaw::Missing
            }
            flaw => flaw,
        };
        self.fault(Kind::Move { flaw, allowed, position: board.position }, is_cut_short)
    }

    fn extra_fault(&mut self) -> io::Result<Option<Fault>> {
        self.reader.advance()?;
        let found = self.reader.found();
        if found.shape != Shape::End {
            return Ok(Some(self.fault(Kind::Extra, false)));
        }
        self.margins.after += &found.text;
        Ok(None)
    }

    fn fault(&self, kind: Kind, is_cut_short: bool) -> Fault {
        let found = match kind {
            Kind::NoMoves => self.reader.ignored_line(),
            _ => self.reader.found(),
        };
        Fault { kind, found, made: self.made, is_cut_short }
    }
}
