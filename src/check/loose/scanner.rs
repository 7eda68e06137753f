//! Finds each move and the count in turn, with the text that is skipped before it.

use std::io::{self, Read};
use std::ops::Range;

use super::settled::{REST_OF_LINE_BYTES, WINDOW, unsettled_bytes};
use super::skipped::Skipped;
use crate::check::buffer::Buffer;
use crate::check::fault::{Found, Shape};
use crate::check::number::{count_before_moves, last_number, line_span};
use crate::check::reader::MAX_STRETCH;
use crate::check::{Task, comparison};
use crate::notation::{CountLine, Written};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Find {
    /// The scanner has not looked yet, and so has skipped nothing.
    #[default]
    Nothing,
    /// The place where the first move begins, from which blocks are compared.
    StartOfMoves,
    Move(Written),
    Count {
        /// Whether no move follows it.
        is_last: bool,
    },
    End,
    /// Too much text has come with no move in it.
    Flood,
}

pub struct Scanned<'a> {
    pub skipped: Skipped<'a>,
    pub find: Find,
    /// A move, or the count with whatever else but moves stands on its line.
    pub text: &'a str,
    /// That text, with what was skipped before it on its line.
    pub line: &'a str,
}

/// Shows `visit` all that loose reading finds in `text`, be it right or wrong.
pub fn scan(task: &Task, text: &str, mut visit: impl FnMut(&Scanned)) {
    let mut scanner = Scanner::new(task, text.as_bytes());
    loop {
        let find = scanner.advance().expect("memory gives every read");
        visit(&scanner.latest());
        if matches!(find, Find::End | Find::Flood) {
            return;
        }
    }
}

pub(super) struct Scanner<'a, R> {
    task: &'a Task,
    /// Its unread text begins with what was skipped before the latest find.
    buffer: Buffer<R>,
    /// How many bytes at the end of that text may hold half a move.
    unsettled: usize,
    /// Whether that text is at the start of a line on which nothing has been found.
    begins_a_line: bool,
    find: Find,
    /// Where the text of that find stands.
    span: Range<usize>,
    /// Where the count's own digits stand, if the find is the count.
    number: Range<usize>,
    /// How many moves have been found.
    moves: u64,
    has_found_count: bool,
}

impl<'a, R: Read> Scanner<'a, R> {
    pub fn new(task: &'a Task, output: R) -> Self {
        Self {
            task,
            buffer: Buffer::new(output),
            unsettled: 0,
            begins_a_line: true,
            find: Find::Nothing,
            span: 0..0,
            number: 0..0,
            moves: 0,
            has_found_count: false,
        }
    }

