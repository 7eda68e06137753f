//! Tower of Hanoi (BOJ 1914, BOJ 11729, CSES 2165): reads N and prints 2^N - 1,
//! then for N <= 20 the moves from peg 1 to peg 3.

use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};

use crate::blocks::BUFFER_SIZE;
use crate::tower::{Move, Peg, Stack, Tower};

/// The count is a `u128`.
const MAX_DISKS: usize = 128;
const MAX_LISTED_DISKS: usize = 20;
const MAX_INPUT_BYTES: u64 = 4096;

fn main() {
    match read_disks().and_then(write_answer) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "{error}");
            std::process::exit(2);
        }
        _ => {}
    }
}

fn read_disks() -> io::Result<usize> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES);
    let mut text = String::new();
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    while text.chars().all(is_padding) && input.read_line(&mut text)? > 0 {}
    let is_whole = text.ends_with('\n') || input.limit() > 0;
    match text.trim_matches(is_padding).parse() {
        Ok(disks) if is_whole && disks <= MAX_DISKS => Ok(disks),
        _ => Err(io::Error::new(
            ErrorKind::InvalidInput,
            format!("expected a short line with N, a whole number from 0 to {MAX_DISKS}"),
        )),
    }
}

fn write_answer(disks: usize) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_SIZE, io::stdout().lock());
    writeln!(output, "{}", (0..disks).fold(0u128, |count, _| 2 * count + 1))?;
    let height = if disks <= MAX_LISTED_DISKS { disks } else { 0 };
    let stack = Stack::new(Tower::new(height, Peg::One, Peg::Three));
    let spell = |step: Move| [step.from.digit(), b' ', step.to.digit(), b'\n'];
    blocks::write_moves(stack, spell, &mut output)?;
    output.flush()
}

#[path = "../src/engine/tower.rs"]
mod tower;

#[path = "../src/engine/blocks.rs"]
mod blocks;
