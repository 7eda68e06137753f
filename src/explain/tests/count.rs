//! Programs that work out the count wrongly, in the machine's own arithmetic.

use super::{Faulty, UNNAMED, assert_named, faulty, task};
use crate::notation::CountLine;
use crate::puzzle::rule::{Restriction, Rule};

fn counter<T: ToString>(cause: &str, count: impl Fn(u32) -> T + 'static) -> Faulty {
    faulty(cause, move |disks| count(disks as u32).to_string() + "\n")
}

/// Frame-Stewart's table for four pegs, with `cost` of the parked disks' moves and the rest's
/// number.
fn four_pegs<T: Copy + PartialOrd + From<u8>>(disks: u32, cost: impl Fn(T, u32) -> T) -> T {
    let mut best = vec![T::from(0)];
    for n in 1..=disks {
        let costs = (0..n).map(|parked| cost(best[parked as usize], n - parked));
        best.push(costs.reduce(|least, next| if next < least { next } else { least }).unwrap());
    }
    best[disks as usize]
}

#[track_caller]
fn assert_counts_named(rule: Rule, programs: &[Faulty]) {
    let count_only = |disks| {
        let mut task = task(rule, disks);
        task.layout.count = Some(CountLine::Only);
        task
    };
    assert_named(count_only, 1, programs, programs);
}

#[test]
fn slips_in_the_classic_count_are_named() {
    let programs = [
        counter("the -1 is missing", |n| 1u128 << n),
        counter("2^(N-1):", |n| 1u128 << (n - 1)),
        counter("2^(N-1) - 1", |n| (1u128 << (n - 1)) - 1),
        counter("2^(N+1) - 1", |n| (2u128 << n) - 1),
        counter("2*N - 1", |n| 2 * n - 1),
        counter("XOR", |n| (2 ^ n as i32) - 1),
        counter("XOR", |n| 2 ^ (n - 1)),
        counter("was printed", |n| format!("{:.1}", 2f64.powi(n as i32) - 1.0)),
        counter("rounded", |n| 2f64.powi(n as i32) - 1.0),
        counter("rounded", |n| (2f64.powi(n as i32) - 1.0) as u128),
        counter("rounded", |n| (2f32.powi(n as i32) - 1.0) as u128),
        counter("saturated", |n| 2f64.powi(n as i32) as i64 - 1),
        counter("integer overflowed", |n| 2i32.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 2u64.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 1i64.wrapping_shl(n).wrapping_sub(1)),
        counter("integer overflowed", |n| (2f64.powi(n as i32) - 1.0) as i32),
        counter(UNNAMED, |n| (2 << n) - 2),
        // The runs that passed rule out a -1 that is missing.
        counter(UNNAMED, |n| (1 << n) - i32::from(n < 9)),
    ];
    assert_counts_named(Rule::Classic, &programs);
}

#[test]
fn slips_in_the_adjacent_count_are_named() {
    let programs = [
        counter("3^N: the -1 is missing", |n| 3u128.pow(n)),
        counter("say --to 2", |n| 3u128.pow(n) / 2),
        counter("integer overflowed", |n| 3i32.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 3u32.wrapping_pow(n).wrapping_sub(1)),
        counter("saturated", |n| 3f64.powi(n as i32) as i32 - 1),
        counter("rounded", |n| (3f64.powi(n as i32) - 1.0) as u128),
        counter("rounded", |n| 3f64.powi(n as i32) as u128 - 1),
        counter("rounded", |n| (0..n).fold(0f64, |moves, _| 3.0 * moves + 2.0) as u128),
    ];
    assert_counts_named(Rule::Restricted(Restriction::Adjacent), &programs);
}

#[test]
fn slips_in_the_cyclic_count_are_named() {
    let cyclic =
        |n| (0..n).fold((0i64, 0i64), |(near, far), _| (2 * far + 1, 2 * far + near + 2)).1;
    let programs = [
        counter("integer overflowed", move |n| cyclic(n) as i32),
        counter("rounded", move |n| cyclic(n) as f32 as i64),
    ];
    assert_counts_named(Rule::Restricted(Restriction::Cyclic), &programs);
}

#[test]
fn slips_in_the_count_for_four_pegs_are_named() {
    fn halves(n: u32) -> u32 {
        if n == 0 { 0 } else { 2 * halves(n / 2) + (1 << (n - n / 2)) - 1 }
    }
    let programs = [
        counter("split is not the best", halves),
        counter("split is not the best", |n| (1 << n) - 1),
        counter("integer overflowed", |n| {
            four_pegs(n, |top: i64, rest| (2 * top - 1).wrapping_add(2i64.wrapping_pow(rest)))
        }),
        counter("integer overflowed", |n| {
            four_pegs(n, |top: i32, rest| (2 * top - 1).wrapping_add(1i32.wrapping_shl(rest)))
        }),
        counter("was printed", |n| {
            format!("{:?}", four_pegs(n, |top: f64, rest| 2.0 * top + 2f64.powi(rest as i32) - 1.0))
        }),
        counter(UNNAMED, |n| n * n),
    ];
    assert_counts_named(Rule::Pegs(4), &programs);
}
