//! Each slip in words: what is wrong, and what to change.

use super::calls::{Call, Calls, Pegs, Role, Way};
use super::slip::{Parity, Slip};
use crate::explain::evidence::Output;
use crate::notation::Names;

/// The task's `pegs` and their `names` are for the slips that are best told by a peg's own name.
pub fn advice(slip: Slip, pegs: Pegs, names: &Names) -> String {
    let outer = NamedPegs { pegs, names };
    match slip {
        Slip::WrongCalls(calls) => {
            let each = calls.wrong().into_iter().map(|call| wrong_call(calls, call, &outer));
            each.collect::<Vec<_>>().join(", and ")
        }
        Slip::EndsOnSpare(parity) => {
            let sizes = if parity == Parity::Even { "even" } else { "odd" };
            let spare = outer.name(Role::Spare);
            format!(
                "{sizes} sizes end on peg {spare}, a parity slip: swap the target and the spare \
                 when N is {sizes}"
            )
        }
        Slip::PrintsBeforeCalls => {
            "the move is printed before both calls: print it between them".into()
        }
        Slip::PrintsAfterCalls => {
            "the move is printed after both calls: print it between them".into()
        }
        Slip::PrintsWrongPegs { base_case, between_calls } => wrong_pegs(base_case, between_calls),
        Slip::FixedBaseCase(way) => format!(
            "the base case ignores its pegs and always moves {}: print its own source and target",
            outer.by_names(way)
        ),
        Slip::FixedMove(way) => format!(
            "the print ignores its pegs and always shows a move {}: print the call's own source \
             and target",
            outer.by_names(way)
        ),
        Slip::FallsThrough => "the base case goes on after its move: return there".into(),
        Slip::OnlyBaseCasePrints => {
            "only the base case prints: print a move between the calls too".into()
        }
        Slip::MissingCall(call) => {
            format!("the {} call is missing, or is never reached", call_name(call))
        }
        Slip::TooDeep => "the base case is one level too deep: it moves one disk more than there \
                          is; return at 0"
            .into(),
        Slip::TooShallow => "the base case is one level too shallow: it returns without a move; \
                             move disk 1 too"
            .into(),
        Slip::NumbersFromZero => {
            "disks are numbered from 0, but the smallest is disk 1: add 1".into()
        }
        Slip::NumbersFromLargest => {
            "disks are numbered from the largest, but the smallest is disk 1".into()
        }
    }
}

/// What follows the advice on a slip that solves another size. The program may be right, and have
/// been given another N.
pub fn other_size(slip: Slip, failed: &Output) -> Option<String> {
    let size = match slip.height(failed.disks) {
        height if height == failed.disks || height == 0 => return None,
        1 => "1 disk".to_owned(),
        height => format!("{height} disks"),
    };
    // Any count but the right one for N is the number of these moves, or the slip would not fit.
    let has_own_count = failed.count.text != failed.task.count;
    let printed = if has_own_count { "this is the answer" } else { "these are the moves" };
    Some(format!(" ({printed} for {size})"))
}

struct NamedPegs<'a> {
    pegs: Pegs,
    names: &'a Names,
}

impl NamedPegs<'_> {
    fn name(&self, role: Role) -> &str {
        &self.names[self.pegs.with_role(role)]
    }

    fn by_names(&self, way: Way) -> String {
        format!("from peg {} to peg {}", self.name(way.from), self.name(way.to))
    }
}

/// The outer call has pegs by name. The others have only their caller's roles.
fn wrong_call(calls: Calls, call: Call, outer: &NamedPegs) -> String {
    let in_words = |way| if call == Call::Outer { outer.by_names(way) } else { by_roles(way) };
    let actual = in_words(calls.way(call));
    let right = in_words(Calls::RIGHT.way(call));
    format!("the {} call sends the disks {actual}, but should send them {right}", call_name(call))
}

fn wrong_pegs(base_case: Way, between_calls: Way) -> String {
    if base_case == Way::TARGET_TO_SOURCE && between_calls == Way::TARGET_TO_SOURCE {
        return "source and target are printed the wrong way round (if that is meant, swap {from} \
                and {to} in --format)"
            .into();
    }
    let right = Way::SOURCE_TO_TARGET;
    let (place, way) = if base_case == between_calls {
        ("every level", base_case)
    } else if base_case == right {
        ("the line between the calls", between_calls)
    } else {
        ("the base case", base_case)
    };
    format!("{place} prints a move {}, but should print it {}", by_roles(way), by_roles(right))
}

fn by_roles(way: Way) -> String {
    format!("from the {} to the {}", role_name(way.from), role_name(way.to))
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Source => "source",
        Role::Target => "target",
        Role::Spare => "spare",
    }
}

fn call_name(call: Call) -> &'static str {
    match call {
        Call::Outer => "outer",
        Call::First => "first recursive",
        Call::Second => "second recursive",
    }
}