    #[inline(always)]
    pub fn latest(&self) -> Scanned<'_> {
        let whole = &self.buffer.unread()[..self.span.end];
        let (before, text) = whole.split_at(self.span.start);
        let is_last = matches!(self.find, Find::End | Find::Flood);
        let skipped = Skipped::new(before, self.begins_a_line, is_last);
        let start_of_line =
            if skipped.is_in_a_list { 0 } else { before.len() - skipped.lead.len() };
        Scanned { skipped, find: self.find, text, line: &whole[start_of_line..] }
    }

    /// The start of what follows the latest find on its line.
    pub fn rest_of_line(&self) -> &str {
        let end = self.buffer.boundary_from(self.span.end + REST_OF_LINE_BYTES);
        self.buffer.unread()[self.span.end..end].lines().next().unwrap_or_default()
    }

    /// All that has been searched, if neither a move nor the count is in it.
    pub fn text_without_find(&self) -> Option<&str> {
        let has_found_nothing = self.moves == 0 && !self.has_found_count;
        has_found_nothing.then(|| &self.buffer.unread()[..self.span.start])
    }

    /// Whether the right count is the last number in the text before the latest find.
    pub fn has_skipped_count(&self) -> bool {
        let before = &self.buffer.unread()[..self.span.start];
        last_number(before).is_some_and(|span| before[span] == self.task.count)
    }

    pub fn found(&self) -> Found {
        let unread = self.buffer.unread();
        let ends_the_output = self.buffer.has_ended() && self.span.end == unread.len();
        let (span, shape) = match self.find {
            Find::Move(_) if ends_the_output => (self.span.clone(), Shape::Unfinished),
            Find::Move(_) | Find::StartOfMoves | Find::Nothing => (self.span.clone(), Shape::Line),
            Find::Count { .. } => (self.number.clone(), Shape::Line),
            Find::End => (0..self.span.end, Shape::End),
            Find::Flood => (0..self.span.end, Shape::Flood),
        };
        let line = self.buffer.line_at(if shape == Shape::End { span.end } else { span.start });
        Found { text: unread[span].trim_ascii().to_owned(), line, shape }
    }

    /// Passes the latest find, and makes the next one.
    #[inline(always)]
    pub fn advance(&mut self) -> io::Result<Find> {
        self.pass();
        self.search(0)?;
        if self.is_count_due() {
            self.pass_over_count_like_a_move()?;
        }
        if self.is_count_due() || self.have_moves_ended_too_soon() {
            self.find_count();
        }
        self.moves += u64::from(matches!(self.find, Find::Move(_)));
        Ok(self.find)
    }

    /// Skips up to the first move, and leaves that unread. With no move, it skips nothing.
    pub fn advance_to_moves(&mut self) -> io::Result<()> {
        self.pass();
        self.search(0)?;
        (self.find, self.span) = match self.find {
            Find::Move(_) => (Find::StartOfMoves, self.span.start..self.span.start),
            _ => (Find::Nothing, 0..0),
        };
        Ok(())
    }

    /// See [`comparison::pass_equal_moves`], which passes whole lines.
    pub fn pass_equal_moves(&mut self) -> io::Result<u64> {
        self.pass();
        self.moves = comparison::pass_equal_moves(self.task, &mut self.buffer)?;
        self.settle();
        self.begins_a_line |= self.moves > 0;
        Ok(self.moves)
    }

    fn pass(&mut self) {
        self.buffer.pass(self.span.end);
        self.begins_a_line &= self.find == Find::Nothing;
        self.find = Find::Nothing;
        self.span = 0..0;
    }

    /// Finds the first move that begins at the place `from` or later, or else what ends the search.
    #[inline(always)]
    fn search(&mut self, mut from: usize) -> io::Result<()> {
        let wants_moves = self.task.layout.count != Some(CountLine::Only);
        self.find = loop {
            let unread = self.buffer.unread().as_bytes();
            let (text, settled) = match unread.get(..WINDOW) {
                Some(window) => (window, WINDOW),
                None => (unread, unread.len().saturating_sub(self.unsettled)),
            };
            let starts = from..settled.min(MAX_STRETCH + 1);
            if wants_moves && let Some((written, span)) = self.task.notation.find(text, starts) {
                if span.len() > MAX_STRETCH {
                    break self.stop(Find::Flood);
                }
                self.span = span;
                break Find::Move(written);
            }
            from = from.max(settled);
            if from > MAX_STRETCH {
                break self.stop(Find::Flood);
            } else if !self.buffer.fill()? {
                break self.stop(Find::End);
            }
            self.settle();
        };
        Ok(())
    }

    /// Ends a search with no move. A flood is cut at the bound, since how much more has arrived is
    /// chance.
    fn stop(&mut self, find: Find) -> Find {
        let end = self.buffer.boundary_from(MAX_STRETCH);
        self.span = end..end;
        find
    }

    /// Takes note of what has arrived.
    fn settle(&mut self) {
        let unread = self.buffer.unread().as_bytes();
        self.unsettled = if self.buffer.has_ended() { 0 } else { unsettled_bytes(unread) };
    }

    fn is_count_due(&self) -> bool {
        let moves_before_count = match self.task.layout.count {
            Some(CountLine::First | CountLine::Only) => 0,
            Some(CountLine::Last) => self.task.moves,
            Some(CountLine::None) | None => return false,
        };
        self.moves == moves_before_count && !self.has_found_count
    }

    /// Whether the output ends after some of the moves, where a closing count may stand too.
    fn have_moves_ended_too_soon(&self) -> bool {
        let closes_with_count = self.task.layout.count == Some(CountLine::Last);
        self.find == Find::End && closes_with_count && self.moves > 0 && !self.has_found_count
    }

    /// Under `{from}{to}`, the count 31 looks like a move. Where the count is due, it is not one.
    fn pass_over_count_like_a_move(&mut self) -> io::Result<()> {
        let looks_like_count = self.buffer.unread()[self.span.clone()] == self.task.count;
        if looks_like_count && !self.has_skipped_count() {
            self.search(self.span.end)?;
        }
        Ok(())
    }

    /// Makes the count the find, if it stands in the text before what the search came to.
    fn find_count(&mut self) {
        let task = self.task;
        let before = &self.buffer.unread()[..self.span.start];
        let number = match self.find {
            Find::End => last_number(before),
            Find::Move(_) if task.count_line() == CountLine::First => {
                count_before_moves(before, &task.count, task.puzzle.disks())
            }
            _ => None,
        };
        let Some(number) = number else { return };
        self.find = Find::Count { is_last: self.find == Find::End };
        self.span = line_span(before, number.clone());
        self.number = number;
        self.has_found_count = true;
    }
}
