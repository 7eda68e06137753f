//! The head and the tail of an output, kept in bounded memory.

use super::text::{first_lines, last_lines};
use crate::check::Task;
use crate::decode::decode;

/// This holds the moves of twelve disks as sentences. A larger head would slow down right answers.
const HEAD_BYTES: usize = 256 * 1024;
const TAIL_BYTES: usize = 4096;
/// Decoding can shrink the tail to half. This much of its text is surely from after the gap.
const TAIL_TEXT_BYTES: usize = TAIL_BYTES / 4;

#[derive(Default)]
pub struct Sample {
    /// The head, and right after it the latest bytes.
    bytes: Vec<u8>,
    head_bytes: usize,
    /// Whether any bytes were dropped between the head and the tail.
    has_gap: bool,
    pub has_ended: bool,
}

/// A sample as text.
pub struct Decoded {
    pub text: String,
    /// Where in `text` the middle of a long output is left out.
    pub gap: Option<usize>,
}

impl Sample {
    /// The head has room for the task's count too, which may be longer than all the rest.
    pub fn new(task: &Task) -> Self {
        Self { head_bytes: even(HEAD_BYTES + task.count.len()), ..Self::default() }
    }

    /// As with a read, no bytes means that the output has ended.
    pub fn add(&mut self, bytes: &[u8]) {
        self.has_ended = bytes.is_empty();
        self.bytes.extend(bytes);
        let excess = even(self.bytes.len().saturating_sub(self.head_bytes + TAIL_BYTES));
        if excess > 0 {
            self.bytes.drain(self.head_bytes..self.head_bytes + excess);
            self.has_gap = true;
        }
    }

    /// The tail of an output that has not ended tells nothing, and is left out.
    pub fn decoded(&self) -> Decoded {
        let text = decode(&self.bytes);
        if !self.has_gap {
            return Decoded { text, gap: None };
        }
        let head = decode(&self.bytes[..self.head_bytes]);
        let head = first_lines(&head, head.len());
        let tail = if self.has_ended { last_lines(&text, TAIL_TEXT_BYTES) } else { "" };
        Decoded { text: format!("{head}\n{tail}"), gap: Some(head.len()) }
    }
}

/// Bytes are kept and dropped in pairs, so that UTF-16 stays in step.
fn even(bytes: usize) -> usize {
    bytes - bytes % 2
}
