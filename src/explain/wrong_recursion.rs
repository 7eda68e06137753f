//! The textbook recursion with a slip in it, and the moves that it then prints.

use super::{Evidence, Model};
use crate::notation::{Names, PegIndex, Written};
use crate::puzzle::rule::Rule;

const ROLES: [&str; 3] = ["the source", "the target", "the spare"];
const CALLS: [&str; 3] = ["outer", "first recursive", "second recursive"];

/// From which of a call's [`ROLES`] to which.
type Way = (usize, usize);
const WAYS: [Way; 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
/// For each of the [`CALLS`], in its caller's roles.
const RIGHT_WAYS: [Way; 3] = [(0, 1), (0, 2), (2, 1)];

/// The samples are for two disks.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// `1 3 / 1 2 / 3 2`, or any other three moves.
    Orders([Way; 3]),
    /// `1 3 / 1 2 / 3 2`, if N modulo 2 is this.
    Parity(usize),
    /// `1 3 / 1 2 / 2 3` or `1 2 / 2 3 / 1 3`: this many calls come before the move.
    PrintedAfter(usize),
    /// `2 1 / 3 1 / 3 2`: what the base case prints, and what the other levels do.
    Prints(Way, Way),
    /// `1 3 / 1 3 / 1 3`, in the outer call's roles.
    FixedBase(Way),
    /// `1 2 / 1 2 / 1 3 / 2 3 / 2 3`
    FallsThrough,
    /// `1 2 / 2 3`
    OnlyBase,
    /// `1 2 / 1 3`
    Missing(usize),
    /// The seven moves of three disks.
    TooDeep,
    /// `1 3`
    TooShallow,
    /// `0 1 2 / 1 1 3 / 0 2 3`
    FromZero,
    /// `2 1 2 / 1 1 3 / 2 2 3`
    FromLargest,
}

pub fn models(evidence: &Evidence) -> Vec<Model<'static>> {
    let (task, is_compared) = (&evidence.largest().task, evidence.failed.moves.is_some());
    let is_textbook =
        |(from, to): &_| from != to && task.puzzle.rule == Rule::Classic && is_compared;
    let Some((from, to)) = task.puzzle.tower().filter(is_textbook) else { return Vec::new() };
    let pegs = [from, to, 3 - from - to];
    let model = |slip: Slip| {
        Model::new(slip.advice(pegs, &task.notation.names), move |run| {
            let Some(seen) = &run.moves else { return false };
            let agree = |(seen, own): (&Written, Written)| {
                (seen.from, seen.to) == (own.from, own.to)
                    && seen.disk.zip(own.disk).is_none_or(|(seen, own)| seen == own)
            };
            // A program that counts its moves prints their number, and any other the right one.
            let own = slip.moves(run.disks, pegs);
            (run.count.0 == run.task.count || run.count.0 == own.len().to_string())
                && seen.len() == own.len()
                && seen.iter().zip(own).all(agree)
        })
    };
    Slip::all(task.puzzle.disks() > 1).into_iter().map(model).collect()
}

impl Slip {
    /// Likeliest first. One disk cannot show the slips that need `recurses`.
    fn all(recurses: bool) -> Vec<Self> {
        let mixes = (0..216).map(|mix| [mix / 36, mix / 6 % 6, mix % 6].map(|way| WAYS[way]));
        let mixes = mixes.filter(|&ways| recurses || wrong_calls(ways).eq([0]));
        let orders = |wrong| mixes.clone().filter(move |&ways| wrong_calls(ways).count() == wrong);
        let mut slips = Vec::from_iter(orders(1).map(Self::Orders));
        slips.extend([Self::TooDeep, Self::TooShallow, Self::FallsThrough, Self::FromZero]);
        slips.extend(WAYS[1..].iter().map(|&way| Self::Prints(way, way)));
        if recurses {
            slips.extend([Self::Parity(0), Self::Parity(1), Self::FromLargest, Self::OnlyBase]);
            slips.extend(
                [0, 2].map(Self::PrintedAfter).into_iter().chain([1, 2].map(Self::Missing)),
            );
            slips.extend(
                WAYS[1..]
                    .iter()
                    .flat_map(|&way| [Self::Prints(way, WAYS[0]), Self::Prints(WAYS[0], way)]),
            );
            slips.extend(orders(2).map(Self::Orders).chain(WAYS.map(Self::FixedBase)));
            slips.extend(orders(3).map(Self::Orders));
        }
        slips
    }

    fn moves(self, disks: usize, outer: [PegIndex; 3]) -> Vec<Written> {
        let (ways, height) = match self {
            Self::Orders(ways) => (ways, disks),
            Self::Parity(parity) if disks % 2 == parity => ([(0, 2), (0, 2), (2, 1)], disks),
            Self::TooDeep => (RIGHT_WAYS, disks + 1),
            Self::TooShallow => (RIGHT_WAYS, disks.saturating_sub(1)),
            _ => (RIGHT_WAYS, disks),
        };
        let mut moves = Vec::new();
        Program { slip: self, ways, disks, outer }.call(0, height, outer, &mut moves);
        moves
    }

