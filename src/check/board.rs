//! The towers, on which written moves are judged and played.

use std::iter::Peekable;

use super::fault::Flaw;
use crate::engine::tower::Stack;
use crate::notation::{PegIndex, Step, Written};
use crate::puzzle::Puzzle;
use crate::puzzle::picture::piles;
use crate::puzzle::rule::Rule;

pub struct Board {
    pub position: Vec<PegIndex>,
    rule: Rule,
    piles: Vec<Vec<usize>>,
    /// The shortest routes that the moves so far agree with.
    routes: Vec<Peekable<Stack>>,
}

impl Board {
    pub fn new(puzzle: &Puzzle, position: Vec<PegIndex>) -> Self {
        let routes = puzzle.shortest_routes(&position).into_iter().map(Stack::peekable).collect();
        let piles = piles(&position, puzzle.rule.pegs().into());
        Self { position, rule: puzzle.rule, piles, routes }
    }

    pub fn play(&mut self, written: Written) -> Result<(), Flaw> {
        let step = self.judge(written)?;
        self.routes.retain_mut(|route| route.next().map(Step::from) == Some(step));
        self.piles[usize::from(step.from)].pop();
        self.piles[usize::from(step.to)].push(step.disk);
        self.position[step.disk - 1] = step.to;
        Ok(())
    }

    /// Every move that would be right now.
    pub fn allowed(&mut self) -> Vec<Step> {
        let pegs = 0..self.piles.len() as PegIndex;
        let pairs = pegs.clone().flat_map(|from| pegs.clone().map(move |to| (from, to)));
        pairs.filter_map(|(from, to)| self.judge(Written { disk: None, from, to }).ok()).collect()
    }

    fn judge(&mut self, Written { disk: named, from, to }: Written) -> Result<Step, Flaw> {
        if from == to {
            return Err(Flaw::Unreadable);
        }
        let disk = self.top(from).ok_or(Flaw::EmptyPeg(from))?;
        if named.is_some_and(|named| named != disk) {
            return Err(Flaw::WrongDisk { top: disk, peg: from });
        }
        if !self.rule.allows(from, to) {
            return Err(Flaw::Forbidden { from, to });
        }
        if let Some(under) = self.top(to).filter(|&under| under < disk) {
            return Err(Flaw::OnSmaller { moved: disk, under });
        }
        let step = Step { disk, from, to };
        let is_next =
            |route: &mut Peekable<Stack>| route.peek().is_some_and(|&next| step == next.into());
        if self.rule == Rule::Classic && !self.routes.iter_mut().any(is_next) {
            return Err(Flaw::Detour);
        }
        Ok(step)
    }

    fn top(&self, peg: PegIndex) -> Option<usize> {
        self.piles[usize::from(peg)].last().copied()
    }
}
