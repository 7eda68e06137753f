//! The stack of towers for every rule but the classic one. A rule is a way to split a tower, and
//! that tower's size.

mod blocks;

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::Zero;

use super::frame_stewart;
use super::rule::Rule;
use crate::notation::{PegIndex, Step};

/// `height` disks, of the sizes after the first `smaller`, going together to another peg.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tower {
    smaller: usize,
    height: usize,
    from: PegIndex,
    to: PegIndex,
    /// A bit for each peg on which smaller disks are not parked, these two included.
    usable: u128,
}

#[derive(Clone)]
pub struct Stack {
    rule: Rule,
    /// The work that is left, latest first. No tower is empty.
    towers: Vec<Tower>,
    disks: usize,
    goal: PegIndex,
    /// For a restricted rule, by height: the moves between a forbidden pair, and an allowed one.
    sizes: Arc<Vec<[BigUint; 2]>>,
}

impl Stack {
    pub fn new(rule: Rule, disks: usize, from: PegIndex, to: PegIndex) -> Self {
        let whole = Tower { smaller: 0, height: disks, from, to, usable: (1 << rule.pegs()) - 1 };
        let sizes = Arc::new(vec![Default::default()]);
        let mut stack = Self { rule, towers: Vec::new(), disks, goal: to, sizes };
        if let Rule::Restricted(_) = rule {
            for height in 1..=disks {
                // Both rules forbid 1 to 3 and allow 1 to 2, and every other pair mirrors one.
                let sizes =
                    [2, 1].map(|to| stack.add_up_parts(Tower { height, from: 0, to, ..whole }));
                Arc::make_mut(&mut stack.sizes).push(sizes);
            }
        }
        if from != to {
            stack.push(whole);
        }
        stack
    }

    pub fn length(&self) -> BigUint {
        self.towers.iter().map(|&tower| self.size(tower)).sum()
    }

    /// Drops the first moves. There must be that many.
    pub fn drop_first(&mut self, mut moves: BigUint) {
        while !moves.is_zero()
            && let Some(tower) = self.towers.pop()
        {
            let size = self.size(tower);
            if size <= moves { moves -= size } else { self.split(tower) }
        }
    }

    /// A disk is where the first tower that holds it finds it, or else already home.
    pub fn position(&self) -> Vec<PegIndex> {
        let mut position = vec![self.goal; self.disks];
        for tower in &self.towers {
            position[tower.smaller..][..tower.height].fill(tower.from);
        }
        position
    }

    fn is_one_move(&self, tower: Tower) -> bool {
        tower.height == 1 && self.rule.allows(tower.from, tower.to)
    }

    fn size(&self, tower: Tower) -> BigUint {
        match self.rule {
            _ if self.is_one_move(tower) => 1u8.into(),
            Rule::Restricted(_) => self.sizes[tower.height]
                [usize::from(self.rule.allows(tower.from, tower.to))]
            .clone(),
            _ => frame_stewart::moves(tower.height, tower.usable.count_ones() as usize),
        }
    }

    /// Needs the stack empty, and leaves it so.
    fn add_up_parts(&mut self, tower: Tower) -> BigUint {
        self.split(tower);
        let size = self.length();
        self.towers.clear();
        size
    }

    /// Pushes the parts of a tower, the last one first.
    fn split(&mut self, tower: Tower) {
        let Tower { smaller, height, from, to, usable } = tower;
        let spare = (usable & !(1 << from) & !(1 << to)).trailing_zeros() as PegIndex;
        let parked = match self.rule {
            Rule::Restricted(_) => height - 1,
            _ => frame_stewart::parked(height, usable.count_ones() as usize),
        };
        let top = |from, to| Tower { height: parked, from, to, ..tower };
        let rest = |from, to, usable| Tower {
            smaller: smaller + parked,
            height: height - parked,
            from,
            to,
            usable,
        };
        if self.rule.allows(from, to) {
            self.push(top(spare, to));
            self.push(rest(from, to, usable & !(1 << spare)));
            self.push(top(from, spare));
        } else {
            self.push(top(from, to));
            self.push(rest(spare, to, usable));
            self.push(top(to, from));
            self.push(rest(from, spare, usable));
            self.push(top(from, to));
        }
    }

    fn push(&mut self, tower: Tower) {
        if tower.height > 0 {
            self.towers.push(tower);
        }
    }
}

impl Iterator for Stack {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        loop {
            let tower = self.towers.pop()?;
            if self.is_one_move(tower) {
                return Some(Step { disk: tower.smaller + 1, from: tower.from, to: tower.to });
            }
            self.split(tower);
        }
    }
}
