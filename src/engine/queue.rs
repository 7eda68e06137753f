//! Shared texts go out in vectored writes, which `BufWriter` passes on without copying.

use std::collections::VecDeque;
use std::io::{self, BufWriter, ErrorKind, IoSlice, Write};
use std::rc::Rc;

/// Whole pages of a file, and what a Linux pipe holds. Larger writes stall on a pipe.
pub const WRITE_SIZE: usize = 64 * 1024;

#[derive(Default)]
pub struct Queue {
    texts: VecDeque<Rc<Vec<u8>>>,
    /// How much of the first text is already written.
    sent: usize,
    unsent: usize,
}

impl Queue {
    pub fn push(&mut self, text: Rc<Vec<u8>>) {
        self.unsent += text.len();
        self.texts.push_back(text);
    }

    /// Writes until fewer than `bytes` are left.
    pub fn drain_below(
        &mut self,
        bytes: usize,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        while self.unsent >= bytes {
            let room: usize = WRITE_SIZE - output.buffer().len() % WRITE_SIZE;
            let written: usize = match output.write_vectored(&self.front(room)) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Err(error) if error.kind() == ErrorKind::Interrupted => 0,
                result => result?,
            };
            self.sent += written;
            self.unsent -= written;
            while !self.texts.is_empty() && self.texts[0].len() <= self.sent {
                self.sent -= self.texts[0].len();
                self.texts.pop_front();
            }
        }
        Ok(())
    }

    fn front(&self, mut room: usize) -> Vec<IoSlice<'_>> {
        let mut slices: Vec<IoSlice> = Vec::with_capacity(self.texts.len());
        let mut start: usize = self.sent;
        for text in &self.texts {
            let part: &[u8] = &text[start..text.len().min(start + room)];
            slices.push(IoSlice::new(part));
            room -= part.len();
            start = 0;
        }
        slices
    }
}
