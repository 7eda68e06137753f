//! What the checker asks of a way to read an output, be it strict or loose.

use std::io;

use super::board::Board;
use super::entry::Entry;
use super::fault::{Flaw, Found};
use crate::notation::Written;

/// This bounds a line with the blank lines before it, a loose move, and the text between two such
/// moves. The longest count is under a third of it.
pub const MAX_STRETCH_MIB: usize = 1;
pub const MAX_STRETCH: usize = MAX_STRETCH_MIB << 20;

/// It reads an output that could be anything, in bounded memory. What it gives depends on the bytes
/// alone, and never on the pieces in which they arrive.
pub trait Reader {
    fn read_count(&mut self) -> io::Result<Count>;

    /// Passes the first moves for as long as they are byte for byte our own, and counts them.
    fn pass_equal_moves(&mut self) -> io::Result<u64>;

    /// Reads what stands where the next move on this `board` is due.
    fn read_move(&mut self, board: &Board) -> io::Result<Result<Written, Flaw>>;

    /// Reads what follows the answer.
    fn read_on(&mut self) -> io::Result<()>;

    /// What was read last.
    fn found(&self) -> Found;

    /// A line to quote, if the search for the first move has skipped all that it read. That is the
    /// whole output, or its first [`MAX_STRETCH`] bytes.
    fn line_instead_of_moves(&self) -> Option<Found> {
        None
    }

    /// How the reader came to what it found last.
    fn account_of_fault(&self) -> Vec<Entry> {
        Vec::new()
    }

    /// What was skipped in an output that has been read to its end.
    fn account_of_pass(&mut self) -> Vec<Entry> {
        Vec::new()
    }
}

/// What stands in the count's place.
pub enum Count {
    Right,
    Wrong {
        /// Whether the right count may have been still to come when the output ended.
        is_cut_short: bool,
    },
    /// The count is due after the last move, but the moves go on.
    OneMoreMove {
        /// It is false if the right count stands in the text that was skipped before that move.
        is_count_due: bool,
    },
}
