//! An output that shows the towers after each move, and not the move.
//!
//! Such an output is known by its numbers, whatever its route: they fall into groups that each hold
//! every disk once, as in `[2] [1] [] / [] [1] [2] / [] [] [2, 1]`.

use std::collections::HashSet;

use super::output::{MAX_COMPARED_DISKS, Output};

/// Two disks make three moves, and so at least as many positions.
const FEWEST_POSITIONS: usize = 3;
/// A heading, a caption or a total may hold this many numbers of its own.
const MAX_OTHER_NUMBERS: usize = 3;
/// This much shows whether there are positions, and it bounds the work.
const MAX_NUMBERS: usize = 2000;

/// It is always false for one disk, since any 1 would pass for its position.
pub fn lists_positions(run: &Output) -> bool {
    if !(2..=MAX_COMPARED_DISKS).contains(&run.disks) {
        return false;
    }
    let disks = Vec::from_iter(1..=run.disks);
    let mut disks_and_labels = disks.clone();
    disks_and_labels.extend(1..=usize::from(run.task.puzzle.rule.pegs()));
    disks_and_labels.sort_unstable();

    for digits in [Digits::Together, Digits::Apart] {
        let numbers = numbers(run.head(), digits);
        for position in [&disks, &disks_and_labels] {
            if (0..=MAX_OTHER_NUMBERS).any(|caption| falls_into(&numbers, caption, position)) {
                return true;
            }
        }
    }
    false
}

/// Whether, but for a heading and a total, the `numbers` are groups that each begin a line, and
/// that hold `caption` numbers of any kind and then those of `position` in some order.
fn falls_into(numbers: &[Number], caption: usize, position: &[usize]) -> bool {
    let size = caption + position.len();
    let is_position = |group: &&[Number]| {
        let mut values: Vec<_> = group[caption..].iter().map(|number| number.value).collect();
        values.sort_unstable();
        group[0].gap.contains('\n') && values == position
    };
    // The start is often shown with no caption, and is then passed over with the heading.
    (0..=MAX_OTHER_NUMBERS + size).any(|heading| {
        let rest = numbers.get(heading..).unwrap_or_default();
        let groups: Vec<_> = rest.chunks_exact(size).take_while(is_position).collect();
        let left_over = &rest[groups.len() * size..];
        let is_total = left_over.len() <= MAX_OTHER_NUMBERS
            && left_over.first().is_none_or(|number| number.gap.contains('\n'));
        let is_cut_off = numbers.len() == MAX_NUMBERS && left_over.len() < size;
        // Moves can hold the same numbers, but they all have one shape. Piles grow and shrink.
        let shapes: HashSet<_> = groups.iter().map(|group| gaps(&group[caption + 1..])).collect();
        groups.len() >= FEWEST_POSITIONS && (is_total || is_cut_off) && shapes.len() > 1
    })
}

struct Number<'a> {
    value: usize,
    /// The text since the number before. For the first number it is a line end.
    gap: &'a str,
}

/// Whether `321` is one number, or a pile of three disks.
#[derive(Clone, Copy, PartialEq)]
enum Digits {
    Together,
    Apart,
}

/// A zero stands for an empty place, and is left out.
fn numbers(text: &str, digits: Digits) -> Vec<Number<'_>> {
    let belong_together = |left: &u8, right: &u8| {
        let are_digits = left.is_ascii_digit() && right.is_ascii_digit();
        let are_text = !left.is_ascii_digit() && !right.is_ascii_digit();
        are_text || (are_digits && digits == Digits::Together)
    };
    let mut numbers = Vec::new();
    let mut previous_end = None;
    let mut start = 0;
    for run in text.as_bytes().chunk_by(belong_together) {
        let span = start..start + run.len();
        start = span.end;
        if let Ok(value @ 1..) = text[span.clone()].parse() {
            let gap = previous_end.map_or("\n", |end| &text[end..span.start]);
            numbers.push(Number { value, gap });
            previous_end = Some(span.end);
        }
        if numbers.len() == MAX_NUMBERS {
            break;
        }
    }
    numbers
}

fn gaps<'a>(numbers: &[Number<'a>]) -> Vec<&'a str> {
    numbers.iter().map(|number| number.gap).collect()
}
