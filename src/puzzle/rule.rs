//! Which pegs there are, and which moves between them are allowed.

use crate::notation::PegIndex;

pub const MAX_PEGS: PegIndex = 100;
/// Their sizes come from a table of O(N^2) bits.
pub const MAX_RESTRICTED_DISKS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Classic,
    /// Four or more pegs.
    Pegs(PegIndex),
    Restricted(Restriction),
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Restriction {
    Adjacent,
    Cyclic,
}

impl Rule {
    pub fn pegs(self) -> PegIndex {
        match self {
            Self::Pegs(pegs) => pegs,
            Self::Classic | Self::Restricted(_) => 3,
        }
    }

    /// For two different pegs.
    pub fn allows(self, from: PegIndex, to: PegIndex) -> bool {
        match self {
            Self::Classic | Self::Pegs(_) => true,
            Self::Restricted(Restriction::Adjacent) => from.abs_diff(to) == 1,
            Self::Restricted(Restriction::Cyclic) => to == (from + 1) % 3,
        }
    }
}
