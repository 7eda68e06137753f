//! An output that could be anything, read a move or a line at a time in bounded memory.

use std::io::{self, Read};
use std::ops::Range;

use super::account::{self, Account, Line};
use super::buffer::Buffer;
use super::fault::{Found, Shape};
use super::skips::Skips;
use crate::notation::{Notation, Written};

/// This bounds a line with the blank lines before it, and the text between two loose moves. The
/// longest count is under a third of it.
pub const MAX_STRETCH_MIB: usize = 1;
const MAX_STRETCH: usize = MAX_STRETCH_MIB << 20;

pub struct Reader<'a, R> {
    buffer: Buffer<R>,
    notation: &'a Notation,
    pub is_loose: bool,
    last: Last,
    /// Where in the buffer the latest loose search began.
    searched_from: usize,
    pub skips: Skips,
}

/// What was read last.
#[derive(Clone)]
struct Last {
    /// Where it stands in the buffer.
    span: Range<usize>,
    shape: Shape,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(input: R, notation: &'a Notation, is_loose: bool) -> Self {
        Self {
            buffer: Buffer::new(input),
            notation,
            is_loose,
            last: Last { span: 0..0, shape: Shape::End },
            searched_from: 0,
            skips: Skips::default(),
        }
    }

    /// Reads the next line that is not blank, or the next loose move. If that is no move,
    /// [`Self::found`] says what it is.
    pub fn advance(&mut self) -> io::Result<Option<Written>> {
        if self.is_loose {
            let written = self.next_match(Some(0))?;
            let Range { start, end } = self.last.span;
            self.skip(if written.is_some() { start } else { end } - self.buffer.taken);
            self.buffer.taken = end;
            return Ok(written);
        }
        if let Some(written) = self.next_plain_move() {
            return Ok(Some(written));
        }
        self.next_line()?;
        let Last { span, shape } = self.last.clone();
        if matches!(shape, Shape::Flood | Shape::End) {
            return Ok(None);
        }
        Ok(self.notation.read(self.buffer.text[span].trim_ascii().as_bytes()))
    }

    /// [`Found::is`] without the counting of lines, which is too slow to do for every move.
    pub fn last_is(&self, text: &str) -> bool {
        let Last { span, shape } = self.last.clone();
        shape.reads_as(&self.buffer.text[span], text)
    }

    pub fn found(&self) -> Found {
        let Last { span, shape } = self.last.clone();
        let line = self.buffer.line_at(if shape == Shape::End { span.end } else { span.start });
        Found { text: self.buffer.text[span].trim_ascii().to_owned(), line, shape }
    }

    /// The line to quote from a loose output with no move: the first that has two words as short
    /// as pegs' names, or else the first with any text.
    pub fn ignored_line(&self) -> Found {
        let start = self.last.span.start;
        let has_pegs = |line: &str| {
            let words = line.split(|c: char| !c.is_alphanumeric());
            words.filter(|word| word.chars().count() == 1).count() > 1
        };
        let lines = account::lines(&self.buffer.text[start..], self.buffer.line_at(start));
        let (line, text) = lines.min_by_key(|(_, text)| !has_pegs(text)).unwrap_or_default();
        Found { text: text.to_owned(), line, shape: Shape::Line }
    }

    /// Whether the latest loose search came to a move, and not to the end or a flood.
    pub fn has_found_move(&self) -> bool {
        matches!(self.last.shape, Shape::Line | Shape::Unfinished)
    }

    /// The latest lines that loose reading skipped.
    pub fn latest_skipped(&self) -> Account {
        self.skips.latest(&self.buffer)
    }

    /// The line of the loose move that was found last, if it has other text too.
    pub fn line_of_found_move(&self) -> Option<Line> {
        let line = self.line_around(self.last.span.clone(), |line| self.notation.is_move(line));
        line.filter(|_| self.has_found_move())
    }

    /// As [`Self::line_of_found_move`], for the move that ends where the search for that one began.
    pub fn line_of_earlier_move(&self) -> Option<Line> {
        // A move that was compared, and not read, has been passed with its line end.
        let passed = &self.buffer.text[..self.searched_from];
        let end = passed.strip_suffix('\n').unwrap_or(passed).len();
        self.line_around(end..end, |line| self.notation.is_move(line))
    }

    /// The line of a `count` that is the next unread text, if it has other text too.
    pub fn line_of_count(&self, count: &str) -> Option<Line> {
        self.line_around(self.buffer.taken..self.buffer.taken + count.len(), |line| line == count)
    }

    fn line_around(&self, span: Range<usize>, is_bare: impl Fn(&str) -> bool) -> Option<Line> {
        let text = &self.buffer.text;
        if is_bare(text[account::line_span(text, span.clone())].trim_ascii()) {
            return None;
        }
        Some(Line {
            number: self.buffer.line_at(span.start),
            text: account::within_line(text, span),
        })
    }

