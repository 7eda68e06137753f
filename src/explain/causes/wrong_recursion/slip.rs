//! The slips that people make in the recursion.

use super::calls::{Call, Calls, Way};

/// The samples are the moves for two disks, of which the right ones are `1 2 / 1 3 / 2 3`.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    /// One call or more has its pegs in the wrong order. That can give any three moves.
    WrongCalls(Calls),
    /// At sizes of this parity the tower ends on the spare peg, as in `1 3 / 1 2 / 3 2`.
    EndsOnSpare(Parity),
    /// It gives `1 3 / 1 2 / 2 3`.
    PrintsBeforeCalls,
    /// It gives `1 2 / 2 3 / 1 3`.
    PrintsAfterCalls,
    /// The calls are right, but a line prints the wrong two of its pegs, as in `2 1 / 3 1 / 3 2`.
    PrintsWrongPegs { base_case: Way, between_calls: Way },
    /// The base case always prints this way, in the outer call's roles, as in `1 3 / 1 3 / 1 3`.
    FixedBaseCase(Way),
    /// Every level always prints this way, in the outer call's roles, as in `1 2 / 1 2 / 1 2`.
    FixedMove(Way),
    /// The base case does not return after its move, which gives `1 2 / 1 2 / 1 3 / 2 3 / 2 3`.
    FallsThrough,
    /// It gives `1 2 / 2 3`.
    OnlyBaseCasePrints,
    /// Without the second call, it gives `1 2 / 1 3`.
    MissingCall(Call),
    /// It gives the seven moves of three disks.
    TooDeep,
    /// It gives `1 3`.
    TooShallow,
    /// It gives `0 1 2 / 1 1 3 / 0 2 3`.
    NumbersFromZero,
    /// It gives `2 1 2 / 1 1 3 / 2 2 3`.
    NumbersFromLargest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub fn of(disks: usize) -> Self {
        if disks.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}

impl Slip {
    /// The slips that a run with so many `disks` can show, likeliest first. One disk makes no
    /// recursive call, so it cannot tell the others from a right program or from each other.
    pub fn visible_with(disks: usize) -> Vec<Self> {
        let mut slips = Self::all();
        if disks <= 1 {
            slips.retain(Self::shows_with_one_disk);
        }
        slips
    }

    /// The height of the tower that is moved when N is `disks`.
    pub fn height(self, disks: usize) -> usize {
        match self {
            Self::TooDeep => disks + 1,
            Self::TooShallow => disks.saturating_sub(1),
            _ => disks,
        }
    }

    pub fn leaves_moves_out(self) -> bool {
        matches!(self, Self::OnlyBaseCasePrints | Self::MissingCall(_) | Self::TooShallow)
    }

    /// Whether it takes a slip of its own in each of the three calls. Handing a call's pegs on
    /// unchanged, in both recursive calls, is one mistake and not two.
    pub fn is_three_slips(self) -> bool {
        let Self::WrongCalls(calls) = self else { return false };
        let never_changes_pegs = [calls.first, calls.second] == [Way::SOURCE_TO_TARGET; 2];
        calls.wrong().len() == 3 && !never_changes_pegs
    }

    /// The way of the outer call, if no other call is wrong.
    pub fn outer_call_alone(self) -> Option<Way> {
        match self {
            Self::WrongCalls(calls) if calls.wrong() == [Call::Outer] => Some(calls.outer),
            _ => None,
        }
    }

    fn all() -> Vec<Self> {
        let wrong_calls = |wrong| Calls::with_wrong(wrong).into_iter().map(Self::WrongCalls);
        let prints = |base_case, between_calls| Self::PrintsWrongPegs { base_case, between_calls };
        let right_way = Way::SOURCE_TO_TARGET;
        let wrong_ways = || Way::ALL.into_iter().filter(|&way| way != right_way);

        let mut slips = Vec::from_iter(wrong_calls(1));
        slips.extend([Self::TooDeep, Self::TooShallow, Self::FallsThrough, Self::NumbersFromZero]);
        slips.extend(wrong_ways().map(|way| prints(way, way)));
        slips.extend([
            Self::EndsOnSpare(Parity::Even),
            Self::EndsOnSpare(Parity::Odd),
            Self::NumbersFromLargest,
            Self::OnlyBaseCasePrints,
            Self::PrintsBeforeCalls,
            Self::PrintsAfterCalls,
            Self::MissingCall(Call::First),
            Self::MissingCall(Call::Second),
        ]);
        for way in wrong_ways() {
            slips.extend([prints(way, right_way), prints(right_way, way)]);
        }
        slips.extend(wrong_calls(2));
        slips.extend(Way::ALL.map(Self::FixedMove));
        slips.extend(Way::ALL.map(Self::FixedBaseCase));
        slips.extend(wrong_calls(3));
        slips
    }

    fn shows_with_one_disk(&self) -> bool {
        match *self {
            Self::WrongCalls(_) => self.outer_call_alone().is_some(),
            Self::PrintsWrongPegs { base_case, between_calls } => base_case == between_calls,
            Self::TooDeep | Self::TooShallow | Self::FallsThrough | Self::NumbersFromZero => true,
            _ => false,
        }
    }
}
