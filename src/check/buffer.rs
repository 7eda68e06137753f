//! The part of an output that is in memory: what has not been passed yet, and a little before it.

use std::io::{self, ErrorKind, Read};

use crate::decode::Decoder;

const READ_SIZE: usize = 64 * 1024;
/// So much passed text is kept, so that a move can still be quoted within its line.
const LOOK_BACK: usize = 512;

pub struct Buffer<R> {
    input: R,
    bytes: Vec<u8>,
    decoder: Decoder,
    pub is_exhausted: bool,
    pub text: String,
    /// How much of `text` has been passed.
    pub taken: usize,
    /// How many lines ended before `text` begins.
    pub earlier_lines: usize,
    /// A loose move that begins before this place in `text` has arrived whole, so it is safe to
    /// read.
    pub settled: usize,
}

impl<R: Read> Buffer<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            bytes: vec![0; READ_SIZE],
            decoder: Decoder::new(),
            is_exhausted: false,
            text: String::new(),
            taken: 0,
            earlier_lines: 0,
            settled: 0,
        }
    }

    /// The text that has arrived and has not been passed.
    pub fn unread(&self) -> &[u8] {
        &self.text.as_bytes()[self.taken..]
    }

    /// The number of the line in which this `place` in the text stands.
    pub fn line_at(&self, place: usize) -> usize {
        self.earlier_lines + memchr::memchr_iter(b'\n', &self.text.as_bytes()[..place]).count() + 1
    }

    /// Drops passed text, which moves every place in the rest, and reads more. Gives false if the
    /// end had already been reached.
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

        let most_dropped = self.taken.saturating_sub(LOOK_BACK);
        let dropped = (0..=most_dropped).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        self.earlier_lines = self.line_at(dropped) - 1;
        self.text.drain(..dropped);
        self.taken -= dropped;
        self.decoder.decode(&self.bytes[..size], &mut self.text);

        // No move spans two lines, or more than a whole read, so only what follows is unsettled.
        let doubtful = if self.is_exhausted { 0 } else { self.text.len().min(READ_SIZE) };
        let tail = self.text.len() - doubtful;
        let newline = memchr::memrchr(b'\n', &self.text.as_bytes()[tail..]);
        self.settled = tail + newline.map_or(0, |offset| offset + 1);
        Ok(true)
    }
}
