//! Lines for a long run of moves, without spelling each one anew.

use super::{Notation, Step};

/// Each pair of pegs keeps its line for as long as that stays the same.
pub struct Lines<'a> {
    notation: &'a Notation,
    pegs: usize,
    shows_disk: bool,
    /// By source and target, the latest disk and its line. A line is empty until it is needed.
    latest: Vec<(usize, Vec<u8>)>,
}

impl<'a> Lines<'a> {
    pub fn new(notation: &'a Notation) -> Self {
        let pegs = notation.names.all().len();
        let latest = vec![(0, Vec::new()); pegs * pegs];
        Self { notation, pegs, shows_disk: notation.shows_disk(), latest }
    }

    /// The same as [`Notation::line`].
    pub fn of(&mut self, step: Step) -> &[u8] {
        let pair = usize::from(step.from) * self.pegs + usize::from(step.to);
        let (disk, line) = &mut self.latest[pair];
        if line.is_empty() || (self.shows_disk && *disk != step.disk) {
            *disk = step.disk;
            *line = self.notation.line(step);
        }
        line
    }
}
