//! An output that could be anything, read a move or a line at a time in bounded memory.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use super::fault::{Found, Shape};
use crate::decode::Decoder;
use crate::notation::{Notation, Written};

const READ_SIZE: usize = 64 * 1024;
/// This bounds a line with the blank lines before it, and the text between two loose moves. The
/// longest count is under a third of it.
pub const MAX_STRETCH_MIB: usize = 1;
const MAX_STRETCH: usize = MAX_STRETCH_MIB << 20;

pub struct Reader<'a, R> {
    input: R,
    notation: &'a Notation,
    pub is_loose: bool,
    bytes: Vec<u8>,
    decoder: Decoder,
    is_exhausted: bool,
    text: String,
    /// How much of `text` has been passed.
    taken: usize,
    /// How many lines ended before `text` begins.
    earlier_lines: usize,
    /// A loose move that begins before this place in `text` has arrived whole, so it is safe to
    /// read.
    settled: usize,
    last: Last,
}

/// What was read last.
#[derive(Clone)]
struct Last {
    /// Where it stands in the reader's text.
    span: Range<usize>,
    shape: Shape,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(input: R, notation: &'a Notation, is_loose: bool) -> Self {
        Self {
            input,
            notation,
            is_loose,
            bytes: vec![0; READ_SIZE],
            decoder: Decoder::new(),
            is_exhausted: false,
            text: String::new(),
            taken: 0,
            earlier_lines: 0,
            settled: 0,
            last: Last { span: 0..0, shape: Shape::End },
        }
    }

    /// Reads the next line that is not blank, or the next loose move. If that is no move,
    /// [`Self::found`] says what it is.
    pub fn advance(&mut self) -> io::Result<Option<Written>> {
        if self.is_loose {
            let written = self.next_match(Some(0))?;
            self.taken = self.last.span.end;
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
        Ok(self.notation.read(self.text[span].trim_ascii().as_bytes()))
    }

    /// [`Found::is`] without the counting of lines, which is too slow to do for every move.
    pub fn last_is(&self, text: &str) -> bool {
        let Last { span, shape } = self.last.clone();
        shape.reads_as(&self.text[span], text)
    }

    pub fn found(&self) -> Found {
        let Last { span, shape } = self.last.clone();
        let line = self.line_at(if shape == Shape::End { span.end } else { span.start });
        Found { text: self.text[span].trim_ascii().to_owned(), line, shape }
    }

    /// The line to quote from a loose output with no move: the first that has two words as short
    /// as pegs' names, or else the first with any text.
    pub fn ignored_line(&self) -> Found {
        let start = self.last.span.start;
        let lines = (self.line_at(start)..).zip(self.text[start..].lines().map(str::trim_ascii));
        let has_pegs = |text: &str| {
            let words = text.split(|c: char| !c.is_alphanumeric());
            words.filter(|word| word.chars().count() == 1).count() > 1
        };
        let best = lines.min_by_key(|(_, text)| (!has_pegs(text), text.is_empty()));
        let (line, text) = best.unwrap_or_default();
        Found { text: text.to_owned(), line, shape: Shape::Line }
    }

    /// The text that has arrived and has not been passed.
    pub fn unread(&self) -> &[u8] {
        &self.text.as_bytes()[self.taken..]
    }

    pub fn pass(&mut self, bytes: usize) {
        self.taken += bytes;
    }

    /// The line on which [`Self::unread`] begins.
    pub fn line(&self) -> usize {
        self.line_at(self.taken)
    }

    fn line_at(&self, place: usize) -> usize {
        self.earlier_lines + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..place]).count() + 1
    }

    /// A short cut for a move whose whole line has arrived. Any other line is left to `next_line`.
    fn next_plain_move(&mut self) -> Option<Written> {
        let line = self.text.as_bytes()[self.taken..].trim_ascii_start();
        let (written, mut rest) = self.notation.read_start(line)?;
        while let [b' ' | b'\t' | b'\r', after @ ..] = rest {
            rest = after;
        }
        self.taken = self.text.len() - rest.strip_prefix(b"\n")?.len();
        self.last = Last { span: self.text.len() - line.len()..self.taken, shape: Shape::Line };
        Some(written)
    }

    /// Passes any blank lines, and the line after them.
    fn next_line(&mut self) -> io::Result<()> {
        // A last line with no newline still counts, for the line that is missing after it.
        self.earlier_lines += usize::from(self.last.shape == Shape::Unfinished);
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
        let span = self.taken + start..self.taken + end;
        let is_blank = self.text[span.clone()].trim_ascii().is_empty();
        self.last = match shape {
            Shape::Flood if is_blank => Last { span: self.taken..span.end, shape },
            Shape::Unfinished if is_blank => Last { span, shape: Shape::End },
            _ => Last { span, shape },
        };
        self.taken += end;
        Ok(())
    }

    /// The text up to the next loose move that begins `offset` bytes on or later, or else up to the
    /// end. It passes nothing, and [`Self::found`] says what ended the text.
    pub fn text_before_move(&mut self, offset: usize) -> io::Result<String> {
        let written = self.next_match(Some(offset))?;
        let end = if written.is_some() { self.last.span.start } else { self.last.span.end };
        Ok(self.text[self.taken..end].to_owned())
    }

    /// As [`Self::text_before_move`], for an output in which no move is looked for.
    pub fn text_to_end(&mut self) -> io::Result<String> {
        self.next_match(None)?;
        Ok(self.text[self.last.span.clone()].to_owned())
    }

    /// Looks for a move from `offset` on, or with `None` only for the end. It passes nothing. With
    /// no move left, what is found is all the text since the last one.
    fn next_match(&mut self, offset: Option<usize>) -> io::Result<Option<Written>> {
        let mut searched = offset.unwrap_or(0);
        let (span, shape, written) = loop {
            let unread = self.unread();
            let settled = self.settled.saturating_sub(self.taken).min(MAX_STRETCH + 1);
            if offset.is_some()
                && let Some((written, span)) = self.notation.find(unread, searched..settled)
            {
                let is_last = self.is_exhausted && span.end == unread.len();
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
        self.last = Last { span: self.taken + span.start..self.taken + span.end, shape };
        Ok(written)
    }

    /// Drops what has been passed, and reads more. Gives false if the end had already been reached.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.is_exhausted {
            return Ok(false);
        }
        let size = loop {
            match self.input.read(&mut self.bytes) {
                Err(reason) if reason.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.is_exhausted = size == 0;
        self.earlier_lines = self.line() - 1;
        self.text.drain(..self.taken);
        self.taken = 0;
        self.decoder.decode(&self.bytes[..size], &mut self.text);
        // No move spans two lines, or more than a whole read, so only what follows is unsettled.
        let doubtful = if self.is_exhausted { 0 } else { self.text.len().min(READ_SIZE) };
        let tail = self.text.len() - doubtful;
        let newline = memchr::memrchr(b'\n', &self.text.as_bytes()[tail..]);
        self.settled = tail + newline.map_or(0, |offset| offset + 1);
        Ok(true)
    }
}
