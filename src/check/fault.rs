//! What was found, as data.

use super::entry::Entry;
use super::number::is_tail;
use crate::notation::{PegIndex, Step};

pub enum Judgement {
    /// It holds the account of what loose reading skipped.
    Right(Vec<Entry>),
    Wrong(Fault),
}

impl Judgement {
    pub fn fault(self) -> Option<Fault> {
        match self {
            Self::Right(_) => None,
            Self::Wrong(fault) => Some(fault),
        }
    }
}

pub struct Fault {
    pub kind: Kind,
    pub found: Found,
    /// How many right moves came before it.
    pub made: u64,
    /// Whether the output is right as far as it goes, and only stops too soon.
    pub is_cut_short: bool,
    /// Whether an [extra](Kind::Extra) move stands where the closing count has yet to come.
    pub is_count_due: bool,
    /// How loose reading came to the fault. Strict reading skips nothing, and gives none.
    pub account: Vec<Entry>,
}

#[derive(PartialEq)]
pub enum Kind {
    /// The count is wrong, or something else stands in its place.
    Count,
    /// Loose reading found text but no move.
    NoMoves {
        /// Whether it gave up at its bound, and so did not read the whole output.
        is_flood: bool,
    },
    Move {
        flaw: Flaw,
        /// The moves that would have been right.
        allowed: Vec<Step>,
        /// Where the disks were when the move was due.
        position: Vec<PegIndex>,
    },
    /// The output goes on after the last move of the answer, or after its closing count.
    Extra,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Missing,
    Unreadable,
    /// Where fields touch, this is all that can be said of a wrong move.
    SpellsNoRightMove,
    SamePeg(PegIndex),
    EmptyPeg(PegIndex),
    WrongDisk {
        top: usize,
        peg: PegIndex,
    },
    OnSmaller {
        moved: usize,
        under: usize,
    },
    Forbidden {
        from: PegIndex,
        to: PegIndex,
    },
    /// The move is legal, but on no shortest route.
    Detour,
    /// As many legal moves were made as the best route has, and they end elsewhere.
    LastButNotAtGoal,
}

/// One thing that was read. Its text has no spaces around it.
pub struct Found {
    pub text: String,
    /// Lines are numbered from 1, and blank ones are counted.
    pub line: usize,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A whole line, or a loose move.
    Line,
    /// The last text, with no newline after it.
    Unfinished,
    /// The start of something too long to hold.
    Flood,
    /// The end of the output. In loose reading, its text is what was ignored on the way there.
    End,
}

impl Shape {
    /// Whether `text`, read in this shape, is all of `wanted`, however it is spaced.
    pub(super) fn reads_as(self, text: &str, wanted: &str) -> bool {
        matches!(self, Self::Line | Self::Unfinished)
            && evenly_spaced(text).eq(evenly_spaced(wanted))
    }
}

impl Found {
    pub fn is(&self, text: &str) -> bool {
        self.shape.reads_as(&self.text, text)
    }

    /// No reading gets past so much blank space.
    pub fn is_blank_flood(&self) -> bool {
        self.shape == Shape::Flood && self.text.is_empty()
    }

    /// Whether this is `count` with something stuck to it, as in `7n`.
    pub fn has_tail_on(&self, count: &str) -> bool {
        self.shape != Shape::Flood && self.text.strip_prefix(count).is_some_and(is_tail)
    }

    /// Whether the output ends here, before or inside `expected`.
    pub fn stops_within(&self, expected: &str) -> bool {
        // A cut inside a character leaves a replacement character.
        let text = self.text.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(&self.text);
        let mut expected = evenly_spaced(expected);
        match self.shape {
            Shape::End => true,
            Shape::Unfinished => evenly_spaced(text).all(|byte| expected.next() == Some(byte)),
            Shape::Line | Shape::Flood => false,
        }
    }
}

/// The words of `text`, each with one space before it.
fn evenly_spaced(text: &str) -> impl Iterator<Item = u8> {
    text.split_ascii_whitespace().flat_map(|word| " ".bytes().chain(word.bytes()))
}
