//! Adding and subtracting powers of two in place, as a binary counter does.
//!
//! A carry or a borrow uses up the run of bits that it crosses, so each call is amortised O(1),
//! where building 2^exponent as a big number would be O(exponent).

use num_bigint::BigUint;

pub fn add(number: &mut BigUint, exponent: usize) {
    ripple(number, exponent as u64, true);
}

/// Subtracts 2^exponent if `number` is at least that, and says whether it was.
pub fn try_subtract(number: &mut BigUint, exponent: usize) -> bool {
    let fits: bool = number.bits() > exponent as u64;
    if fits {
        ripple(number, exponent as u64, false);
    }
    fits
}

/// Flips bits from `bit` upwards, until one of them has become `last`.
fn ripple(number: &mut BigUint, mut bit: u64, last: bool) {
    while number.bit(bit) == last {
        number.set_bit(bit, !last);
        bit += 1;
    }
    number.set_bit(bit, last);
}
