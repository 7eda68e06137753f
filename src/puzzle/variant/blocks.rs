//! The moves of the other rules as text. Each low tower is rendered once, as a block, and copied.
//!
//! The classic engine has a table of all its blocks. Here a tower's text also depends on which pegs
//! are free, so there are too many for a table, and a map of bounded size holds the latest.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::ops::Range;

use num_traits::ToPrimitive;

use super::{Stack, Tower};
use crate::notation::{Lines, Notation};

/// Measured: larger blocks cost more to render than they save, and fewer of them repeat.
const MAX_BLOCK_MOVES: u64 = 1024;
/// The blocks are dropped when their text and their entries in the map have come to this size.
const MAX_KEPT_BYTES: usize = 4 << 20;

impl Stack {
    /// Writes the moves, up to the `limit`. The caller flushes.
    pub fn write(
        mut self,
        notation: &Notation,
        limit: Option<u64>,
        output: &mut BufWriter<impl Write>,
    ) -> io::Result<()> {
        let mut blocks = Blocks::new(&self, notation);
        let mut moves_left = limit.unwrap_or(u64::MAX);
        while moves_left > 0
            && let Some(tower) = self.towers.pop()
        {
            match self.moves_if_low(tower) {
                Some(moves) if moves <= moves_left => {
                    fill(output, blocks.text_of(tower))?;
                    moves_left -= moves;
                }
                _ => self.split(tower),
            }
        }
        Ok(())
    }

    /// The tower's size, if that is small enough for a block.
    fn moves_if_low(&self, tower: Tower) -> Option<u64> {
        // Every disk moves at least once, and the size of a very high tower is slow to work out.
        if tower.height as u64 > MAX_BLOCK_MOVES {
            return None;
        }
        self.size(tower).to_u64().filter(|&moves| moves <= MAX_BLOCK_MOVES)
    }
}

/// Fills the buffer to its end before it is flushed, since a file takes whole pages far faster. The
/// engine's own `fill` cannot be made public without changing the submission.
fn fill(output: &mut BufWriter<impl Write>, text: &[u8]) -> io::Result<()> {
    let room = output.capacity() - output.buffer().len();
    let (head, tail) = text.split_at(room.min(text.len()));
    output.write_all(head)?;
    tail.chunks(output.capacity()).try_for_each(|part| output.write_all(part))
}

struct Blocks<'a> {
    /// The blocks, one after another.
    text: Vec<u8>,
    places: HashMap<Tower, Range<usize>>,
    /// It holds a tower while that is rendered, and is otherwise empty.
    stack: Stack,
    lines: Lines<'a>,
    shows_disk: bool,
}

impl<'a> Blocks<'a> {
    fn new(solution: &Stack, notation: &'a Notation) -> Self {
        Self {
            text: Vec::new(),
            places: HashMap::new(),
            stack: Stack { towers: Vec::new(), sizes: solution.sizes.clone(), ..*solution },
            lines: Lines::new(notation),
            shows_disk: notation.shows_disk(),
        }
    }

    fn text_of(&mut self, mut tower: Tower) -> &[u8] {
        // Where no disk is named, towers of other disks have the same text.
        if !self.shows_disk {
            tower.smaller = 0;
        }
        if self.kept_bytes() >= MAX_KEPT_BYTES {
            self.text.clear();
            self.places.clear();
        }
        let place = self.places.entry(tower).or_insert_with(|| {
            let start = self.text.len();
            self.stack.push(tower);
            for step in &mut self.stack {
                self.text.extend(self.lines.of(step));
            }
            start..self.text.len()
        });
        &self.text[place.clone()]
    }

