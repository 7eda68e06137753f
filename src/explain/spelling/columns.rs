//! Right moves that no template can read.
//!
//! In `A via B to C`, or in a table of step, disk, source and target, a template cannot pass over
//! what stands between the pegs or before them. The best one then reads wrong moves, and its line
//! would fail a right program. Only a tower that goes where it was asked to is looked for, and only
//! from two disks up, so other outputs of that shape may still get a line.

use super::Printed;
use super::candidates::candidates;
use super::probe::Probe;
use super::reading::Reading;
use super::tokens::{Cut, tokens};
use crate::explain::evidence::text::{lines, words};
use crate::notation::{Notation, Template};

/// The pegs are looked for among so many of a line's last words.
const MAX_COLUMNS: usize = 12;

/// Whether two of the lines' words, always in the same places and in the order of the `template`'s
/// pegs, are right moves. The `runs` are in order of size.
pub fn hold_right_moves(runs: &[Printed], template: &Template) -> bool {
    let probes: Vec<_> = runs.iter().copied().map(Probe::new).collect();
    let mut places = (1..MAX_COLUMNS).flat_map(|left| (0..left).map(move |right| (left, right)));
    places.any(|(left, right)| {
        let (from, to) = if template.has_target_first() { (right, left) } else { (left, right) };
        let narrow = |probe| with_two_columns(probe, from, to);
        are_right_moves(&Vec::from_iter(probes.iter().map(narrow)))
    })
}

/// The places are counted from the end of a line, since a prompt may stand at the start of one.
fn with_two_columns<'a>(probe: &Probe<'a>, from: usize, to: usize) -> Probe<'a> {
    let mut text = String::new();
    for line in lines(&probe.text) {
        let last_first: Vec<_> = words(line).rev().take(MAX_COLUMNS).collect();
        if let Some((source, target)) = last_first.get(from).zip(last_first.get(to)) {
            text += &format!("{source} {target}\n");
        }
    }
    Probe { task: probe.task, text, our_moves: probe.our_moves.clone() }
}

/// Whether the `probes` hold right moves in the plain spelling, under whatever names they have.
fn are_right_moves(probes: &[Probe]) -> bool {
    let Some(Probe { task, text, .. }) = probes.last() else { return false };
    let candidates = candidates(text, &tokens(text, Cut::ByWord), &task.notation.names);
    candidates.into_iter().any(|candidate| {
        let notation = Notation { names: candidate.names, template: Template::plain() };
        let reading = Reading::new(probes, notation, candidate.order);
        reading.is_some_and(|reading| reading.rank.has_right_moves)
    })
}
