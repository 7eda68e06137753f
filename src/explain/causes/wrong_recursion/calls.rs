//! The recursion's three calls, and the ways in which each can be handed its pegs.

use self::Role::{Source, Spare, Target};
use crate::notation::PegIndex;

/// What a peg is to one call.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Source,
    Target,
    Spare,
}

/// From which of a call's pegs to which a move goes, or a further call sends its disks.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    pub from: Role,
    pub to: Role,
}

impl Way {
    pub const SOURCE_TO_TARGET: Self = Self { from: Source, to: Target };
    pub const SOURCE_TO_SPARE: Self = Self { from: Source, to: Spare };
    pub const TARGET_TO_SOURCE: Self = Self { from: Target, to: Source };
    pub const SPARE_TO_TARGET: Self = Self { from: Spare, to: Target };
    pub const ALL: [Self; 6] = [
        Self::SOURCE_TO_TARGET,
        Self::SOURCE_TO_SPARE,
        Self::TARGET_TO_SOURCE,
        Self { from: Target, to: Spare },
        Self { from: Spare, to: Source },
        Self::SPARE_TO_TARGET,
    ];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Outer,
    First,
    Second,
}

/// The way in which each call sends its disks, in its caller's roles.
#[derive(Clone, Copy, PartialEq)]
pub struct Calls {
    pub outer: Way,
    pub first: Way,
    pub second: Way,
}

impl Calls {
    pub const RIGHT: Self = Self {
        outer: Way::SOURCE_TO_TARGET,
        first: Way::SOURCE_TO_SPARE,
        second: Way::SPARE_TO_TARGET,
    };

    /// Every way of writing the three calls in which exactly so many of them are `wrong`.
    pub fn with_wrong(wrong: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for outer in Way::ALL {
            for first in Way::ALL {
                for second in Way::ALL {
                    all.push(Self { outer, first, second });
                }
            }
        }
        all.retain(|calls| calls.wrong().len() == wrong);
        all
    }

    pub fn way(self, call: Call) -> Way {
        match call {
            Call::Outer => self.outer,
            Call::First => self.first,
            Call::Second => self.second,
        }
    }

    pub fn wrong(self) -> Vec<Call> {
        let calls = [Call::Outer, Call::First, Call::Second];
        calls.into_iter().filter(|&call| self.way(call) != Self::RIGHT.way(call)).collect()
    }
}

/// The pegs that one call was handed.
#[derive(Clone, Copy)]
pub struct Pegs {
    source: PegIndex,
    target: PegIndex,
}

impl Pegs {
    /// The two must be different ones of three pegs.
    pub fn new(source: PegIndex, target: PegIndex) -> Self {
        Self { source, target }
    }

    pub fn with_role(self, role: Role) -> PegIndex {
        match role {
            Source => self.source,
            Target => self.target,
            // The pegs 0, 1 and 2 add up to 3.
            Spare => 3 - self.source - self.target,
        }
    }

    /// The pegs of a further call, which sends its disks this `way`.
    pub fn along(self, way: Way) -> Self {
        Self::new(self.with_role(way.from), self.with_role(way.to))
    }
}
