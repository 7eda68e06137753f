//! One pass over an output: its count, its moves and its end, each judged when it is due.

use std::io::{self, Read};

use super::Task;
use super::board::Board;
use super::fault::{Fault, Flaw, Judgement, Kind, Shape};
use super::loose::Loose;
use super::reader::{Count, Reader};
use super::strict::Strict;
use crate::notation::CountLine;

/// Reads `output` up to its first fault, or to its end.
pub fn judge(task: &Task, output: impl Read) -> io::Result<Judgement> {
    // Where fields touch, a move cannot be picked out of other text.
    if task.layout.is_loose && !task.notation.fields_touch() {
        Checker { task, reader: Loose::new(task, output), made: 0 }.judge()
    } else {
        Checker { task, reader: Strict::new(task, output), made: 0 }.judge()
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
    reader: R,
    /// How many right moves have been read.
    made: u64,
}

impl<R: Reader> Checker<'_, R> {
    fn judge(mut self) -> io::Result<Judgement> {
        match self.answer() {
            Ok(()) => Ok(Judgement::Right(self.reader.account_of_pass())),
            Err(Stop::Fault(fault)) => Ok(Judgement::Wrong(*fault)),
            Err(Stop::FailedRead(reason)) => Err(reason),
        }
    }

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
        match self.reader.read_count()? {
            Count::Right => Ok(()),
            Count::Wrong { is_cut_short } => {
                Err(Fault { is_cut_short, ..self.fault(Kind::Count) }.into())
            }
            Count::OneMoreMove { is_count_due } => {
                Err(Fault { is_count_due, ..self.fault(Kind::Extra) }.into())
            }
        }
    }

    fn moves(&mut self) -> Result<(), Stop> {
        let task = self.task;
        if task.moves == 0 {
            return Ok(());
        }
        self.made = self.reader.pass_equal_moves()?;
        let mut rest = task.solution.clone();
        rest.skip(&self.made.into()).expect("only moves of the solution were passed");
        let mut board = Board::new(&task.puzzle, rest.position());
        while self.made < task.moves {
            let written = self.reader.read_move(&board)?;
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

    /// The fault for a move with this `flaw`. What cannot be read as a move may be no move at all.
    fn move_fault(&self, flaw: Flaw, board: Board) -> Fault {
        let task = self.task;
        let found = self.reader.found();
        let allowed = board.allowed();
        let is_cut_short = self.made < task.moves
            && allowed.iter().any(|&step| found.stops_within(&task.notation.text(step)));

        if let Some(line) = self.reader.line_instead_of_moves() {
            return Fault {
                kind: Kind::NoMoves { is_flood: found.shape == Shape::Flood },
                found: line,
                made: 0,
                is_cut_short,
                is_count_due: false,
                account: Vec::new(),
            };
        }
        let is_no_move = matches!(flaw, Flaw::Unreadable | Flaw::SpellsNoRightMove);
        let is_closing_count = task.count_line() == CountLine::Last && found.is(&task.count);
        let moves_have_ended = found.shape == Shape::End || is_closing_count;
        let flaw = if is_no_move && moves_have_ended { Flaw::Missing } else { flaw };
        Fault { is_cut_short, ..self.fault(Kind::Move { flaw, allowed, position: board.position }) }
    }

    fn end(&mut self) -> Result<(), Stop> {
        self.reader.read_on()?;
        if self.reader.found().shape != Shape::End {
            return Err(self.fault(Kind::Extra).into());
        }
        Ok(())
    }

    /// A fault in what was read last, which no later output could have mended.
    fn fault(&self, kind: Kind) -> Fault {
        let found = self.reader.found();
        let account = self.reader.account_of_fault();
        Fault { kind, found, made: self.made, is_cut_short: false, is_count_due: false, account }
    }
}
