//! How much of an output must have arrived before loose reading may trust what it finds there.
//!
//! Strict reading waits for the end of a line. Loose reading cannot, since one line may list all
//! the moves.

use crate::check::reader::MAX_STRETCH;

/// What is quoted after a move comes from so many bytes, which have arrived if the move is settled.
pub const REST_OF_LINE_BYTES: usize = 512;
/// A search looks no further. This holds the most that may be skipped, and then the longest move.
pub const WINDOW: usize = 2 * MAX_STRETCH + REST_OF_LINE_BYTES;
/// A run is one byte, or any number of spaces or of digits. The limits on a template and on names
/// keep a move to under half as many, and the other half is the rest of its line.
const UNSETTLED_RUNS: usize = 2 * REST_OF_LINE_BYTES;

/// How many bytes at the end of `text` are unsettled. Whether a move begins before them is certain,
/// whatever comes next.
pub fn unsettled_bytes(text: &[u8]) -> usize {
    let start_of_line = memchr::memrchr(b'\n', text).map_or(0, |newline| newline + 1);
    let runs = text[start_of_line..].chunk_by(|left, right| {
        let are_spaces = left.is_ascii_whitespace() && right.is_ascii_whitespace();
        are_spaces || (left.is_ascii_digit() && right.is_ascii_digit())
    });
    runs.rev().take(UNSETTLED_RUNS).map(<[u8]>::len).sum()
}
