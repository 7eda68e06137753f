//! Slips in working out the count.

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use super::output::{Part, lines};
use super::{Model, Output};
use crate::check::fault::Kind;
use crate::notation::CountLine;
use crate::puzzle::frame_stewart;
use crate::puzzle::rule::{Restriction, Rule};

/// Trying every split takes O(N^2) time.
const MAX_SPLIT_DISKS: usize = 1000;
const OVERFLOWED: &str =
    "a fixed-width integer overflowed; count with a wider type, or with big integers";
const SATURATED: &str =
    "the power overflowed a fixed-width integer: a cast saturated before the -1; use big integers";
const ROUNDED: &str = "a floating-point type (a float or a double) rounded it; count with integers";
const XOR: &str = "^ is XOR, not a power: use a shift or a loop";

/// From B^N, its base B, and N. In the advice, B is replaced by its value.
type Formula = fn(BigInt, i64, i64) -> BigInt;

/// The samples are for four disks.
const FORMULAS: [(&str, Formula); 7] = [
    // `16`
    ("this is B^N: the -1 is missing", |power, _, _| power),
    // `8`
    (
        "this is B^(N-1): put the -1 after the power, or count every move, not just the base case's",
        |power, base, _| power / base,
    ),
    // `7`
    (
        "this is B^(N-1) - 1: raise the exponent by one, or count the base case's move too",
        |power, base, _| power / base - 1,
    ),
    // `31`
    (
        "this is B^(N+1) - 1: lower the exponent by one, or count moves and not calls",
        |power, base, _| power * base - 1,
    ),
    // `7`
    ("this is B*N - 1: * is a product, not a power", |_, base, disks| (base * disks - 1).into()),
    // `5` or `1`, as the subtraction binds
    (XOR, |_, base, disks| ((base ^ disks) - 1).into()),
    (XOR, |_, base, disks| (base ^ (disks - 1)).into()),
];

pub fn models(failed: &Output) -> Vec<Model<'static>> {
    let knows_count = failed.outline.contains(&Part::Count);
    if knows_count || !failed.fails(|fault| matches!(fault.kind, Kind::Count)) {
        return Vec::new();
    }
    let rule = failed.task.puzzle.rule;
    let base = if rule == Rule::Restricted(Restriction::Adjacent) { 3 } else { 2 };
    let is_power = matches!(rule, Rule::Classic | Rule::Restricted(Restriction::Adjacent))
        && &failed.right_count + 1 == BigInt::from(base).pow(failed.disks as u32);
    // `0 / 1 3`
    let mut models = vec![Model::new(
        "a counter is printed before the recursion has run: print it after",
        |run| {
            let lists_moves =
                run.task.count_line() == CountLine::First && run.outline.contains(&Part::Moves);
            // A number from every call is a counter that is not shared, which is another slip.
            let numbers = lines(&run.text).filter(|line| line.parse::<u64>().is_ok()).count();
            run.count.0 == "0" && numbers <= 1 && (lists_moves || run.task.moves == 0)
        },
    )];
    // `1.04858e+06`
    models.push(Model::new(
        "a floating-point number was printed; count with integers",
        is_printed_as_float,
    ));
    // `18014398509481984` for 54 disks. These are the bits of a double, a float and a long double.
    models.extend(
        [53, 24, 64].map(|bits| {
            Model::new(ROUNDED, move |run| is_rounded(run, bits, is_power && base == 2))
        }),
    );
    // `16677181699666567` for 34 disks: 3^N was rounded, and then the 1 was taken off exactly.
    if is_power && base == 3 {
        models.extend([53, 24, 64].map(|bits| {
            Model::new(ROUNDED, move |run| {
                run.count
                    .1
                    .as_ref()
                    .is_some_and(|count| is_rounding(count + 1, &(&run.right_count + 1), bits))
            })
        }));
    }
    for (advice, count) in FORMULAS.into_iter().filter(|_| is_power) {
        models.push(Model::new(advice.replace('B', &base.to_string()), move |run| {
            // A count of the moves that it really makes is no slip.
            let is_honest =
                run.moves.as_ref().is_some_and(|moves| moves.len().to_string() == run.count.0);
            run.count.1 == Some(count(&run.right_count + 1, base, run.disks as i64))
                && (!is_honest || run.count.0 == run.task.count)
        }));
    }
    for (advice, overflow) in OVERFLOWS {
        for (bits, is_signed) in
            [32, 64, 128].into_iter().flat_map(|bits| [(bits, true), (bits, false)])
        {
            let maximum = (BigInt::from(1) << (bits - usize::from(is_signed))) - 1;
            let integer = Integer { bits, maximum };
            models.push(Model::new(advice, move |run| overflows(run, &integer, overflow)));
        }
    }
    // `49` for nine disks on four pegs
    let advice =
        "the split is not the best one: try every number of disks to park, and take the least";
    models.push(Model::new(advice, |run| {
        run.count.1.as_ref().is_some_and(|count| {
            *count == run.right_count || splits(run).any(|(parked, rest)| parked + rest == *count)
        })
    }));
    models
}

