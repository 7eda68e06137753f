//! The fast way through a right output: comparing it with the blocks that we would write.

use std::io::{self, BufWriter, ErrorKind, Read, Write};

use super::Task;
use super::buffer::Buffer;

/// Passes the moves that are byte for byte our own, and counts them.
pub fn pass_equal_moves(task: &Task, buffer: &mut Buffer<impl Read>) -> io::Result<u64> {
    let before = buffer.line_at(0);
    let mut expected = BufWriter::new(Comparison { buffer, equal: 0 });
    let written = task.solution.clone().write(&task.notation, None, &mut expected);
    let compared = written.and_then(|()| expected.flush());
    let (Comparison { buffer, .. }, _) = expected.into_parts();
    match compared {
        Err(reason) if reason.kind() != ErrorKind::WriteZero => Err(reason),
        _ => Ok((buffer.line_at(0) - before) as u64),
    }
}

/// A writer that takes only the bytes that the output has next, and so fails at a difference.
struct Comparison<'a, R> {
    buffer: &'a mut Buffer<R>,
    /// How many bytes of the line under way have matched. Only whole lines are passed, so that a
    /// line with a difference can be read from its start.
    equal: usize,
}

impl<R: Read> Write for Comparison<'_, R> {
    fn write(&mut self, expected: &[u8]) -> io::Result<usize> {
        while self.equal == self.buffer.unread().len() && self.buffer.fill()? {}
        let unread = &self.buffer.unread().as_bytes()[self.equal..];
        let mut same = &unread[..unread.len().min(expected.len())];
        if !expected.starts_with(same) {
            same = &same[..same.iter().zip(expected).take_while(|(a, b)| a == b).count()];
        }
        let length = same.len();
        if let Some(newline) = memchr::memrchr(b'\n', same) {
            self.buffer.pass(self.equal + newline + 1);
            self.equal = length - newline - 1;
        } else {
            self.equal += length;
        }
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
