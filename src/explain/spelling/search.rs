//! The search for the notation that reads an output best.

use super::Printed;
use super::candidates::{Candidate, candidates};
use super::disk_field::DiskField;
use super::names::NameOrder;
use super::plausible::are_moves;
use super::probe::Probe;
use super::reading::Reading;
use super::tokens::{Cut, tokens};
use super::widen::widen;

/// We look for moves only up to this size, which bounds the work of replaying each template.
pub const MAX_DISKS: usize = 1000;

/// The best reading of the `runs`, which are in order of size. The notation that was asked for wins
/// a tie. Gives `None` if nothing reads moves, or if the best has a `{disk}` that is not the disk.
pub fn best_reading(runs: &[Printed]) -> Option<Reading> {
    let largest = *runs.last()?;
    if largest.task.puzzle.disks() > MAX_DISKS {
        return None;
    }
    let probes: Vec<_> = runs.iter().copied().map(Probe::new).collect();
    let text = &probes.last()?.text;
    let is_believable =
        |reading: &Reading| reading.rank.has_right_moves || are_moves(reading, text, largest);

    let mut best = reading_as_asked(&probes).filter(is_believable);
    for cut in [Cut::ByWord, Cut::ByLetter] {
        let tokens = tokens(text, cut);
        for candidate in candidates(text, &tokens, &largest.task.notation.names) {
            let Some(reading) = widen(&probes, &tokens, &candidate) else { continue };
            let is_better = best.as_ref().is_none_or(|best| reading.rank > best.rank);
            let keeps_disks = reading.notation.shows_disk() || !largest.task.notation.shows_disk();
            if is_better
                && keeps_disks
                && has_real_names(&reading, &candidate, cut, text)
                && is_believable(&reading)
            {
                best = Some(reading);
            }
        }
        // Letters are tried only if words gave no right moves.
        if best.as_ref().is_some_and(|best| best.rank.has_right_moves) {
            break;
        }
    }
    // No template can leave out the step's number in `7 1 2`, or a number between the pegs. Any
    // other reading would be false.
    best.filter(|best| best.rank.disk_field >= DiskField::Absent)
}

fn reading_as_asked(probes: &[Probe]) -> Option<Reading> {
    let task = probes.last()?.task;
    let mut reading = Reading::new(probes, task.notation.clone(), NameOrder::Own)?;
    // Whoever typed `{disk}` or `--loose` has settled whether the disks are judged. Their template
    // must not lose to another for that.
    if task.layout.is_loose || task.notation.shows_disk() {
        reading.rank.disk_field = DiskField::Disk;
    }
    Some(reading)
}

/// Whether the names of `reading` are more than pieces of the words around them in `text`.
fn has_real_names(reading: &Reading, candidate: &Candidate, cut: Cut, text: &str) -> bool {
    if candidate.splits_a_word(text) && !reading.rank.has_right_moves {
        return false;
    }
    // Small letters with no order of their own, as the `o` of `room`, are mostly parts of words.
    let are_stray_letters =
        candidate.order == NameOrder::ByRole && candidate.names[0].contains(char::is_lowercase);
    cut == Cut::ByWord || (reading.revisits_a_peg && !are_stray_letters)
}
