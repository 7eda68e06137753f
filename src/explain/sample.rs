//! The head and the tail of a stream, in bounded memory.

use std::time::Instant;

use crate::decode::decode;

const HEAD_BYTES: usize = 1 << 20;
const TAIL_BYTES: usize = 4096;

#[derive(Default)]
pub struct Sample {
    bytes: Vec<u8>,
    has_gap: bool,
    pub has_ended: bool,
    pub last_arrival: Option<Instant>,
}

impl Sample {
    /// No bytes means the end.
    pub fn add(&mut self, bytes: &[u8]) {
        self.has_ended = bytes.is_empty();
        self.bytes.extend(bytes);
        // An even number, which keeps UTF-16 in step.
        let excess = self.bytes.len().saturating_sub(HEAD_BYTES + TAIL_BYTES) & !1;
        if excess > 0 {
            self.bytes.drain(HEAD_BYTES..HEAD_BYTES + excess);
            self.has_gap = true;
        }
    }

    /// The text, and how much of it comes before the gap, if there is one.
    pub(super) fn text(&self) -> (String, Option<usize>) {
        let text = decode(&self.bytes);
        if !self.has_gap {
            return (text, None);
        }
        let head = decode(&self.bytes[..HEAD_BYTES]);
        let tail = if self.has_ended { last_lines(&text, TAIL_BYTES / 4) } else { "" };
        let head = first_lines(&head, head.len());
        (format!("{head}\n{tail}"), Some(head.len()))
    }
}

/// At most `bytes` from the start of `text`, cut at a line's end if one is near.
pub(super) fn first_lines(text: &str, bytes: usize) -> &str {
    let head = &text[..(0..=bytes).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0)];
    head.rsplit_once('\n')
        .filter(|(_, rest)| rest.len() < bytes / 2)
        .map_or(head, |(lines, _)| lines)
}

/// At most `bytes` from the end of `text`, cut at a line's start if one is near.
pub(super) fn last_lines(text: &str, bytes: usize) -> &str {
    let start = (text.len().saturating_sub(bytes)..).find(|&start| text.is_char_boundary(start));
    let tail = text[start.unwrap_or(0)..].trim_end();
    tail.split_once('\n')
        .filter(|(rest, _)| rest.len() < bytes / 2)
        .map_or(tail, |(_, lines)| lines)
}
