//! What a wrong number shows about how it was worked out.

use num_bigint::BigUint;

use super::Output;
use crate::check::fault::{Fault, Kind};
use crate::notation::CountLine;
use crate::puzzle::rule::Rule;

const INTEGER_BITS: [usize; 3] = [32, 64, 128];

/// Every slip that prints the count that was found.
pub fn causes(failed: &Output, fault: &Fault) -> Vec<&'static str> {
    let (task, text, Kind::Count) = (&failed.task, &fault.found.text, &fault.kind) else {
        return Vec::new();
    };
    let (disks, power) = (task.puzzle.disks(), task.solution.length() + 1u8);
    let is_classic = task.puzzle.rule == Rule::Classic && power == BigUint::from(1u8) << disks;
    let is_power = is_classic && *text == power.to_string();
    // `1.04858e+06`
    if !is_power && fault.found.is(text) && is_floating_point(text, &task.count) {
        return vec!["a floating-point number was printed; count with integers"];
    }
    let moves_follow = task.count_line() != CountLine::Last
        && failed.lines().nth(1).is_some_and(|line| task.notation.read(line.as_bytes()).is_some());
    // A float holds 24 bits exactly, and a double 53.
    let rounded = match disks {
        0..=24 => "this is 2^N: the -1 is missing",
        25..=53 => "this is 2^N: a float rounded it up, or the -1 is missing",
        _ => "this is 2^N: a double rounded it up, or the -1 is missing",
    };
    let slips = [
        // `0 / 1 3`
        (text == "0" && moves_follow, "a counter is printed before the recursion has run"),
        // `8` for three disks
        (is_power, rounded),
        // `4` for three
        (
            is_classic && *text == (power >> 1u8).to_string(),
            "this is 2^(N-1): the -1 belongs after the power, not in the exponent",
        ),
        // `5` for four
        (is_classic && is_xor(disks as i64, text), "^ is XOR, not a power"),
        // `2147483646` for 31
        (
            is_classic && is_saturated(disks, text),
            "2^N overflowed a fixed-width integer: a cast saturated before the -1",
        ),
        // `-1` for 32
        (
            is_classic && is_overflow(disks, text),
            "a fixed-width integer overflowed; the count needs N bits",
        ),
    ];
    slips.into_iter().filter_map(|(holds, cause)| holds.then_some(cause)).collect()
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
