//! What a number that stands in every move is.

use std::collections::BTreeSet;

use crate::check::Task;
use crate::notation::{Names, Written};

/// What a template's `{disk}` holds, from the worst for that template to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DiskField {
    /// It numbers the steps, as either number in `Step 2 of 7` does.
    Steps,
    /// It is the third peg's name, as in `1 to 3 using 2`.
    SparePeg,
    /// It numbers the disks in a way of its own, such as from 0 or from the largest.
    OtherNumbering,
    /// The template has no such field.
    Absent,
    /// Any other number is taken for the disk, right or wrong, so that it is judged.
    Disk,
}

/// `moved` holds the disks that the `moves` really take, if their pegs are right.
pub fn disk_field(
    task: &Task,
    names: &Names,
    moves: &[Written],
    moved: Option<&[usize]>,
) -> DiskField {
    let numbers: Vec<usize> = moves.iter().filter_map(|written| written.disk).collect();
    match numbers[..] {
        [] => DiskField::Absent,
        [1] => DiskField::Disk,
        [_] => DiskField::OtherNumbering,
        _ if counts_steps(task, &numbers) => DiskField::Steps,
        _ if moves.iter().all(|written| names_the_spare(names, written)) => DiskField::SparePeg,
        _ if is_constant(&numbers) => DiskField::Disk,
        _ => {
            let is_renumbered = match moved {
                Some(moved) => renumbers(moved, &numbers),
                None => !has_smallest_as_one(&numbers),
            };
            if is_renumbered { DiskField::OtherNumbering } else { DiskField::Disk }
        }
    }
}

fn names_the_spare(names: &Names, written: &Written) -> bool {
    let number = written.disk.unwrap_or_default().to_string();
    names.all().contains(&number) && names[written.from] != number && names[written.to] != number
}

fn is_constant(numbers: &[usize]) -> bool {
    numbers.iter().all(|number| *number == numbers[0])
}

fn counts_steps(task: &Task, numbers: &[usize]) -> bool {
    let counts_up = numbers.is_sorted_by(|earlier, later| earlier < later);
    let counts_down = numbers.is_sorted_by(|earlier, later| earlier > later);
    let is_the_total = numbers.iter().all(|number| number.to_string() == task.count);
    counts_up || counts_down || is_the_total
}

/// Whether each disk has one number of its own, which is not its size. One odd number is a slip.
fn renumbers(moved: &[usize], numbers: &[usize]) -> bool {
    let pairs = || moved.iter().zip(numbers);
    let distinct_pairs = BTreeSet::from_iter(pairs()).len();
    let distinct_disks = BTreeSet::from_iter(pairs().map(|(disk, _)| disk)).len();
    let distinct_numbers = BTreeSet::from_iter(pairs().map(|(_, number)| number)).len();
    let is_one_to_one = distinct_disks == distinct_pairs && distinct_numbers == distinct_pairs;
    is_one_to_one && pairs().filter(|(disk, number)| disk != number).count() > 1
}

/// The smallest disk moves first, last and most often. A bug seldom spoils all three of those, so
/// any of them shows what it is called, even where the moves are too wrong to be played.
fn has_smallest_as_one(numbers: &[usize]) -> bool {
    let ones = numbers.iter().filter(|number| **number == 1).count();
    numbers.first() == Some(&1) || numbers.last() == Some(&1) || 2 * ones >= numbers.len()
}
