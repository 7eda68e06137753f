//! One pass over an output: its count, its moves and its end, each judged when it is due.

use std::io::{self, Read};

use super::board::Board;
use super::fault::{Fault, Flaw, Found, Judgement, Kind, Margins, Shape};
use super::number::{count_before_moves, last_number};
use super::reader::Reader;
use super::{Task, comparison};
use crate::notation::{CountLine, Written};

/// Reads `output` up to its first fault, or to its end.
pub fn judge(task: &Task, output: impl Read) -> io::Result<Judgement> {
    let fields_touch = task.notation.fields_touch();
    // Where fields touch, a move cannot be picked out of other text.
    let is_loose = task.layout.is_loose && !fields_touch;
    let reader = Reader::new(output, &task.notation, is_loose);
    let mut checker = Checker { task, reader, fields_touch, made: 0, margins: Margins::default() };
    match checker.answer() {
        Ok(()) => Ok(Judgement::Right(checker.margins)),
        Err(Stop::Fault(fault)) => Ok(Judgement::Wrong(*fault)),
        Err(Stop::FailedRead(reason)) => Err(reason),
    }
}

/// Why the checker did not come to the end of a right answer.
enum Stop {
    Fault(Box<Fault>),
    FailedRead(io::Error),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<io::Error> for Stop {
    fn from(reason: io::Error) -> Self {
        Self::FailedRead(reason)
    }
}

struct Checker<'a, R> {
    task: &'a Task,
    reader: Reader<'a, R>,
    fields_touch: bool,
    /// How many right moves have been read.
    made: u64,
    margins: Margins,
}

impl<R: Read> Checker<'_, R> {
    fn answer(&mut self) -> Result<(), Stop> {
        match self.task.count_line() {
            CountLine::First => {
                self.count()?;
                self.moves()?;
            }
            CountLine::Last => {
                self.moves()?;
                self.count()?;
            }
            CountLine::None => self.moves()?,
            CountLine::Only => self.count()?,
        }
        self.end()
    }

    fn count(&mut self) -> Result<(), Stop> {
        if self.reader.is_loose {
            return self.loose_count();
        }
        self.reader.advance()?;
        let found = self.reader.found();
        if found.is(&self.task.count) {
            return Ok(());
        }
        let is_cut_short = found.stops_within(&self.task.count);
        Err(Fault { is_cut_short, ..self.fault(Kind::Count) }.into())
    }

    fn loose_count(&mut self) -> Result<(), Stop> {
        let task = self.task;
        let text = self.text_with_count()?;
        let next = self.reader.found().shape;
        let has_move_next = matches!(next, Shape::Line | Shape::Unfinished);
        let span = match task.count_line() {
            CountLine::Last if has_move_next => return Err(self.fault(Kind::Extra).into()),
            CountLine::First if has_move_next => {
                count_before_moves(&text, &task.count, task.puzzle.disks())
            }
            _ if next == Shape::Flood => None,
            _ => last_number(&text),
        };
        // At the end of the output, the count may have been still to come.
        let missing = Fault { is_cut_short: next == Shape::End, ..self.fault(Kind::Count) };
        let Some(span) = span else { return Err(missing.into()) };
        if text[span.clone()] != task.count {
            let line = self.reader.line() + text[..span.start].matches('\n').count();
            let found = Found { text: text[span].to_owned(), line, shape: Shape::Line };
            return Err(Fault { found, ..missing }.into());
        }
        self.reader.pass(text.len());
        match task.count_line() {
            CountLine::Last => self.margins.after = text,
            _ => self.margins.before = text,
        }
        Ok(())
    }

    /// The text in which a loose count is due. The reader does not pass it.
    fn text_with_count(&mut self) -> io::Result<String> {
        let count = &self.task.count;
        if self.task.count_line() == CountLine::Only {
            return self.reader.text_to_end();
        }
        let text = self.reader.text_before_move(0)?;
        let has_count = last_number(&text).is_some_and(|span| text[span] == *count);
        // Under `{from}{to}`, the count 31 looks like a move. Where the count is due, it is not
        // one.
        if !has_count && self.reader.last_is(count) {
            return self.reader.text_before_move(text.len() + count.len());
        }
        Ok(text)
    }

    fn moves(&mut self) -> Result<(), Stop> {
        let task = self.task;
        // A count that comes first has kept this margin already.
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
                written = self.right_move_spelled(&board).ok_or(Flaw::SpellsNoRightMove);
            }
            if let Err(flaw) = written.and_then(|written| board.play(written)) {
                return Err(self.move_fault(flaw, board).into());
            }
            self.made += 1;
        }
        if board.position != task.puzzle.goal {
            return Err(self.move_fault(Flaw::LastButNotAtGoal, board).into());
        }
        Ok(())
    }

    /// Where fields touch, a line may be read in several ways. It is right if any of them is.
    fn right_move_spelled(&self, board: &Board) -> Option<Written> {
        let is_spelled = |step: &_| self.reader.last_is(&self.task.notation.text(*step));
        board.allowed().into_iter().find(is_spelled).map(Written::from)
    }

    /// The fault for a move with this `flaw`. What cannot be read as a move may be no move at all.
    fn move_fault(&self, flaw: Flaw, board: Board) -> Fault {
        let task = self.task;
        let found = self.reader.found();
        let allowed = board.allowed();
        let is_cut_short = self.made < task.moves
            && allowed.iter().any(|&step| found.stops_within(&task.notation.text(step)));

        let has_only_other_text = task.layout.is_loose && self.made == 0 && !found.text.is_empty();
        if flaw == Flaw::Unreadable && has_only_other_text {
            let found = self.reader.ignored_line();
            return Fault { kind: Kind::NoMoves, found, made: 0, is_cut_short };
        }
        let is_no_move = matches!(flaw, Flaw::Unreadable | Flaw::SpellsNoRightMove);
        let is_closing_count = task.count_line() == CountLine::Last && found.is(&task.count);
        let moves_have_ended = found.shape == Shape::End || is_closing_count;
        let flaw = if is_no_move && moves_have_ended { Flaw::Missing } else { flaw };
        let kind = Kind::Move { flaw, allowed, position: board.position };
        Fault { kind, found, made: self.made, is_cut_short }
    }

    fn end(&mut self) -> Result<(), Stop> {
        self.reader.advance()?;
        let found = self.reader.found();
        if found.shape != Shape::End {
            return Err(self.fault(Kind::Extra).into());
        }
        self.margins.after += &found.text;
        Ok(())
    }

    /// A fault in what was read last, which no later output could have mended.
    fn fault(&self, kind: Kind) -> Fault {
        Fault { kind, found: self.reader.found(), made: self.made, is_cut_short: false }
    }
}