    fn advice(self, pegs: [PegIndex; 3], names: &Names) -> String {
        let roles = |(from, to): Way| format!("from {} to {}", ROLES[from], ROLES[to]);
        let name = |role: usize| &names[pegs[role]];
        let named = |(from, to): Way| format!("from peg {} to peg {}", name(from), name(to));
        let call = |call: usize, way: Way| {
            let [actual, right] =
                [way, RIGHT_WAYS[call]].map(|way| if call == 0 { named(way) } else { roles(way) });
            format!(
                "the {} call sends the disks {actual}, but should send them {right}",
                CALLS[call]
            )
        };
        match self {
            Self::Orders(ways @ [(from, to), ..]) if wrong_calls(ways).eq([0]) => {
                let start =
                    if from == 0 { String::new() } else { format!("--from {} ", name(from)) };
                // A loop that starts the wrong way at every size prints the same moves.
                let parity = match ways[0] {
                    (0, 2) => "; in a loop, the test of N's parity is reversed",
                    _ => "",
                };
                format!("{} (if that is meant, say {start}--to {}){parity}", call(0, ways[0]), name(to))
            }
            Self::Orders(ways) => {
                Vec::from_iter(wrong_calls(ways).map(|at| call(at, ways[at]))).join(", and ")
            }
            Self::Parity(parity) => {
                let sizes = ["even", "odd"][parity];
                format!(
                    "{sizes} sizes end on peg {}, a parity slip: swap the target and the spare when N is {sizes}",
                    name(2)
                )
            }
            Self::PrintedAfter(0) => {
                "the move is printed before both calls: print it between them".into()
            }
            Self::PrintedAfter(_) => {
                "the move is printed after both calls: print it between them".into()
            }
            Self::Prints((1, 0), (1, 0)) => {
                "source and target are printed the wrong way round (if that is meant, swap {from} and {to} in --format)".into()
            }
            Self::Prints(base, other) => {
                let (place, way) = match base == WAYS[0] {
                    true => ("the line between the calls", other),
                    false => (if base == other { "every level" } else { "the base case" }, base),
                };
                format!(
                    "{place} prints a move {}, but should print it {}",
                    roles(way),
                    roles(WAYS[0])
                )
            }
            Self::FixedBase(way) => format!(
                "the base case ignores its pegs and always moves {}: print its own source and target",
                named(way)
            ),
            Self::FallsThrough => "the base case goes on after its move: return there".into(),
            Self::OnlyBase => "only the base case prints: print a move between the calls too".into(),
            Self::Missing(call) => {
                format!("the {} call is missing, or is never reached", CALLS[call])
            }
            Self::TooDeep => {
                "the base case is one level too deep: it moves one disk more than there is; return at 0".into()
            }
            Self::TooShallow => {
                "the base case is one level too shallow: it returns without a move; move disk 1 too".into()
            }
            Self::FromZero => "disks are numbered from 0, but the smallest is disk 1: add 1".into(),
            Self::FromLargest => {
                "disks are numbered from the largest, but the smallest is disk 1".into()
            }
        }
    }
}

fn wrong_calls(ways: [Way; 3]) -> impl Iterator<Item = usize> {
    (0..3).filter(move |&call| ways[call] != RIGHT_WAYS[call])
}

struct Program {
    slip: Slip,
    ways: [Way; 3],
    disks: usize,
    outer: [PegIndex; 3],
}

impl Program {
    fn call(&self, call: usize, height: usize, pegs: [PegIndex; 3], moves: &mut Vec<Written>) {
        if height == 0 || self.slip == Slip::Missing(call) {
            return;
        }
        let (from, to) = self.ways[call];
        let pegs = [pegs[from], pegs[to], pegs[3 - from - to]];
        let (among, (from, to)) = match self.slip {
            Slip::FixedBase(way) if height == 1 => (self.outer, way),
            Slip::Prints(base, other) => (pegs, if height == 1 { base } else { other }),
            _ => (pegs, WAYS[0]),
        };
        let disk = match self.slip {
            // Their numbers depend on whether the first call or the base case is off.
            Slip::TooDeep | Slip::TooShallow => None,
            Slip::FromZero => Some(height - 1),
            Slip::FromLargest => Some(self.disks + 1 - height),
            _ => Some(height),
        };
        let calls_before = if let Slip::PrintedAfter(calls) = self.slip { calls } else { 1 };
        (1..=calls_before).for_each(|call| self.call(call, height - 1, pegs, moves));
        let times = match (self.slip, height) {
            (Slip::FallsThrough, 1) => 2,
            (Slip::OnlyBase, 2..) => 0,
            _ => 1,
        };
        moves.extend(vec![Written { disk, from: among[from], to: among[to] }; times]);
        (calls_before + 1..=2).for_each(|call| self.call(call, height - 1, pegs, moves));
    }
}
