//! Moves as text. Each low tower is rendered once, as a block, and written many times.

use std::io::{self, BufWriter, Write};
use std::rc::Rc;

use super::queue::{Queue, WRITE_SIZE};
use super::tower::{Move, Stack, Tower};

/// Measured: taller blocks cost more to render than they save.
const BLOCK_HEIGHT: usize = 11;

/// By height, source and target.
type Blocks = [[[Option<Rc<Vec<u8>>>; 3]; 3]; BLOCK_HEIGHT + 1];

/// Which moves to write, and how. The default is all of them, as `A B`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing {
    /// Stop after this many moves.
    pub limit: Option<u64>,
    /// Write `D A B`, where `D` is the disk.
    pub with_disks: bool,
}

/// Writes the moves, one to a line, and flushes.
pub fn write_moves(
    mut stack: Stack,
    listing: Listing,
    mut output: BufWriter<impl Write>,
) -> io::Result<()> {
    let mut blocks: Blocks = Blocks::default();
    let mut queue: Queue = Queue::default();
    // No run lives to write 2^64 lines.
    let mut left: u64 = listing.limit.unwrap_or(u64::MAX);
    loop {
        while stack.top.height > BLOCK_HEIGHT || (1 << stack.top.height) - 1 > left {
            stack.split();
        }
        queue.push(block(&mut blocks, stack.top, listing));
        left -= (1 << stack.top.height) - 1;
        match stack.pop() {
            Some(step) if left > 0 => queue.push(Rc::new(line(step, listing))),
            _ => break,
        }
        left -= 1;
        queue.drain_below(WRITE_SIZE, &mut output)?;
    }
    queue.drain_below(1, &mut output)?;
    output.flush()
}

fn line(step: Move, listing: Listing) -> Vec<u8> {
    let pegs: &[u8] = &[step.from.digit(), b' ', step.to.digit(), b'\n'];
    if listing.with_disks {
        return [format!("{} ", step.disk).as_bytes(), pegs].concat();
    }
    pegs.to_vec()
}

fn block(blocks: &mut Blocks, tower: Tower, listing: Listing) -> Rc<Vec<u8>> {
    let [height, from, to]: [usize; 3] = [tower.height, tower.from as usize, tower.to as usize];
    if height > 0 && blocks[height][from][to].is_none() {
        let (clear, largest, cover): (Tower, Move, Tower) = tower.parts();
        let [clear, cover]: [Rc<_>; 2] = [clear, cover].map(|part| block(blocks, part, listing));
        let text: Vec<u8> = [&clear[..], &line(largest, listing), &cover].concat();
        blocks[height][from][to] = Some(Rc::new(text));
    }
    blocks[height][from][to].clone().unwrap_or_default()
}
