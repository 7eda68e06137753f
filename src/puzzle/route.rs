//! The shortest way between two positions, as a stack of O(N) towers.

use std::io::{self, BufWriter, Write};
use std::iter;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::position::Position;
use super::powers;
use crate::engine::blocks::{self, Listing};
use crate::engine::tower::{Move, Peg, Stack, Tower};
use crate::error::{Error, excerpt};

/// A shortest sequence of moves from one position to another.
///
/// With N disks it takes O(N) memory, and each method takes O(N) time plus O(1) for each move
/// that it yields or writes.
#[derive(Clone, Debug)]
pub struct Route {
    stack: Stack,
    goal: Position,
}

impl Route {
    /// Plans the route. The largest disk that differs moves twice only where that is shorter.
    ///
    /// # Errors
    /// If the positions have different numbers of disks.
    pub fn new(from: &Position, to: &Position) -> Result<Route, Error> {
        let (start, goal): (&[Peg], &[Peg]) = (from.pegs(), to.pegs());
        if start.len() != goal.len() {
            let sizes: String = format!("{} and {}", start.len(), goal.len());
            return Err(Error(format!("the positions have {sizes} disks")));
        }
        Ok(Route { stack: shortest(start, goal), goal: to.clone() })
    }

    /// The number of moves.
    pub fn length(&self) -> BigUint {
        length(&self.stack)
    }

    /// What is left of the route after its first `moves` moves.
    ///
    /// # Errors
    /// If the route is shorter than that.
    pub fn skip(mut self, moves: &BigUint) -> Result<Route, Error> {
        let length: BigUint = self.length();
        if *moves > length {
            let length: String = length.to_string();
            let shown: String = match excerpt(&length) {
                whole if whole == length => whole,
                cut => format!("{cut} ({} digits)", length.len()),
            };
            return Err(Error(format!("K is past the end of the route, whose length is {shown}")));
        }
        let mut left: BigUint = moves.clone();
        while !left.is_zero() {
            // A tower and the move after it make 2^height moves.
            if powers::try_subtract(&mut left, self.stack.top.height) {
                self.stack.pop();
            } else {
                self.stack.split();
            }
        }
        Ok(self)
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        // A disk is where the first step that involves it finds it, or else already home.
        // Later towers add nothing: each is lower than the disk that moves before it.
        let mut pegs: Vec<Peg> = vec![self.stack.top.from; self.stack.top.height];
        for (step, _) in self.stack.below.iter().rev() {
            if step.disk > pegs.len() {
                pegs.resize(step.disk - 1, step.from.third(step.to));
                pegs.push(step.from);
            }
        }
        pegs.extend(&self.goal.pegs()[pegs.len()..]);
        Position::from(pegs)
    }

    /// The moves, worked out as they are asked for.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.stack
    }

    /// Writes the moves, one to a line, far faster than formatting each. Buffers and flushes.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_moves(self, listing: Listing, output: impl Write) -> io::Result<()> {
        blocks::write_moves(self.stack, listing, BufWriter::new(output))
    }
}

fn length(stack: &Stack) -> BigUint {
    let mut total: BigUint = BigUint::zero();
    for tower in stack.below.iter().map(|(_, tower)| tower).chain([&stack.top]) {
        powers::add(&mut total, tower.height);
    }
    // That counted a move after every tower, but none follows the last.
    total - BigUint::one()
}

fn shortest(start: &[Peg], goal: &[Peg]) -> Stack {
    // Disks larger than the largest one that differs never move.
    let Some(smaller) = iter::zip(start, goal).rposition(|(here, there)| here != there) else {
        return Stack::new(Tower::new(0, Peg::One, Peg::Three));
    };
    let (disk, from, to): (usize, Peg, Peg) = (smaller + 1, start[smaller], goal[smaller]);
    let spare: Peg = from.third(to);

    // That disk goes straight, or by way of the spare peg while the smaller ones cross back.
    let mut once: Stack = Stack::new(Tower::new(disk, from, to));
    once.split();
    let across: Tower = Tower::new(smaller, from, to);
    let last_first: Vec<(Move, Tower)> = vec![
        (Move { disk, from: spare, to }, across),
        (Move { disk, from, to: spare }, Tower::new(smaller, to, from)),
    ];
    let twice: Stack = Stack { top: across, below: last_first };

    // Spreading a tower out into the goal is gathering it from the goal, run backwards.
    let [once, twice]: [Stack; 2] = [once, twice].map(|mut stack| {
        gather(&mut stack, start);
        stack = reversed(stack);
        gather(&mut stack, goal);
        reversed(stack)
    });
    if length(&twice) < length(&once) { twice } else { once }
}

/// Makes the top tower's disks reach its target from wherever `pegs` has them.
fn gather(stack: &mut Stack, pegs: &[Peg]) {
    let pegs: &[Peg] = &pegs[..stack.top.height];
    let piled: usize = pegs.iter().take_while(|peg| **peg == pegs[0]).count();
    for (index, &peg) in pegs.iter().enumerate().rev() {
        if peg == stack.top.to {
            stack.top.height = index;
            continue;
        }
        stack.top.from = peg;
        // The rest already form a tower, which can stay a single step.
        if index < piled {
            break;
        }
        stack.split();
    }
}

fn reversed(mut stack: Stack) -> Stack {
    let backwards = |tower: Tower| -> Tower { Tower::new(tower.height, tower.to, tower.from) };
    let mut result: Stack = Stack::new(backwards(stack.top));
    while let Some(Move { disk, from, to }) = stack.pop() {
        result.below.push((Move { disk, from: to, to: from }, result.top));
        result.top = backwards(stack.top);
    }
    result
}
