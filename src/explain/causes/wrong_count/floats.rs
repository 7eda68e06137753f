//! Counts that went through a floating-point type.

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use crate::explain::causes::Model;
use crate::explain::evidence::Output;

const PRINTED: &str = "a floating-point number was printed; count with integers";
const ROUNDED: &str = "a floating-point type (a float or a double) rounded it; count with integers";

/// The significant bits of a double, a float and a long double.
const PRECISIONS: [u64; 3] = [53, 24, 64];
/// A count that is summed up is rounded many times, which can spoil so many of its last bits.
const SPOILED_BITS: u64 = 4;
/// Six digits are usually printed, but even two would be within this share of the value.
const PRINTING_ERROR: f64 = 0.1;

/// `base` is B, if the right count is B^N - 1.
pub fn models(base: Option<u32>) -> Vec<Model<'static>> {
    let mut models = vec![Model::new(PRINTED, is_printed_as_float)];
    for precision in PRECISIONS {
        models.push(Model::new(ROUNDED, move |run| has_rounded_count(run, precision, base)));
        // A power of two is exact in any precision.
        if base.is_some_and(|base| base != 2) {
            models.push(Model::new(ROUNDED, move |run| has_rounded_power(run, precision)));
        }
    }
    models
}

/// Whether the count is as `1.04858e+06`. Such a program may print a small count as an integer.
fn is_printed_as_float(run: &Output) -> bool {
    let text = &run.count.text;
    let Ok(printed) = text.parse::<f64>() else { return false };
    // The count is parsed, because `exp2` would have every run of the solver load libm.
    let Ok(right) = run.task.count.parse::<f64>() else { return false };
    let is_integer = text.bytes().all(|byte| byte.is_ascii_digit() || b"+-".contains(&byte));
    if is_integer {
        return *text == run.task.count && run.right_count.bits() <= u64::BITS.into();
    }
    // The -1 may be missing as well.
    let near = (1.0 - PRINTING_ERROR) * right..=(1.0 + PRINTING_ERROR) * (right + 1.0);
    let has_overflowed = printed == f64::INFINITY && right > f32::MAX.into();
    near.contains(&printed) || has_overflowed
}

/// Whether the count is as `18014398509481984` is for 54 disks.
fn has_rounded_count(run: &Output, precision: u64, base: Option<u32>) -> bool {
    let Some(printed) = &run.count.value else { return false };
    if run.right_count.bits() <= precision {
        return *printed == run.right_count;
    }
    let value = double_printed_as(&run.count.text).unwrap_or_else(|| printed.clone());
    if base == Some(2) {
        // All the bits of 2^N - 1 are ones, so it can only round up, to 2^N.
        return value == &run.right_count + 1;
    }
    is_rounding_of(&run.right_count, value, precision)
}

/// Whether the power was rounded and made an integer, and the 1 was taken off only then.
fn has_rounded_power(run: &Output, precision: u64) -> bool {
    let Some(printed) = &run.count.value else { return false };
    is_rounding_of(&(&run.right_count + 1), printed + 1, precision)
}

/// JavaScript and Rust print a large double as its shortest digits, padded with zeros. This gives
/// the exact value of the double for which `text` is that.
fn double_printed_as(text: &str) -> Option<BigInt> {
    let double = text.parse::<f64>().ok()?;
    if double.to_string() == text { BigInt::from_f64(double) } else { None }
}

/// Whether a float of this `precision` can hold `value`, and rounding leads there from `exact`.
fn is_rounding_of(exact: &BigInt, value: BigInt, precision: u64) -> bool {
    if exact.bits() <= precision {
        return value == *exact;
    }
    let significant_bits = value.bits() - value.trailing_zeros().unwrap_or(0);
    let dropped_bits = exact.bits() - precision;
    let error = value - exact;
    significant_bits <= precision && error.bits() <= dropped_bits + SPOILED_BITS
}
