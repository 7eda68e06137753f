//! The textbook recursion with one slip in it, and the moves that it then prints.

use crate::notation::PegIndex;

/// A slip shows at every size from 2, so small ones are enough.
pub const MAX_COMPARED_DISKS: usize = 12;

/// The places in a call's list of pegs.
const SOURCE: usize = 0;
const TARGET: usize = 1;
const SPARE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Outer,
    First,
    Second,
}

impl Call {
    /// From which of its caller's pegs to which it should send the disks.
    pub fn right_way(self) -> (usize, usize) {
        match self {
            Self::Outer => (SOURCE, TARGET),
            Self::First => (SOURCE, SPARE),
            Self::Second => (SPARE, TARGET),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    Order { call: Call, way: (usize, usize) },
    TooDeep,
    TooShallow,
    PrintedBackwards,
}

impl Slip {
    /// The slips that change the moves of `disks` disks.
    pub fn all(disks: usize) -> Vec<Self> {
        let calls: &[Call] =
            if disks == 1 { &[Call::Outer] } else { &[Call::Outer, Call::First, Call::Second] };
        let mut slips = Vec::new();
        for &call in calls {
            for way in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
                if way != call.right_way() {
                    slips.push(Self::Order { call, way });
                }
            }
        }
        slips.extend([Self::TooDeep, Self::TooShallow, Self::PrintedBackwards]);
        slips
    }

    /// The pegs of each move, for one or more disks.
    pub fn moves(self, disks: usize, pegs: [PegIndex; 3]) -> Vec<(PegIndex, PegIndex)> {
        let depth = match self {
            Self::TooDeep => disks + 1,
            Self::TooShallow => disks - 1,
            _ => disks,
        };
        let mut moves = Vec::new();
        self.recurse(Call::Outer, depth, pegs, &mut moves);
        moves
    }

    fn recurse(
        self,
        this_call: Call,
        depth: usize,
        pegs: [PegIndex; 3],
        moves: &mut Vec<(PegIndex, PegIndex)>,
    ) {
        if depth == 0 {
            return;
        }
        let (from, to) = match self {
            Self::Order { call, way } if call == this_call => way,
            _ => this_call.right_way(),
        };
        let pegs @ [from, to, _] = [pegs[from], pegs[to], pegs[3 - from - to]];
        self.recurse(Call::First, depth - 1, pegs, moves);
        moves.push(if self == Self::PrintedBackwards { (to, from) } else { (from, to) });
        self.recurse(Call::Second, depth - 1, pegs, moves);
    }
}
