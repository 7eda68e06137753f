//! Right and wrong answers, from code that shares nothing with the product.

use std::collections::{HashMap, VecDeque};

use hanoi::BigUint;

pub const SAMPLE: &str = "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";

/// `text` as people's tools save it: UTF-8 with and without a mark, and both UTF-16s with one.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

pub fn power(disks: usize) -> BigUint {
    BigUint::from(1u8) << disks
}

pub fn naive_moves(disks: usize, from: u8, to: u8) -> String {
    if disks == 0 {
        return String::new();
    }
    let spare = 6 - from - to;
    let (clear, cover) = (naive_moves(disks - 1, from, spare), naive_moves(disks - 1, spare, to));
    format!("{clear}{from} {to}\n{cover}")
}

/// The count by its recurrence and the moves by plain recursion, for up to 128 disks.
pub fn naive_answer(disks: usize) -> String {
    let count = (0..disks).fold(0u128, |count, _| 2 * count + 1);
    let listed = if disks <= 20 { disks } else { 0 };
    format!("{count}\n{}", naive_moves(listed, 1, 3))
}

/// A seeded linear congruential generator, with Knuth's MMIX constants.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }
}

/// The source, the target and the next position of each move that `allows` lets be made.
pub fn legal_moves(
    position: &[usize],
    pegs: usize,
    allows: impl Fn(usize, usize) -> bool,
) -> Vec<(usize, usize, Vec<usize>)> {
    let mut moves = Vec::new();
    for (disk, &from) in position.iter().enumerate() {
        let is_covered = |peg| position[..disk].contains(&peg);
        for to in (0..pegs).filter(|&to| to != from && allows(from, to)) {
            if !is_covered(from) && !is_covered(to) {
                let mut next = position.to_vec();
                next[disk] = to;
                moves.push((from, to, next));
            }
        }
    }
    moves
}

/// The fewest moves from `start` to every position, by breadth-first search.
pub fn search(
    start: &[usize],
    pegs: usize,
    allows: impl Fn(usize, usize) -> bool,
) -> HashMap<Vec<usize>, usize> {
    let mut distances = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([(start.to_vec(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, _, next) in legal_moves(&position, pegs, &allows) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

pub fn digits(position: &[usize]) -> String {
    position.iter().map(|peg| (peg + 1).to_string()).collect()
}
