//! Loose reading: the moves and the count are picked out of other text.
//!
//! The [`scanner`] yields each of them with the text that it [`skipped`] before it. The [`account`]
//! takes these in order, and keeps what a pass or a failure will tell, cut down by [`quoting`].
//!
//! Some of the functions that every move goes through are marked to be always inlined. Without the
//! marks, a find is handed on through memory, which makes a check about a third slower.

mod account;
mod quoting;
pub mod scanner;
mod settled;
pub mod skipped;

use std::io::{self, Read};

use self::account::Account;
use self::scanner::{Find, Scanner};
use super::Task;
use super::board::Board;
use super::entry::Entry;
use super::fault::{Flaw, Found, Shape};
use super::reader::{Count, Reader};
use crate::notation::{CountLine, Written};

pub(super) struct Loose<'a, R> {
    task: &'a Task,
    scanner: Scanner<'a, R>,
    account: Account,
}

impl<'a, R: Read> Loose<'a, R> {
    pub fn new(task: &'a Task, output: R) -> Self {
        Self { task, scanner: Scanner::new(task, output), account: Account::default() }
    }

    /// The checker has found no fault in the latest find, so that goes into the account.
    #[inline(always)]
    fn accept(&mut self) {
        self.account.take(&self.scanner.latest());
    }

    #[inline(always)]
    fn advance(&mut self) -> io::Result<Find> {
        self.accept();
        self.scanner.advance()
    }
}

impl<R: Read> Reader for Loose<'_, R> {
    fn read_count(&mut self) -> io::Result<Count> {
        Ok(match self.advance()? {
            Find::Count { .. } if self.found().is(&self.task.count) => Count::Right,
            Find::Count { is_last } => Count::Wrong { is_cut_short: is_last },
            Find::Move(_) if self.task.count_line() == CountLine::Last => {
                Count::OneMoreMove { is_count_due: !self.scanner.has_skipped_count() }
            }
            find => Count::Wrong { is_cut_short: find == Find::End },
        })
    }

    fn pass_equal_moves(&mut self) -> io::Result<u64> {
        self.accept();
        self.scanner.advance_to_moves()?;
        self.accept();
        let moves = self.scanner.pass_equal_moves()?;
        self.account.take_equal_moves(moves, self.task);
        Ok(moves)
    }

    fn read_move(&mut self, _: &Board) -> io::Result<Result<Written, Flaw>> {
        loop {
            match self.advance()? {
                Find::Move(written) => return Ok(Ok(written)),
                // A count that comes too soon is no move, and the end after it is the fault.
                Find::Count { .. } => {}
                _ => return Ok(Err(Flaw::Unreadable)),
            }
        }
    }

    fn read_on(&mut self) -> io::Result<()> {
        self.advance().map(drop)
    }

    fn found(&self) -> Found {
        self.scanner.found()
    }

    /// It is the first line that has two words as short as pegs' names, or else the first of all.
    fn line_instead_of_moves(&self) -> Option<Found> {
        let has_pegs = |line: &str| {
            let words = line.split(|c: char| !c.is_alphanumeric());
            words.filter(|word| word.chars().count() == 1).count() > 1
        };
        let lines = quoting::lines(self.scanner.text_without_find()?, 1);
        let (line, text) = lines.min_by_key(|(_, text)| !has_pegs(text))?;
        Some(Found { text: text.to_owned(), line, shape: Shape::Line })
    }

    fn account_of_fault(&self) -> Vec<Entry> {
        let scanner = &self.scanner;
        self.account.of_fault(&scanner.latest(), scanner.rest_of_line(), &self.task.notation)
    }

    fn account_of_pass(&mut self) -> Vec<Entry> {
        self.accept();
        self.account.of_pass()
    }
}
