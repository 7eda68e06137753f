//! Moves as text. Each low tower is rendered once, as a block, and copied many times.

use std::io::{self, BufWriter, Write};

use super::tower::{Move, Stack, Tower};

/// Whole pages of a file, and what a Linux pipe holds. Larger writes stall on a pipe.
pub const BUFFER_SIZE: usize = 64 * 1024;
/// Measured: taller blocks cost more to render than they save.
const BLOCK_HEIGHT: usize = 9;

/// By height, source and target. A block is empty until it is first needed.
type Blocks = [[[Vec<u8>; 3]; 3]; BLOCK_HEIGHT + 1];

/// Writes each move as `spell` has it. The caller flushes.
pub fn write_moves<Line: AsRef<[u8]>>(
    mut stack: Stack,
    spell: impl Fn(Move) -> Line,
    output: &mut BufWriter<impl Write>,
) -> io::Result<()> {
    let mut blocks = Blocks::default();
    loop {
        while stack.top.height > BLOCK_HEIGHT {
            stack.split();
        }
        fill(output, block(&mut blocks, stack.top, &spell))?;
        match stack.pop() {
            Some(step) => fill(output, spell(step).as_ref())?,
            None => return Ok(()),
        }
    }
}

fn block<'a, Line: AsRef<[u8]>>(
    blocks: &'a mut Blocks,
    tower: Tower,
    spell: &impl Fn(Move) -> Line,
) -> &'a [u8] {
    let height = tower.height;
    let from = tower.from as usize;
    let to = tower.to as usize;
    if height > 0 && blocks[height][from][to].is_empty() {
        let (clear, largest, cover) = tower.parts();
        let mut text = block(blocks, clear, spell).to_vec();
        text.extend(spell(largest).as_ref());
        text.extend(block(blocks, cover, spell));
        blocks[height][from][to] = text;
    }
    &blocks[height][from][to]
}

/// Splits `text` where the buffer ends, so that the buffer is full whenever it is flushed.
fn fill(output: &mut BufWriter<impl Write>, text: &[u8]) -> io::Result<()> {
    let room = output.capacity() - output.buffer().len();
    let (head, tail) = text.split_at(room.min(text.len()));
    output.write_all(head)?;
    tail.chunks(output.capacity()).try_for_each(|part| output.write_all(part))
}
