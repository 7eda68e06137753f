//! A shortest route on three pegs: how long it is, what is left of it, and its moves.

use std::io::{self, BufWriter, Write};

use num_bigint::BigUint;

use super::position::Position;
use super::shortest;
use crate::engine::blocks::{self, BUFFER_SIZE};
use crate::engine::tower::{Move, Peg, Stack};
use crate::error::{Error, excerpt};
use crate::notation::{Names, Notation, Template};

/// Which moves to write, and how. The default is all of them, as `A B`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing {
    /// Stop after this many moves.
    pub limit: Option<u64>,
    /// Write `D A B`, where `D` is the disk.
    pub with_disks: bool,
}

/// A shortest sequence of moves from one position to another.
///
/// With N disks it takes O(N) memory, and each method takes O(N) time plus O(1) for each move
/// that it yields or writes.
#[derive(Clone, Debug)]
pub struct Route {
    pub(super) stack: Stack,
    goal: Vec<Peg>,
}

impl Route {
    /// Plans the route. Where two tie, it takes the one that moves the largest misplaced disk once.
    ///
    /// # Errors
    /// If the positions have different numbers of disks.
    pub fn new(from: &Position, to: &Position) -> Result<Self, Error> {
        let start = from.pegs();
        let goal = to.pegs();
        if start.len() != goal.len() {
            let sizes = format!("{} and {}", start.len(), goal.len());
            return Err(Error(format!("the positions have {sizes} disks")));
        }
        Ok(Self::plan(start, goal.to_vec()))
    }

    pub(super) fn plan(start: &[Peg], goal: Vec<Peg>) -> Self {
        Self { stack: shortest::routes(start, &goal).swap_remove(0), goal }
    }

    /// The number of moves.
    pub fn length(&self) -> BigUint {
        self.stack.length()
    }

    /// What is left of the route after its first `moves` moves.
    ///
    /// # Errors
    /// If the route is shorter than that.
    pub fn skip(mut self, moves: &BigUint) -> Result<Self, Error> {
        within(&self.length(), moves)?;
        self.stack.drop_first(moves.clone());
        Ok(self)
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        // A disk is where the first step that involves it finds it, or else already home.
        // Later towers add nothing: each is lower than the disk that moves before it.
        let mut pegs = vec![self.stack.top.from; self.stack.top.height];
        for (step, _) in self.stack.below.iter().rev() {
            if step.disk > pegs.len() {
                pegs.resize(step.disk - 1, step.from.third(step.to));
                pegs.push(step.from);
            }
        }
        pegs.extend(&self.goal[pegs.len()..]);
        Position::from(pegs)
    }

    /// The moves, worked out as they are asked for. The iterator's own `skip` and `nth` visit
    /// every move that they pass, so make a long jump with [`Route::skip`] first.
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        self.stack
    }

    /// Writes the moves, one to a line, far faster than formatting each. Buffers and flushes.
    ///
    /// # Errors
    /// If `output` fails.
    pub fn write_moves(self, listing: Listing, output: impl Write) -> io::Result<()> {
        let template = if listing.with_disks { Template::with_disks() } else { Template::plain() };
        let notation = Notation { names: Names::numbered(3), template };
        let mut output = BufWriter::with_capacity(BUFFER_SIZE, output);
        self.spell(&notation, listing.limit, &mut output)?;
        output.flush()
    }

    pub(super) fn spell(
        mut self,
        notation: &Notation,
        limit: Option<u64>,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        if let Some(limit) = limit {
            self.stack.keep_first(limit);
        }
        blocks::write_moves(self.stack, |step| notation.line(step.into()), output)
    }
}

/// Fails if a route of `length` has fewer than `moves` moves.
pub(super) fn within(length: &BigUint, moves: &BigUint) -> Result<(), Error> {
    if moves <= length {
        return Ok(());
    }
    let length = length.to_string();
    let shown = match excerpt(&length) {
        whole if whole == length => whole,
        cut => format!("{cut} ({} digits)", length.len()),
    };
    Err(Error(format!("cannot go past the end of the route, whose length is {shown}")))
}
