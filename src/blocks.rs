//! Moves as text, at the cost of copying it: each low tower is rendered once, as a block.

use std::io::{self, BufWriter, Write};

use crate::tower::{Move, Stack, Tower};

/// Measured: taller blocks cost more to render than they save, and lower ones take more pops.
const BLOCK_HEIGHT: usize = 11;
/// What a Linux pipe holds. Larger writes stall on it, and smaller ones take more calls.
const WRITE_SIZE: usize = 64 * 1024;

/// The text of each low tower, by height, source and target. Empty until it is needed.
type Blocks = [[[Vec<u8>; 3]; 3]; BLOCK_HEIGHT + 1];

/// Which moves to write, and how. The default is all of them, as `A B`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listing {
    /// Stop after this many moves.
    pub limit: Option<u64>,
    /// Write `D A B`, where `D` is the disk.
    pub with_disks: bool,
}

pub fn buffered<W: Write>(output: W) -> BufWriter<W> {
    BufWriter::with_capacity(WRITE_SIZE, output)
}

/// Writes the moves of `stack`, one to a line. The caller flushes.
pub fn write_moves(
    mut stack: Stack,
    listing: Listing,
    output: &mut BufWriter<impl Write>,
) -> io::Result<()> {
    let mut blocks: Blocks = Blocks::default();
    let mut line: Vec<u8> = Vec::new();
    // No run lives to write 2^64 lines.
    let mut left: u64 = listing.limit.unwrap_or(u64::MAX);
    loop {
        while stack.top.height > BLOCK_HEIGHT || (1 << stack.top.height) - 1 > left {
            stack.split();
        }
        fill(output, block(&mut blocks, stack.top, listing))?;
        left -= (1 << stack.top.height) - 1;
        line.clear();
        match stack.pop() {
            Some(step) if left > 0 => render(step, listing, &mut line),
            _ => return Ok(()),
        }
        fill(output, &line)?;
        left -= 1;
    }
}

fn render(step: Move, listing: Listing, text: &mut Vec<u8>) {
    if listing.with_disks {
        text.extend(format!("{} ", step.disk).bytes());
    }
    text.extend([step.from.digit(), b' ', step.to.digit(), b'\n']);
}

fn block(blocks: &mut Blocks, tower: Tower, listing: Listing) -> &[u8] {
    let [height, from, to]: [usize; 3] = [tower.height, tower.from as usize, tower.to as usize];
    if height > 0 && blocks[height][from][to].is_empty() {
        let (clear, largest, cover): (Tower, Move, Tower) = tower.parts();
        let mut text: Vec<u8> = Vec::with_capacity(4 << height);
        text.extend(block(blocks, clear, listing));
        render(largest, listing, &mut text);
        text.extend(block(blocks, cover, listing));
        blocks[height][from][to] = text;
    }
    &blocks[height][from][to]
}

/// Tops the buffer up before it is flushed, so that the kernel always gets whole pages.
fn fill(output: &mut BufWriter<impl Write>, text: &[u8]) -> io::Result<()> {
    let room: usize = output.capacity() - output.buffer().len();
    let (fits, rest): (&[u8], &[u8]) = text.split_at(room.min(text.len()));
    output.write_all(fits)?;
    output.write_all(rest)
}
