//! Runs the recursion with one slip in it.

use super::calls::{Call, Calls, Pegs, Role, Way};
use super::slip::{Parity, Slip};
use crate::notation::Written;

#[derive(Default)]
pub struct Printout {
    pub moves: Vec<Written>,
    /// For each place in which the slip leaves moves out, how many moves were printed before it.
    pub holes: Vec<usize>,
}

/// What the program with `slip` prints when it should take so many `disks` between `pegs`.
pub fn printout(slip: Slip, disks: usize, pegs: Pegs) -> Printout {
    let calls = match slip {
        Slip::WrongCalls(calls) => calls,
        Slip::EndsOnSpare(parity) if parity == Parity::of(disks) => {
            Calls { outer: Way::SOURCE_TO_SPARE, ..Calls::RIGHT }
        }
        _ => Calls::RIGHT,
    };
    let mut recursion =
        Recursion { slip, calls, disks, outer_pegs: pegs, printed: Printout::default() };
    recursion.solve(Call::Outer, slip.height(disks), pegs);
    recursion.printed
}

struct Recursion {
    slip: Slip,
    calls: Calls,
    disks: usize,
    outer_pegs: Pegs,
    printed: Printout,
}

impl Recursion {
    /// Makes one `call`, for a tower of this `height`, from a caller that has `callers_pegs`.
    fn solve(&mut self, call: Call, height: usize, callers_pegs: Pegs) {
        if height == 0 {
            if self.slip == Slip::TooShallow {
                self.leave_a_hole();
            }
            return;
        }
        if self.slip == Slip::MissingCall(call) {
            return self.leave_a_hole();
        }
        let pegs = callers_pegs.along(self.calls.way(call));
        match self.slip {
            Slip::PrintsBeforeCalls => {
                self.print(height, pegs);
                self.solve(Call::First, height - 1, pegs);
                self.solve(Call::Second, height - 1, pegs);
            }
            Slip::PrintsAfterCalls => {
                self.solve(Call::First, height - 1, pegs);
                self.solve(Call::Second, height - 1, pegs);
                self.print(height, pegs);
            }
            _ => {
                self.solve(Call::First, height - 1, pegs);
                self.print(height, pegs);
                self.solve(Call::Second, height - 1, pegs);
            }
        }
    }

    /// Prints the move of the largest disk in a tower of this `height`.
    fn print(&mut self, height: usize, pegs: Pegs) {
        let is_base_case = height == 1;
        let shown = match self.slip {
            Slip::FixedMove(way) => self.outer_pegs.along(way),
            Slip::FixedBaseCase(way) if is_base_case => self.outer_pegs.along(way),
            Slip::PrintsWrongPegs { base_case, .. } if is_base_case => pegs.along(base_case),
            Slip::PrintsWrongPegs { between_calls, .. } => pegs.along(between_calls),
            _ => pegs,
        };
        let written = Written {
            disk: self.number_of_disk(height),
            from: shown.with_role(Role::Source),
            to: shown.with_role(Role::Target),
        };
        match self.slip {
            Slip::FallsThrough if is_base_case => self.printed.moves.extend([written, written]),
            Slip::OnlyBaseCasePrints if !is_base_case => self.leave_a_hole(),
            _ => self.printed.moves.push(written),
        }
    }

    fn leave_a_hole(&mut self) {
        self.printed.holes.push(self.printed.moves.len());
    }

    /// Gives `None` where any number would fit.
    fn number_of_disk(&self, height: usize) -> Option<usize> {
        match self.slip {
            // The numbers depend on whether it is the outer call or the base case that is off by
            // one.
            Slip::TooDeep | Slip::TooShallow => None,
            Slip::NumbersFromZero => Some(height - 1),
            Slip::NumbersFromLargest => Some(self.disks + 1 - height),
            _ => Some(height),
        }
    }
}
