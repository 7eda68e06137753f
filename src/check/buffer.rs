//! The part of an output that has arrived and has not been passed yet.

use std::io::{self, ErrorKind, Read};

use crate::decode::Decoder;

const READ_SIZE: usize = 64 * 1024;

pub struct Buffer<R> {
    input: R,
    bytes: Vec<u8>,
    decoder: Decoder,
    has_ended: bool,
    text: String,
    /// How much of `text` has been passed.
    passed: usize,
    /// How many lines ended before `text` begins.
    earlier_lines: usize,
}

impl<R: Read> Buffer<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            bytes: vec![0; READ_SIZE],
            decoder: Decoder::new(),
            has_ended: false,
            text: String::new(),
            passed: 0,
            earlier_lines: 0,
        }
    }

    /// The text that has not been passed. Every place that a method takes or gives is in this text.
    pub fn unread(&self) -> &str {
        &self.text[self.passed..]
    }

    pub fn pass(&mut self, bytes: usize) {
        self.passed += bytes;
    }

    /// Whether all of the output has arrived.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The first place from this one on that is not inside a character, or else the end.
    pub fn boundary_from(&self, place: usize) -> usize {
        self.unread().ceil_char_boundary(place)
    }

    /// The number of the line in which this `place` stands. It is too slow to ask for every move.
    pub fn line_at(&self, place: usize) -> usize {
        let before = &self.text.as_bytes()[..self.passed + place];
        self.earlier_lines + memchr::memchr_iter(b'\n', before).count() + 1
    }

    /// Reads more. Gives false if the end had already been reached.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        let size = loop {
            match self.input.read(&mut self.bytes) {
                Err(reason) if reason.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.has_ended = size == 0;

        self.earlier_lines = self.line_at(0) - 1;
        self.text.drain(..self.passed);
        self.passed = 0;
        self.decoder.decode(&self.bytes[..size], &mut self.text);
        Ok(true)
    }
}
