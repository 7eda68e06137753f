//! The fast way through a right output: comparing it with the blocks that we would write, if our
//! lines ended as its first move's does.

use std::io::{self, BufWriter, ErrorKind, Read, Write};

use super::Task;
use super::buffer::Buffer;

/// The end of a longer line is not copied, which keeps the blocks to a few megabytes.
const MAX_LINE_BYTES: usize = 1024;

/// Passes the moves that are byte for byte our own, and counts them.
pub fn pass_equal_moves(task: &Task, buffer: &mut Buffer<impl Read>) -> io::Result<u64> {
    let notation = task.notation.ending_in(spaces_before_newline(buffer)?);
    let before = buffer.line_at(0);
    let mut expected = BufWriter::new(Comparison { buffer, equal: 0 });
    let written = task.solution.clone().write(&notation, None, &mut expected);
    let compared = written.and_then(|()| expected.flush());
    let (Comparison { buffer, .. }, _) = expected.into_parts();
    match compared {
        Err(reason) if reason.kind() != ErrorKind::WriteZero => Err(reason),
        _ => Ok((buffer.line_at(0) - before) as u64),
    }
}

/// The spaces, tabs and CRs in which the first unread line ends.
fn spaces_before_newline(buffer: &mut Buffer<impl Read>) -> io::Result<String> {
    loop {
        let start = &buffer.unread()[..buffer.boundary_from(MAX_LINE_BYTES)];
        if let Some((line, _)) = start.split_once('\n') {
            return Ok(line[line.trim_ascii_end().len()..].to_owned());
        }
        if start.len() >= MAX_LINE_BYTES || !buffer.fill()? {
            return Ok(String::new());
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Layout;
    use crate::notation::{Names, Notation};
    use crate::puzzle::Puzzle;
    use crate::puzzle::rule::Rule;

    fn equal_moves(template: &str, output: &str) -> u64 {
        let puzzle = Puzzle::new(Rule::Classic, vec![0; 2], vec![2; 2]).unwrap();
        let notation = Notation { names: Names::numbered(3), template: template.parse().unwrap() };
        let task = Task::new(puzzle, notation, Layout { count: None, is_loose: false });
        // The first line comes in two pieces.
        let (start, rest) = output.as_bytes().split_at(2);
        pass_equal_moves(&task, &mut Buffer::new(start.chain(rest))).unwrap()
    }

    #[test]
    fn lines_are_compared_for_as_long_as_they_end_alike() {
        for end in ["\n", "\r\n", " \n", "\t \r\n"] {
            for template in ["{from} {to}", "{from} {to} "] {
                assert_eq!(equal_moves(template, &format!("1 2{end}1 3{end}2 3{end}")), 3);
                assert_eq!(equal_moves(template, &format!("1 2{end}1 3{end}2 3  {end}")), 2);
                assert_eq!(equal_moves(template, &format!("1 2{end}3 1{end}2 3{end}")), 1);
            }
        }
    }

    #[test]
    fn a_long_line_end_is_not_copied_into_the_blocks() {
        let output = format!("1 2{}\n", " ".repeat(MAX_LINE_BYTES));
        assert_eq!(equal_moves("{from} {to}", &output), 0);
    }
}