    /// The text that has arrived and has not been passed.
    pub fn unread(&self) -> &[u8] {
        self.buffer.unread()
    }

    /// Passes text that was read.
    pub fn pass(&mut self, bytes: usize) {
        self.buffer.taken += bytes;
    }

    /// Passes text that loose reading ignores. It is called for every move, and so is inlined.
    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        let gap = self.buffer.taken..self.buffer.taken + bytes;
        let ends_the_output = self.buffer.is_exhausted && gap.end == self.buffer.text.len();
        if let Some(lines) = account::whole_lines(&self.buffer.text, gap, ends_the_output) {
            self.skips.add(lines, &self.buffer);
        }
        self.pass(bytes);
    }

    /// The line on which [`Self::unread`] begins.
    pub fn line(&self) -> usize {
        self.buffer.line_at(self.buffer.taken)
    }

    /// A short cut for a move whose whole line has arrived. Any other line is left to `next_line`.
    fn next_plain_move(&mut self) -> Option<Written> {
        let line = self.buffer.text.as_bytes()[self.buffer.taken..].trim_ascii_start();
        let (written, mut rest) = self.notation.read_start(line)?;
        while let [b' ' | b'\t' | b'\r', after @ ..] = rest {
            rest = after;
        }
        self.buffer.taken = self.buffer.text.len() - rest.strip_prefix(b"\n")?.len();
        self.last = Last {
            span: self.buffer.text.len() - line.len()..self.buffer.taken,
            shape: Shape::Line,
        };
        Some(written)
    }

    /// Passes any blank lines, and the line after them.
    fn next_line(&mut self) -> io::Result<()> {
        // A last line with no newline still counts, for the line that is missing after it.
        self.buffer.earlier_lines += usize::from(self.last.shape == Shape::Unfinished);
        let mut start = 0;
        let mut end = 0;
        let shape = loop {
            let unread = self.unread();
            let newline = memchr::memchr(b'\n', &unread[end..]);
            end = newline.map_or(unread.len(), |offset| end + offset + 1);
            if end > MAX_STRETCH {
                break Shape::Flood;
            } else if newline.is_none() {
                if !self.fill()? {
                    break Shape::Unfinished;
                }
            } else if unread[start..end].trim_ascii().is_empty() {
                start = end;
            } else {
                break Shape::Line;
            }
        };
        let span = self.buffer.taken + start..self.buffer.taken + end;
        let is_blank = self.buffer.text[span.clone()].trim_ascii().is_empty();
        self.last = match shape {
            Shape::Flood if is_blank => Last { span: self.buffer.taken..span.end, shape },
            Shape::Unfinished if is_blank => Last { span, shape: Shape::End },
            _ => Last { span, shape },
        };
        self.buffer.taken += end;
        Ok(())
    }

    /// The text up to the next loose move that begins `offset` bytes on or later, or else up to the
    /// end. It passes nothing, and [`Self::found`] says what ended the text.
    pub fn text_before_move(&mut self, offset: usize) -> io::Result<String> {
        let written = self.next_match(Some(offset))?;
        let end = if written.is_some() { self.last.span.start } else { self.last.span.end };
        Ok(self.buffer.text[self.buffer.taken..end].to_owned())
    }

    /// As [`Self::text_before_move`], for an output in which no move is looked for.
    pub fn text_to_end(&mut self) -> io::Result<String> {
        self.next_match(None)?;
        Ok(self.buffer.text[self.last.span.clone()].to_owned())
    }

    /// Looks for a move from `offset` on, or with `None` only for the end. It passes nothing. With
    /// no move left, what is found is all the text since the last one.
    fn next_match(&mut self, offset: Option<usize>) -> io::Result<Option<Written>> {
        let mut searched = offset.unwrap_or(0);
        let (span, shape, written) = loop {
            let unread = self.unread();
            let settled =
                self.buffer.settled.saturating_sub(self.buffer.taken).min(MAX_STRETCH + 1);
            if offset.is_some()
                && let Some((written, span)) = self.notation.find(unread, searched..settled)
            {
                let is_last = self.buffer.is_exhausted && span.end == unread.len();
                break (span, if is_last { Shape::Unfinished } else { Shape::Line }, Some(written));
            }
            searched = searched.max(settled);
            let all = 0..unread.len();
            if searched > MAX_STRETCH {
                break (all, Shape::Flood, None);
            } else if !self.fill()? {
                break (all, Shape::End, None);
            }
        };
        self.last =
            Last { span: self.buffer.taken + span.start..self.buffer.taken + span.end, shape };
        self.searched_from = self.buffer.taken;
        Ok(written)
    }

    /// Reads more. Gives false if the end had already been reached.
    pub fn fill(&mut self) -> io::Result<bool> {
        self.skips.save(&self.buffer);
        self.buffer.fill()
    }
}
