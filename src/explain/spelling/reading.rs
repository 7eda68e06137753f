//! How well one notation reads the probes, as a rank by which notations are compared.

use std::cmp::Reverse;

use super::disk_field::{DiskField, disk_field};
use super::names::{NameOrder, in_order_of_roles};
use super::probe::{PROBE_MOVES, Probe, Transcript};
use crate::notation::Notation;

/// Wrong moves may be any number of moves. From this far off, being nearer to the right number is
/// no sign of a better template.
const FAR_OFF: usize = 2;

pub struct Reading {
    pub notation: Notation,
    pub rank: Rank,
    /// See [`Transcript::revisits_a_peg`].
    pub revisits_a_peg: bool,
}

/// The greater rank is the better one. A field counts only if all those before it are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// Whether the first moves of every probe have the right pegs.
    pub has_right_moves: bool,
    /// How far the number of moves is from the number that is due.
    missing_or_extra: Reverse<usize>,
    pub order: NameOrder,
    /// Whether no move is from a peg to itself, as happens when a disk is taken for a peg.
    has_two_pegs_each: bool,
    pub disk_field: DiskField,
    /// How many sources and targets are the same as ours, move by move.
    pegs_like_ours: usize,
    /// How many moves are read in the largest probe.
    pub moves: usize,
}

impl Reading {
    /// Reads the `probes`, which are in order of size. Names that have no order of their own are
    /// put in order first. Gives `None` if the largest probe has no move, or too few to order them
    /// by.
    pub fn new(probes: &[Probe], mut notation: Notation, order: NameOrder) -> Option<Self> {
        let mut transcripts = read_each(probes, &notation);
        let revisits_a_peg = transcripts.last()?.revisits_a_peg();
        if order == NameOrder::ByRole {
            if !revisits_a_peg {
                return None;
            }
            notation.names = in_order_of_roles(&notation.names, &transcripts);
            transcripts = read_each(probes, &notation);
        }
        let rank = Rank::new(&transcripts, &notation, order)?;
        Some(Self { notation, rank, revisits_a_peg })
    }
}

fn read_each<'a>(probes: &'a [Probe], notation: &Notation) -> Vec<Transcript<'a>> {
    probes.iter().map(|probe| probe.read(notation)).collect()
}

impl Rank {
    fn new(transcripts: &[Transcript], notation: &Notation, order: NameOrder) -> Option<Self> {
        let largest = transcripts.last().filter(|transcript| !transcript.moves.is_empty())?;
        // Where one move is due and several are read, the first can be right by mere chance.
        let may_be_chance = largest.probe.our_moves.len() == 1 && largest.moves.len() > 1;
        let has_right_moves = !may_be_chance && transcripts.iter().all(Transcript::is_right);

        let mut missing_or_extra = distance(transcripts, |due| due);
        if !has_right_moves {
            // A base case that is one level too deep makes the moves of one disk more.
            let from_one_disk_more = distance(transcripts, |due| 2 * due + 1);
            missing_or_extra = missing_or_extra.min(from_one_disk_more).min(FAR_OFF);
        }
        let disks_moved = has_right_moves.then(|| largest.disks_moved());
        Some(Self {
            has_right_moves,
            missing_or_extra: Reverse(missing_or_extra),
            order,
            has_two_pegs_each: largest.moves.iter().all(|written| written.from != written.to),
            disk_field: disk_field(largest, &notation.names, disks_moved.as_deref()),
            pegs_like_ours: transcripts.iter().map(pegs_like_ours).sum(),
            moves: largest.moves.len(),
        })
    }
}

/// How many moves too many or too few the transcripts have, if `expected` makes so many of ours.
fn distance(transcripts: &[Transcript], expected: fn(usize) -> usize) -> usize {
    let of_one = |transcript: &Transcript| {
        let expected = expected(transcript.probe.our_moves.len()).min(PROBE_MOVES);
        transcript.first_moves().len().abs_diff(expected)
    };
    transcripts.iter().map(of_one).sum()
}

fn pegs_like_ours(transcript: &Transcript) -> usize {
    let mut same = 0;
    for (theirs, ours) in transcript.moves.iter().zip(&transcript.probe.our_moves) {
        same += usize::from(theirs.from == ours.from);
        same += usize::from(theirs.to == ours.to);
    }
    same
}
