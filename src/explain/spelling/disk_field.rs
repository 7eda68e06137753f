//! What a number that stands in every move is.

use std::collections::BTreeSet;

use super::probe::Transcript;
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
    /// Any other number is taken for the disk, right or wrong, so that it is judged. That goes
    /// even for the 1 of `Move 1 disk`.
    Disk,
}

/// What the numbers in the `transcript` are. `disks_moved` is known only if its pegs are right.
pub fn disk_field(
    transcript: &Transcript,
    names: &Names,
    disks_moved: Option<&[usize]>,
) -> DiskField {
    let task = transcript.probe.task;
    let moves = transcript.first_moves();
    let numbers: Vec<usize> = moves.iter().filter_map(|written| written.disk).collect();
    if numbers.is_empty() {
        return DiskField::Absent;
    }
    // One move alone shows no pattern.
    if numbers.len() > 1 {
        if counts_steps(task, &numbers) {
            return DiskField::Steps;
        }
        if moves.iter().all(|written| names_the_spare(names, written)) {
            return DiskField::SparePeg;
        }
    }
    // Whoever typed `{disk}` asked to have the disks judged, however they are numbered.
    if has_other_numbering(&numbers, disks_moved) && !task.notation.shows_disk() {
        return DiskField::OtherNumbering;
    }
    DiskField::Disk
}

fn has_other_numbering(numbers: &[usize], disks_moved: Option<&[usize]>) -> bool {
    if let [only] = numbers {
        return *only != 1;
    }
    // One number for every disk is no way of numbering them, but a bug.
    if numbers.iter().all(|number| *number == numbers[0]) {
        return false;
    }
    match disks_moved {
        Some(disks_moved) => renumbers(disks_moved, numbers),
        None => !has_smallest_as_one(numbers),
    }
}

fn names_the_spare(names: &Names, written: &Written) -> bool {
    let number = written.disk.unwrap_or_default().to_string();
    names.all().contains(&number) && names[written.from] != number && names[written.to] != number
}

fn counts_steps(task: &Task, numbers: &[usize]) -> bool {
    let counts_up = numbers.is_sorted_by(|earlier, later| earlier < later);
    let counts_down = numbers.is_sorted_by(|earlier, later| earlier > later);
    let is_the_total = numbers.iter().all(|number| number.to_string() == task.count);
    counts_up || counts_down || is_the_total
}

/// Whether each disk keeps a number of its own, which is not its size. If that shows in just one
/// move, it is a slip and not a way of numbering.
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
