//! The recursion as an explicit stack: O(N) memory, amortised O(1) time a move.

/// One of the three pegs. It prints as `1`, `2` or `3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// The left peg.
    One,
    /// The middle peg.
    Two,
    /// The right peg.
    Three,
}

impl Peg {
    pub(crate) const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub(crate) fn digit(self) -> u8 {
        b'1' + self as u8
    }

    /// The peg that is neither of two different pegs.
    pub(crate) fn third(self, other: Self) -> Self {
        Self::ALL[3 - self as usize - other as usize]
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk's size: 1 is the smallest.
    pub disk: usize,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

/// The smallest `height` disks going together to another peg, in 2^height - 1 moves.
#[derive(Clone, Copy, Debug)]
pub struct Tower {
    pub height: usize,
    pub from: Peg,
    pub to: Peg,
}

impl Tower {
    pub fn new(height: usize, from: Peg, to: Peg) -> Self {
        Self { height, from, to }
    }

    /// Clear the largest disk, move it, cover it again. The height must be above 0.
    pub fn parts(self) -> (Self, Move, Self) {
        let Self { height: disk, from, to } = self;
        let spare = from.third(to);
        (Self::new(disk - 1, from, spare), Move { disk, from, to }, Self::new(disk - 1, spare, to))
    }
}

/// The work that is left: a tower, then a move, then a tower, and so on. Towers may be empty.
#[derive(Clone, Debug)]
pub struct Stack {
    /// What comes first.
    pub top: Tower,
    /// What follows it, latest first.
    pub below: Vec<(Move, Tower)>,
}

impl Stack {
    pub fn new(top: Tower) -> Self {
        Self { top, below: Vec::new() }
    }

    /// Drops the top tower and returns the move after it. The last tower has none, and stays.
    pub fn pop(&mut self) -> Option<Move> {
        let (then, tower) = self.below.pop()?;
        self.top = tower;
        Some(then)
    }

    /// Replaces the top tower with its three parts.
    pub fn split(&mut self) {
        let (clear, largest, cover) = self.top.parts();
        self.below.push((largest, cover));
        self.top = clear;
    }
}
