//! The small part of a run on which templates are tried, of which there may be hundreds.

use super::Printed;
use crate::check::Task;
use crate::explain::evidence::text::{first_lines, last_lines};
use crate::notation::{Notation, Written};

/// So many moves of a run are looked at, which are all those of six disks.
pub const PROBE_MOVES: usize = 63;
/// This holds those moves, even as sentences.
const HEAD_BYTES: usize = 6 * 1024;
/// This holds the last few moves, and whatever follows them.
const TAIL_BYTES: usize = HEAD_BYTES / 8;
/// So many right moves, which are all those of four disks, are no accident.
const CONVINCING_MOVES: usize = 15;

pub struct Probe<'a> {
    pub task: &'a Task,
    /// All of a short output, or both ends of a long one.
    pub text: String,
    /// The first [`PROBE_MOVES`] of our own solution.
    pub our_moves: Vec<Written>,
}

/// The moves that some notation finds in a probe.
pub struct Transcript<'a> {
    pub probe: &'a Probe<'a>,
    pub moves: Vec<Written>,
}

impl<'a> Probe<'a> {
    pub fn new(Printed { task, text }: Printed<'a>) -> Self {
        let text = if text.len() > 2 * HEAD_BYTES {
            format!("{}\n{}", first_lines(text, HEAD_BYTES), last_lines(text, TAIL_BYTES))
        } else {
            text.to_owned()
        };
        let our_steps = task.solution.clone().steps().take(PROBE_MOVES);
        Self { task, text, our_moves: our_steps.map(Written::from).collect() }
    }

    pub fn read(&self, notation: &Notation) -> Transcript<'_> {
        let moves = notation.find_all(&self.text).map(|(written, _)| written).collect();
        Transcript { probe: self, moves }
    }
}

impl Transcript<'_> {
    /// Later moves may come from the probe's tail, and so not follow on.
    pub fn first_moves(&self) -> &[Written] {
        &self.moves[..self.moves.len().min(PROBE_MOVES)]
    }

    /// The disks that the first moves really take, for as long as their pegs are right.
    pub fn disks_moved(&self) -> Vec<usize> {
        let pegs_alone =
            self.first_moves().iter().map(|&written| Written { disk: None, ..written });
        self.probe.task.disks_moved(pegs_alone)
    }

    /// Whether the first moves have the right pegs. Their disks are not asked about, so that a
    /// wrong disk is never a reason to leave the disks out of a template.
    pub fn is_right(&self) -> bool {
        self.disks_moved().len() >= self.probe.our_moves.len().min(CONVINCING_MOVES)
    }

    /// Whether some name is both left and entered, as pegs are and other words are not.
    pub fn revisits_a_peg(&self) -> bool {
        let moves = self.first_moves();
        moves.iter().any(|leaving| moves.iter().any(|entering| entering.to == leaving.from))
    }

    pub fn map(&self, change: impl Fn(Written) -> Written) -> Self {
        Self { probe: self.probe, moves: self.moves.iter().copied().map(change).collect() }
    }
}
