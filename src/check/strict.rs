//! Strict reading: each line that is not blank is the count or one move.

use std::io::{self, Read};
use std::ops::Range;

use super::board::Board;
use super::buffer::Buffer;
use super::fault::{Flaw, Found, Shape};
use super::reader::{Count, MAX_STRETCH, Reader};
use super::{Task, comparison};
use crate::notation::Written;

pub struct Strict<'a, R> {
    task: &'a Task,
    buffer: Buffer<R>,
    fields_touch: bool,
    /// Where the line stands that was read last. It is passed only when the next one is read.
    span: Range<usize>,
    shape: Shape,
    /// A last line with no newline still counts, for the line that is missing after it.
    has_passed_unfinished_line: bool,
}

impl<'a, R: Read> Strict<'a, R> {
    pub fn new(task: &'a Task, output: R) -> Self {
        Self {
            task,
            buffer: Buffer::new(output),
            fields_touch: task.notation.fields_touch(),
            span: 0..0,
            shape: Shape::End,
            has_passed_unfinished_line: false,
        }
    }

    fn text(&self) -> &str {
        self.buffer.unread()[self.span.clone()].trim_ascii()
    }

    fn pass_line(&mut self) {
        self.buffer.pass(self.span.end);
        self.span = 0..0;
    }

    /// Reads the next line that is not blank, and gives the move that it is.
    fn advance(&mut self) -> io::Result<Option<Written>> {
        self.pass_line();
        if let Some(written) = self.next_plain_move() {
            return Ok(Some(written));
        }
        self.next_line()?;
        if matches!(self.shape, Shape::Flood | Shape::End) {
            return Ok(None);
        }
        Ok(self.task.notation.read(self.text().as_bytes()))
    }

    /// A short cut for a move whose whole line has arrived. Any other line is left to `next_line`.
    fn next_plain_move(&mut self) -> Option<Written> {
        let unread = self.buffer.unread().as_bytes();
        let line = unread.trim_ascii_start();
        let (written, mut rest) = self.task.notation.read_start(line)?;
        while let [b' ' | b'\t' | b'\r', after @ ..] = rest {
            rest = after;
        }
        let later_lines = rest.strip_prefix(b"\n")?;
        self.span = unread.len() - line.len()..unread.len() - later_lines.len();
        self.shape = Shape::Line;
        Some(written)
    }

    /// Finds the line after any blank ones.
    fn next_line(&mut self) -> io::Result<()> {
        self.has_passed_unfinished_line |= self.shape == Shape::Unfinished;
        let mut start = 0;
        let mut end = 0;
        let shape = loop {
            let unread = self.buffer.unread().as_bytes();
            let newline = memchr::memchr(b'\n', &unread[end..]);
            end = newline.map_or(unread.len(), |offset| end + offset + 1);
            if end > MAX_STRETCH {
                // How much more has arrived is chance, so it must not show in the report.
                end = self.buffer.boundary_from(MAX_STRETCH + 1);
                break Shape::Flood;
            } else if newline.is_none() {
                if !self.buffer.fill()? {
                    break Shape::Unfinished;
                }
            } else if unread[start..end].trim_ascii().is_empty() {
                start = end;
            } else {
                break Shape::Line;
            }
        };
        let is_blank = self.buffer.unread()[start..end].trim_ascii().is_empty();
        (self.span, self.shape) = match shape {
            Shape::Flood if is_blank => (0..end, shape),
            Shape::Unfinished if is_blank => (start..end, Shape::End),
            _ => (start..end, shape),
        };
        Ok(())
    }

    /// Where fields touch, a line may be read in several ways. It is right if any of them is.
    fn right_move_spelled(&self, board: &Board) -> Option<Written> {
        let is_spelled =
            |step: &_| self.shape.reads_as(self.text(), &self.task.notation.text(*step));
        board.allowed().into_iter().find(is_spelled).map(Written::from)
    }
}

impl<R: Read> Reader for Strict<'_, R> {
    fn read_count(&mut self) -> io::Result<Count> {
        self.advance()?;
        let found = self.found();
        if found.is(&self.task.count) {
            return Ok(Count::Right);
        }
        Ok(Count::Wrong { is_cut_short: found.stops_within(&self.task.count) })
    }

    fn pass_equal_moves(&mut self) -> io::Result<u64> {
        self.pass_line();
        comparison::pass_equal_moves(self.task, &mut self.buffer)
    }

    fn read_move(&mut self, board: &Board) -> io::Result<Result<Written, Flaw>> {
        let written = self.advance()?;
        if self.fields_touch {
            return Ok(self.right_move_spelled(board).ok_or(Flaw::SpellsNoRightMove));
        }
        Ok(written.ok_or(Flaw::Unreadable))
    }

    fn read_on(&mut self) -> io::Result<()> {
        self.advance().map(drop)
    }

    fn found(&self) -> Found {
        let line =
            self.buffer.line_at(self.span.start) + usize::from(self.has_passed_unfinished_line);
        Found { text: self.text().to_owned(), line, shape: self.shape }
    }
}
