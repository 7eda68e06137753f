//! The lines of an output that could be anything, read in bounded memory.

use std::io::{self, ErrorKind, Read};

use crate::decode::Decoder;

const READ_SIZE: usize = 64 * 1024;
/// For one line and the blank lines before it. The longest count is under a third of this.
pub const MAX_LINE_MIB: usize = 1;

/// What comes next after any blank lines. Text has no spaces around it.
#[derive(PartialEq)]
pub enum Found {
    Line(String),
    /// A last line with no newline, which may have been cut short.
    Unfinished(String),
    /// The start of something longer than [`MAX_LINE_MIB`].
    Flood(String),
    End,
}

impl Found {
    pub fn text(&self) -> Option<&str> {
        match self {
            Found::Line(text) | Found::Unfinished(text) => Some(text),
            Found::Flood(_) | Found::End => None,
        }
    }
}

pub struct Lines<R> {
    input: R,
    bytes: Vec<u8>,
    decoder: Decoder,
    text: String,
    taken: usize,
    is_exhausted: bool,
    /// The line of the last thing found, counting from 1 and counting blank lines.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines {
            input,
            bytes: vec![0; READ_SIZE],
            decoder: Decoder::new(),
            text: String::new(),
            taken: 0,
            is_exhausted: false,
            number: 0,
        }
    }

    pub fn read(&mut self) -> io::Result<Found> {
        self.number += 1;
        let first_number = self.number;
        let mut line = String::new();
        let mut size = 0;
        while let Some(piece) = self.unread()?.split_inclusive('\n').next() {
            let length = piece.len();
            line += piece;
            size += length;
            self.taken += length;
            if size > MAX_LINE_MIB << 20 {
                if line.trim_ascii().is_empty() {
                    self.number = first_number;
                }
                return Ok(Found::Flood(line.trim_ascii().to_owned()));
            }
            if line.ends_with('\n') {
                if !line.trim_ascii().is_empty() {
                    return Ok(Found::Line(line.trim_ascii().to_owned()));
                }
                line.clear();
                self.number += 1;
            }
        }
        Ok(match line.trim_ascii() {
            "" => Found::End,
            text => Found::Unfinished(text.to_owned()),
        })
    }

    /// The fast path: passes the next line if it is `expected` and already decoded. False means
    /// only that [`Lines::read`] has to decide.
    pub fn skip_if(&mut self, expected: [u8; 3]) -> bool {
        let mut rest = &self.text.as_bytes()[self.taken..];
        let mut blank_lines = 0;
        while let [blank @ (b' ' | b'\r' | b'\n'), after @ ..] = rest {
            blank_lines += usize::from(*blank == b'\n');
            rest = after;
        }
        let Some(mut rest) = rest.strip_prefix(&expected) else {
            return false;
        };
        while let [b' ' | b'\r', after @ ..] = rest {
            rest = after;
        }
        let [b'\n', after @ ..] = rest else {
            return false;
        };
        self.taken = self.text.len() - after.len();
        self.number += blank_lines + 1;
        true
    }

    /// The decoded text that is not yet taken. It is empty only at the end.
    fn unread(&mut self) -> io::Result<&str> {
        while self.taken == self.text.len() && !self.is_exhausted {
            let size = match self.input.read(&mut self.bytes) {
                Err(reason) if reason.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.text.clear();
            self.taken = 0;
            self.decoder.decode(&self.bytes[..size], &mut self.text);
            self.is_exhausted = size == 0;
        }
        Ok(&self.text[self.taken..])
    }
}
