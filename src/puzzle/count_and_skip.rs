//! A stack by its moves: how many, which, and cutting it after any number of them.
//!
//! A tower and the move after it make 2^height moves, so counting and skipping only flip bits, as
//! a binary counter does: amortised O(1) a tower, where building each power would be O(height).

use num_bigint::BigUint;
use num_traits::Zero;

use crate::engine::tower::{Move, Stack, Tower};

impl Stack {
    pub fn length(&self) -> BigUint {
        let heights = || self.below.iter().map(|(_, tower)| tower.height).chain([self.top.height]);
        // Plain digits, since a `BigUint` shrinks when a carry clears its top bit, and growing back
        // at every carry takes quadratic time. The two spare digits hold any sum.
        let mut digits = vec![0u32; heights().fold(0, usize::max) / 32 + 3];
        for height in heights() {
            let mut place = height / 32;
            let mut carry = 1 << (height % 32);
            while carry > 0 {
                let (sum, overflows) = digits[place].overflowing_add(carry);
                digits[place] = sum;
                carry = overflows.into();
                place += 1;
            }
        }
        // That counted a move after every tower, but none follows the last.
        BigUint::new(digits) - 1u8
    }

    /// Drops the first moves. There must be that many.
    pub fn drop_first(&mut self, mut moves: BigUint) {
        while !moves.is_zero() {
            let height = self.top.height as u64;
            if moves.bits() > height {
                subtract_power(&mut moves, height);
                self.pop();
            } else {
                self.split();
            }
        }
    }

    /// Drops all but the first moves.
    pub fn keep_first(&mut self, mut moves: u64) {
        let mut kept = Vec::new();
        loop {
            while self.top.height >= 64 || (1 << self.top.height) - 1 > moves {
                self.split();
            }
            let tower = self.top;
            moves -= (1 << tower.height) - 1;
            if moves == 0 {
                break;
            }
            let Some(step) = self.pop() else { break };
            kept.push((tower, step));
            moves -= 1;
        }
        self.below.clear();
        for (tower, step) in kept.into_iter().rev() {
            self.push(tower, step);
        }
    }

    /// Puts a tower and a move in front: the opposite of [`Self::pop`].
    pub fn push(&mut self, tower: Tower, step: Move) {
        self.below.push((step, self.top));
        self.top = tower;
    }
}

impl Iterator for Stack {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while self.top.height > 1 {
            self.split();
        }
        // Every other move is of a lone disk, which is not worth a split.
        let Tower { height: 1, from, to } = self.top else { return self.pop() };
        self.top.height = 0;
        Some(Move { disk: 1, from, to })
    }
}

/// `number` must be at least 2^exponent. Its top bit is cleared last, so it never has to regrow.
fn subtract_power(number: &mut BigUint, exponent: u64) {
    let mut borrow = exponent;
    while !number.bit(borrow) {
        number.set_bit(borrow, true);
        borrow += 1;
    }
    number.set_bit(borrow, false);
}
