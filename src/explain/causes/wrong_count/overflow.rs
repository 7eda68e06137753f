//! Counts that were too large for a fixed-width integer.

use num_bigint::BigInt;

use super::splits::{Split, splits};
use crate::explain::causes::Model;
use crate::explain::evidence::Output;

const OVERFLOWED: &str =
    "a fixed-width integer overflowed; count with a wider type, or with big integers";
const SATURATED: &str =
    "the power overflowed a fixed-width integer: a cast saturated before the -1; use big integers";

const WIDTHS: [usize; 3] = [32, 64, 128];

/// What a count turns into if it is too large for a type. A count that fits stays as it is.
type Overflow = fn(&IntegerType, BigInt) -> BigInt;

const OVERFLOWS: [(&str, Overflow); 5] = [
    (SATURATED, IntegerType::saturate_power),
    (OVERFLOWED, IntegerType::wrap),
    (OVERFLOWED, IntegerType::saturate),
    (OVERFLOWED, IntegerType::cast_as_x86),
    (OVERFLOWED, IntegerType::wrap_shift),
];

pub fn models() -> Vec<Model<'static>> {
    let mut models = Vec::new();
    for (advice, overflow) in OVERFLOWS {
        for bits in WIDTHS {
            for integer in [IntegerType::signed(bits), IntegerType::unsigned(bits)] {
                models.push(Model::new(advice, move |run| has_overflowed(run, &integer, overflow)));
            }
        }
    }
    models
}

fn has_overflowed(run: &Output, integer: &IntegerType, overflow: Overflow) -> bool {
    let Some(count) = &run.count.value else { return false };
    if *count == overflow(integer, run.right_count.clone()) {
        return true;
    }
    // With more pegs, a bad split overflows long before the count does, and then looks the best.
    let gives_count = |Split { parking, rest }| {
        let sum = parking + overflow(integer, rest);
        *count == sum || *count == integer.wrap(sum)
    };
    *count < run.right_count && splits(run).any(gives_count)
}

/// The examples below are for a signed type of 32 bits.
struct IntegerType {
    bits: usize,
    maximum: BigInt,
}

impl IntegerType {
    fn signed(bits: usize) -> Self {
        Self { bits, maximum: all_ones(bits - 1) }
    }

    fn unsigned(bits: usize) -> Self {
        Self { bits, maximum: all_ones(bits) }
    }

    /// The power stops at the maximum and the 1 is taken off then, so 31 disks give `2147483646`.
    fn saturate_power(&self, count: BigInt) -> BigInt {
        count.min(&self.maximum - 1)
    }

    /// Only the low bits are kept, so 32 disks give `-1`.
    fn wrap(&self, count: BigInt) -> BigInt {
        let low_bits = count & all_ones(self.bits);
        if low_bits > self.maximum { low_bits - (BigInt::from(1) << self.bits) } else { low_bits }
    }

    /// Java casts a large double to the maximum, so 32 disks give `2147483647`.
    fn saturate(&self, count: BigInt) -> BigInt {
        count.min(self.maximum.clone())
    }

    /// C on x86 casts a large double to the minimum, so 32 disks give `-2147483648`.
    fn cast_as_x86(&self, count: BigInt) -> BigInt {
        self.wrap(count.min(&self.maximum + 1))
    }

    /// A shift takes its distance modulo the width, so `(1 << n) - 1` gives `1` for 33 disks.
    fn wrap_shift(&self, count: BigInt) -> BigInt {
        let is_from_a_shift = count.magnitude().count_ones() == count.bits();
        if is_from_a_shift { all_ones(count.bits() as usize % self.bits) } else { self.wrap(count) }
    }
}

fn all_ones(bits: usize) -> BigInt {
    (BigInt::from(1) << bits) - 1
}
