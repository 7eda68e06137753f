//! One pass over an output: its count, its moves and its end, each judged when it is due.

use std::io::{self, Read};

use super::account::{self, Account, Entry};
use super::board::Board;
use super::fault::{Fault, Flaw, Found, Judgement, Kind, Shape};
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
    let mut checker = Checker { task, reader, fields_touch, made: 0, account: Account::new() };
    match checker.answer() {
        Ok(()) => Ok(Judgement::Right(checker.account)),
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
    /// What a pass would tell of the text so far.
    account: Account,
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
        let first_line = self.reader.line();
        let next = self.reader.found().shape;
        let has_move_next = self.reader.has_found_move();
        let span = match task.count_line() {
            CountLine::Last if has_move_next => {
                self.reader.skip(text.len());
                return Err(self.fault(Kind::Extra).into());
            }
            CountLine::First if has_move_next => {
                count_before_moves(&text, &task.count, task.puzzle.disks())
            }
            _ if next == Shape::Flood => None,
            _ => last_number(&text),
        };
        // At the end of the output, the count may have been still to come.
        let is_cut_short = next == Shape::End;
        let Some(span) = span else {
            self.reader.skip(text.len());
            return Err(Fault { is_cut_short, ..self.fault(Kind::Count) }.into());
        };
        let number = &text[span.clone()];
        self.reader.skip(span.start);
        if number != task.count {
            return Err(Fault { is_cut_short, ..self.wrong_loose_count(number) }.into());
        }
        self.reader.pass(number.len());
        self.reader.skip(text.len() - span.end);
        self.account.extend(account::around_count(&text, first_line, span));
        Ok(())
    }

    /// The fault for a `number` that is the next unread text.
    fn wrong_loose_count(&self, number: &str) -> Fault {
        let found = Found { text: number.to_owned(), line: self.reader.line(), shape: Shape::Line };
        let mut account = self.reader.latest_skipped();
        account.extend(self.reader.line_of_count(number).map(Entry::Count));
        Fault { kind: Kind::Count, found, made: self.made, is_cut_short: false, account }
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
        if self.reader.is_loose && task.moves > 0 {
            self.skip_to_first_move()?;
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
        self.account.extend(self.reader.skips.take());
        Ok(())
    }

    fn skip_to_first_move(&mut self) -> io::Result<()> {
        let length = self.account_for_margin()?;
        // With no move, the text stays unread, to be found in the place of one.
        if self.reader.has_found_move() {
            self.reader.skip(length);
        }
        // The lines so far are in the account already. The next ones are between two moves.
        self.reader.skips.take();
        Ok(())
    }

    /// Puts the text up to the next move or the end into the account, and gives its length.
    fn account_for_margin(&mut self) -> io::Result<usize> {
        let text = self.reader.text_before_move(0)?;
        self.account.extend(account::skipped(&text, self.reader.line()));
        Ok(text.len())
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
            return Fault {
                kind: Kind::NoMoves,
                found,
                made: 0,
                is_cut_short,
                account: Account::new(),
            };
        }
        let is_no_move = matches!(flaw, Flaw::Unreadable | Flaw::SpellsNoRightMove);
        let is_closing_count = task.count_line() == CountLine::Last && found.is(&task.count);
        let moves_have_ended = found.shape == Shape::End || is_closing_count;
        let flaw = if is_no_move && moves_have_ended { Flaw::Missing } else { flaw };
        Fault { is_cut_short, ..self.fault(Kind::Move { flaw, allowed, position: board.position }) }
    }

    fn end(&mut self) -> Result<(), Stop> {
        if self.reader.is_loose {
            self.account_for_margin()?;
        }
        self.reader.advance()?;
        if self.reader.found().shape != Shape::End {
            return Err(self.fault(Kind::Extra).into());
        }
        Ok(())
    }

    /// A fault in what was read last, which no later output could have mended.
    fn fault(&self, kind: Kind) -> Fault {
        // A last move that ends elsewhere is the one fault that is found in a move which was made.
        let is_made = matches!(kind, Kind::Move { flaw: Flaw::LastButNotAtGoal, .. });
        let account = self.account_of_fault(self.made - u64::from(is_made));
        Fault { kind, found: self.reader.found(), made: self.made, is_cut_short: false, account }
    }

    /// How loose reading came to what it found last, which was after so many `earlier_moves`. The
    /// move before is told too, since a banner that passes for it gets the next one blamed.
    fn account_of_fault(&self, earlier_moves: u64) -> Account {
        if !self.reader.is_loose {
            return Account::new();
        }
        let mut account = self.reader.latest_skipped();
        if earlier_moves > 0
            && let Some(line) = self.reader.line_of_earlier_move()
        {
            let follows_skipped =
                matches!(&account[..], [Entry::Skipped(first), ..] if first.number < line.number);
            let place = if follows_skipped { account.len() } else { 0 };
            account.insert(place, Entry::Move(earlier_moves, line));
        }
        let found = self.reader.line_of_found_move();
        account.extend(found.map(|line| Entry::Move(earlier_moves + 1, line)));
        account
    }
}