/// Such a program may print a small count as an integer.
fn is_printed_as_float(run: &Output) -> bool {
    // Parsed, because `exp2` would have every run of the solver load libm.
    let (text, right) = (&run.count.0, &run.task.count);
    let (Ok(value), Ok(count)) = (text.parse::<f64>(), right.parse::<f64>()) else { return false };
    if text.bytes().all(|byte| byte.is_ascii_digit() || b"+-".contains(&byte)) {
        return text == right && run.right_count.bits() <= 64;
    }
    // Six digits are usual, but even two are within a tenth.
    (0.9 * count..=1.1 * (count + 1.0)).contains(&value)
        || (value == f64::INFINITY && count > f32::MAX.into())
}

fn is_rounded(run: &Output, bits: u64, is_power_of_two: bool) -> bool {
    let ((text, Some(printed)), right) = (&run.count, &run.right_count) else { return false };
    if right.bits() <= bits {
        return printed == right;
    }
    // JavaScript and Rust print a large double as its shortest digits, padded with zeros.
    let double = text.parse::<f64>().ok().filter(|double| double.to_string() == *text);
    let value = double.and_then(BigInt::from_f64).unwrap_or_else(|| printed.clone());
    // 2^N - 1 can only round up.
    if is_power_of_two { value == right + 1 } else { is_rounding(value, right, bits) }
}

/// Whether a float with so many `bits` holds `value`, and a few roundings lead there from `exact`.
fn is_rounding(value: BigInt, exact: &BigInt, bits: u64) -> bool {
    if exact.bits() <= bits {
        return value == *exact;
    }
    let fits = value.bits() - value.trailing_zeros().unwrap_or(0) <= bits;
    fits && (value - exact).bits() + bits <= exact.bits() + 4
}

struct Integer {
    bits: usize,
    maximum: BigInt,
}

impl Integer {
    fn wrap(&self, value: BigInt) -> BigInt {
        let modulus = BigInt::from(1) << self.bits;
        let low = value & (&modulus - 1);
        if low > self.maximum { low - modulus } else { low }
    }
}

/// What a count that is too large for a type turns into.
type Overflow = fn(&Integer, BigInt) -> BigInt;

const OVERFLOWS: [(&str, Overflow); 5] = [
    // `2147483646` for 31 disks
    (SATURATED, |integer, count| count.min(&integer.maximum - 1)),
    // `-1` for 32
    (OVERFLOWED, Integer::wrap),
    // `2147483647` or `-2147483648` for 32, by a cast from a double
    (OVERFLOWED, |integer, count| count.min(integer.maximum.clone())),
    (OVERFLOWED, |integer, count| integer.wrap(count.min(&integer.maximum + 1))),
    // `1` for 33, by a shift that takes its distance modulo the width
    (OVERFLOWED, |integer, count| match count.magnitude().count_ones() == count.bits() {
        true => (BigInt::from(1) << (count.bits() as usize % integer.bits)) - 1,
        false => integer.wrap(count),
    }),
];

fn overflows(run: &Output, integer: &Integer, overflow: Overflow) -> bool {
    let Some(count) = &run.count.1 else { return false };
    // With more pegs, a bad split overflows long before the count does, and so looks the best.
    let looks_best = |(parked, rest)| {
        let sum: BigInt = parked + overflow(integer, rest);
        *count == sum || *count == integer.wrap(sum)
    };
    *count == overflow(integer, run.right_count.clone())
        || (*count < run.right_count && splits(run).any(looks_best))
}

/// For each number of disks to park: their moves both ways, and the moves of the rest.
fn splits(run: &Output) -> impl Iterator<Item = (BigInt, BigInt)> {
    let (disks, pegs) = (run.disks, usize::from(run.task.puzzle.rule.pegs()));
    let moves = |disks, pegs| {
        if disks == 0 { BigInt::ZERO } else { frame_stewart::moves(disks, pegs).into() }
    };
    let parked = 0..if pegs > 3 && disks <= MAX_SPLIT_DISKS { disks } else { 0 };
    parked.map(move |parked| (2 * moves(parked, pegs), moves(disks - parked, pegs - 1)))
}
