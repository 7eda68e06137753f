//! What a wrong number shows about how it was worked out.

use num_bigint::BigUint;

use super::Task;
use super::cause::Cause;
use crate::puzzle::rule::Rule;

const INTEGER_BITS: [usize; 3] = [32, 64, 128];

/// Every slip that prints `text` for the count.
pub fn causes(task: &Task, text: &str) -> Vec<Cause> {
    let disks = task.puzzle.disks();
    let is_classic = task.puzzle.rule == Rule::Classic
        && task.solution.length() + 1u8 == BigUint::from(1u8) << disks;
    let power = is_classic.then(|| (task.solution.length() + 1u8).to_string());
    if power.as_deref() != Some(text) && is_floating_point(text, &task.count) {
        return vec![Cause::FloatingPoint];
    }
    let Some(power) = power else { return Vec::new() };
    let slips = [
        (Cause::PowerOfTwo, text == power),
        (Cause::HalfPower, text == ((task.solution.length() + 1u8) >> 1u8).to_string()),
        (Cause::Xor, is_xor(disks as i64, text)),
        (Cause::Saturated, is_saturated(disks, text)),
        (Cause::Overflow, is_overflow(disks, text)),
    ];
    slips.into_iter().filter_map(|(cause, holds)| holds.then_some(cause)).collect()
}

/// `(2^n) - 1`, or `2^n - 1`, where the subtraction binds tighter.
fn is_xor(disks: i64, text: &str) -> bool {
    [(2 ^ disks) - 1, 2 ^ (disks - 1)].iter().any(|result| result.to_string() == text)
}

/// About the right value, as languages print a floating-point number.
fn is_floating_point(text: &str, count: &str) -> bool {
    // Parsed, because `exp2` would have every run of the solver load libm.
    let (Ok(value), Ok(count)) = (text.parse::<f64>(), count.parse::<f64>()) else {
        return false;
    };
    if text.bytes().all(|byte| byte.is_ascii_digit() || b"+-".contains(&byte)) {
        // JavaScript and Rust print a large double as its shortest digits, padded with zeros.
        return text == count.to_string();
    }
    // Six digits are usual, but even two are within a tenth.
    let is_near = (0.9 * count..=1.1 * (count + 1.0)).contains(&value);
    is_near || (value == f64::INFINITY && count > f32::MAX.into())
}

/// 2^N was cast to an integer type and became its maximum, from which 1 was taken.
fn is_saturated(disks: usize, text: &str) -> bool {
    let value_bits = INTEGER_BITS.into_iter().flat_map(|bits| [bits - 1, bits]);
    value_bits.filter(|&bits| disks >= bits).any(|bits| (maximum(bits) - 1).to_string() == text)
}

/// What 2^N - 1 turns into in an integer type that cannot hold it.
fn is_overflow(disks: usize, text: &str) -> bool {
    INTEGER_BITS.into_iter().filter(|&bits| disks >= bits).any(|bits| {
        let results = [
            // Arithmetic that wraps around.
            "-1".to_owned(),
            maximum(bits).to_string(),
            // A cast from a double that saturates, or that gives the minimum.
            maximum(bits - 1).to_string(),
            format!("-{}", maximum(bits - 1) + 1),
            // A shift that takes its distance modulo the width.
            ((1u128 << (disks % bits)) - 1).to_string(),
        ];
        results.iter().any(|result| result == text)
    })
}

fn maximum(bits: usize) -> u128 {
    u128::MAX >> (128 - bits)
}
