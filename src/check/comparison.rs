//! The fast way through a right output: comparing it with the blocks that we would write.

use std::io::{self, BufWriter, ErrorKind, Read, Write};

use super::Task;
use super::reader::Reader;

/// Passes the moves that are byte for byte our own, and counts them.
pub fn pass_equal_moves(task: &Task, reader: &mut Reader<impl Read>) -> io::Result<u64> {
    let before = reader.line();
    let mut expected = BufWriter::new(Comparison { reader, equal: 0 });
    let written = task.solution.clone().write(&task.notation, None, &mut expected);
    let compared = written.and_then(|()| expected.flush());
    let (Comparison { reader, .. }, _) = expected.into_parts();
    match compared {
        Err(reason) if reason.kind() != ErrorKind::WriteZero => Err(reason),
        _ => Ok((reader.line() - before) as u64),
    }
}

/// A writer that takes only the bytes that the output has next, and so fails at a difference.
struct Comparison<'r, 'a, R> {
    reader: &'r mut Reader<'a, R>,
    /// How many bytes of the line under way have matched. The reader passes only whole lines, so
    /// that it can read a line with a difference from its start.
    equal: usize,
}

impl<R: Read> Write for Comparison<'_, '_, R> {
    fn write(&mut self, expected: &[u8]) -> io::Result<usize> {
        while self.equal == self.reader.unread().len() && self.reader.fill()? {}
        let unread = &self.reader.unread()[self.equal..];
        let mut same = &unread[..unread.len().min(expected.len())];
        if !expected.starts_with(same) {
            same = &same[..same.iter().zip(expected).take_while(|(a, b)| a == b).count()];
        }
        let length = same.len();
        if let Some(newline) = memchr::memrchr(b'\n', same) {
            self.reader.pass(self.equal + newline + 1);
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