    fn kept_bytes(&self) -> usize {
        self.text.len() + self.places.len() * size_of::<(Tower, Range<usize>)>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::blocks::BUFFER_SIZE;
    use crate::notation::{Names, PegIndex, Template};
    use crate::puzzle::rule::{Restriction, Rule};

    /// Each rule, with enough disks for several blocks.
    const RULES: [(Rule, usize); 4] = [
        (Rule::Restricted(Restriction::Adjacent), 8),
        (Rule::Restricted(Restriction::Cyclic), 9),
        (Rule::Pegs(4), 50),
        (Rule::Pegs(5), 100),
    ];

    fn notations(rule: Rule) -> [Notation; 2] {
        [Template::plain(), Template::with_disks()]
            .map(|template| Notation { names: Names::numbered(rule.pegs()), template })
    }

    fn with_long_lines(rule: Rule) -> Notation {
        let template = format!("{{disk}} {{from}} {{to}} {}", "x".repeat(230)).parse().unwrap();
        Notation { names: Names::numbered(rule.pegs()), template }
    }

    fn pairs(pegs: PegIndex) -> impl Iterator<Item = (PegIndex, PegIndex)> {
        (0..pegs).flat_map(move |from| (0..pegs).map(move |to| (from, to)))
    }

    fn agrees_with_single_moves(stack: &Stack, notation: &Notation, limit: Option<u64>) -> bool {
        let mut output = BufWriter::with_capacity(BUFFER_SIZE, Vec::new());
        stack.clone().write(notation, limit, &mut output).unwrap();
        let steps = stack.clone().take(limit.unwrap_or(u64::MAX) as usize);
        let lines: Vec<_> = steps.map(|step| notation.line(step)).collect();
        output.into_inner().unwrap() == lines.concat()
    }

    #[test]
    fn every_small_tower_between_any_two_pegs_is_written_as_its_moves() {
        for (rule, most) in RULES {
            for notation in notations(rule) {
                for disks in 0..=most {
                    for (from, to) in pairs(rule.pegs()) {
                        let stack = Stack::new(rule, disks, from, to);
                        let agrees = agrees_with_single_moves(&stack, &notation, None);
                        assert!(agrees, "{disks} disks from {from} to {to}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_skip_and_a_limit_may_fall_inside_a_block() {
        let cuts = [0, 1, 2, 100, 727, 728, 729, 1022, 1023, 1024, 1025, 1700];
        for (rule, disks) in RULES {
            for notation in notations(rule) {
                for skip in cuts {
                    let mut stack = Stack::new(rule, disks, 0, 2);
                    stack.drop_first(skip.into());
                    for limit in cuts.into_iter().chain([u64::MAX]) {
                        let agrees = agrees_with_single_moves(&stack, &notation, Some(limit));
                        assert!(agrees, "skip {skip}, limit {limit}");
                    }
                }
            }
        }
    }

    #[test]
    fn blocks_that_were_dropped_are_rendered_again() {
        for (pegs, disks) in [(4, 100), (10, 2000), (100, 1_000_000)] {
            let rule = Rule::Pegs(pegs);
            let stack = Stack::new(rule, disks, 0, 1);
            assert!(agrees_with_single_moves(&stack, &with_long_lines(rule), Some(60_000)));
        }
    }

    #[test]
    fn a_tower_is_rendered_again_only_for_other_disks_that_are_named() {
        let stack = Stack::new(Rule::Pegs(4), 5, 0, 1);
        let tower = stack.towers[0];
        for (notation, renderings) in notations(stack.rule).iter().zip([1, 2]) {
            let mut blocks = Blocks::new(&stack, notation);
            let lengths =
                [0, 1, 0, 1].map(|smaller| blocks.text_of(Tower { smaller, ..tower }).len());
            assert_eq!(blocks.text.len(), renderings * lengths[0]);
        }
    }

    #[test]
    fn the_blocks_are_dropped_before_they_outgrow_their_room() {
        let stack = Stack::new(Rule::Pegs(4), 30, 0, 1);
        let notation = with_long_lines(stack.rule);
        let mut blocks = Blocks::new(&stack, &notation);
        for smaller in 0..100 {
            let latest = blocks.text_of(Tower { smaller, ..stack.towers[0] }).len();
            assert!(blocks.text.len() <= MAX_KEPT_BYTES + latest);
        }
    }
}
