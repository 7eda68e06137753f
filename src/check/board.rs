//! The towers, on which written moves are judged and played.

use super::fault::Flaw;
use crate::engine::tower::Stack;
use crate::notation::{PegIndex, Step, Written};
use crate::puzzle::Puzzle;
use crate::puzzle::picture::piles;
use crate::puzzle::rule::Rule;

pub struct Board<'a> {
    puzzle: &'a Puzzle,
    pub position: Vec<PegIndex>,
    /// The disks on each peg, from the bottom up.
    piles: Vec<Vec<usize>>,
    /// The shortest routes that the moves so far agree with. Only the classic rule has them listed.
    routes: Vec<Stack>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, position: Vec<PegIndex>) -> Self {
        let piles = piles(&position, puzzle.rule.pegs().into());
        Self { puzzle, piles, routes: puzzle.shortest_routes(&position), position }
    }

    /// Makes the move, and gives it with the disk that it took. After a flaw, the board is as it
    /// was.
    pub fn play(&mut self, written: Written) -> Result<Step, Flaw> {
        let step = self.legal(written)?;
        self.routes.retain_mut(|route| route.next().map(Step::from) == Some(step));
        if self.routes.is_empty() && self.puzzle.rule == Rule::Classic {
            self.routes = self.puzzle.shortest_routes(&self.position);
            return Err(Flaw::Detour);
        }
        self.piles[usize::from(step.from)].pop();
        self.piles[usize::from(step.to)].push(step.disk);
        self.position[step.disk - 1] = step.to;
        Ok(step)
    }

    /// Every move that would be right now.
    pub fn allowed(&self) -> Vec<Step> {
        if self.puzzle.rule == Rule::Classic {
            let routes = self.routes.iter().cloned();
            let mut steps: Vec<_> =
                routes.filter_map(|mut route| route.next().map(Step::from)).collect();
            steps.dedup();
            return steps;
        }
        let pegs = 0..self.puzzle.rule.pegs();
        let pairs = pegs.clone().flat_map(|from| pegs.clone().map(move |to| (from, to)));
        pairs.filter_map(|(from, to)| self.legal(Written { disk: None, from, to }).ok()).collect()
    }

    fn legal(&self, Written { disk: named, from, to }: Written) -> Result<Step, Flaw> {
        if from == to {
            return Err(Flaw::SamePeg(from));
        }
        let disk = self.top(from).ok_or(Flaw::EmptyPeg(from))?;
        if named.is_some_and(|named| named != disk) {
            return Err(Flaw::WrongDisk { top: disk, peg: from });
        }
        if !self.puzzle.rule.allows(from, to) {
            return Err(Flaw::Forbidden { from, to });
        }
        match self.top(to) {
            Some(under) if under < disk => Err(Flaw::OnSmaller { moved: disk, under }),
            _ => Ok(Step { disk, from, to }),
        }
    }

    fn top(&self, peg: PegIndex) -> Option<usize> {
        self.piles[usize::from(peg)].last().copied()
    }
}
