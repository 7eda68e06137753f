//! Moves as text, at the cost of copying it: each low tower is rendered once, as a block.

use std::io::{self, BufWriter, Write};

use crate::tower::{Move, Stack, Tower};

/// Measured: taller blocks cost more to render than they save, and lower ones take more pops.
const BLOCK_HEIGHT: usize = 9;
/// What a Linux pipe holds. Larger writes stall on it, and smaller ones take more calls.
const WRITE_SIZE: usize = 64 * 1024;

/// The text of each low tower, by height, source and target. Empty until it is needed.
type Blocks = [[[Vec<u8>; 3]; 3]; BLOCK_HEIGHT + 1];

pub fn buffered<W: Write>(output: W) -> BufWriter<W> {
    BufWriter::with_capacity(WRITE_SIZE, output)
}

/// Writes the moves of `stack`, one to a line. The caller flushes.
pub fn write_moves(mut stack: Stack, output: &mut BufWriter<impl Write>) -> io::Result<()> {
    let mut blocks: Blocks = Blocks::default();
    loop {
        while stack.top.height > BLOCK_HEIGHT {
            stack.split();
        }
        fill(output, block(&mut blocks, stack.top))?;
        match stack.pop() {
            Some(step) => fill(output, &line(step))?,
            None => return Ok(()),
        }
    }
}

fn line(step: Move) -> [u8; 4] {
    [step.from.digit(), b' ', step.to.digit(), b'\n']
}

fn block(blocks: &mut Blocks, tower: Tower) -> &[u8] {
    let (height, from, to) = (tower.height, tower.from as usize, tower.to as usize);
    if height > 0 && blocks[height][from][to].is_empty() {
        let (clear, largest, cover) = tower.parts();
        let mut text: Vec<u8> = block(blocks, clear).to_vec();
        text.extend(line(largest));
        text.extend(block(blocks, cover));
        blocks[height][from][to] = text;
    }
    &blocks[height][from][to]
}

/// Tops the buffer up before it is flushed, so that the kernel always gets whole pages.
fn fill(output: &mut BufWriter<impl Write>, text: &[u8]) -> io::Result<()> {
    let room: usize = output.capacity() - output.buffer().len();
    let (fits, rest) = text.split_at(room.min(text.len()));
    output.write_all(fits)?;
    output.write_all(rest)
}
