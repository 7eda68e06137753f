//! The main job: read N, then write 2^N - 1 and, for N <= 20, the moves.

use std::io::{self, BufWriter, Read, Write};
use std::num::IntErrorKind;

use num_bigint::BigUint;

use crate::decode::Decoder;
use crate::engine::blocks::{self, BUFFER_SIZE};
use crate::engine::tower::{Peg, Stack, Tower};
use crate::error::{Error, quoted};
use crate::notation;

const MAX_DISKS: usize = 1_000_000;
/// Above this many disks the answer is the count alone.
pub const MAX_LISTED_DISKS: usize = 20;
const MAX_INPUT_BYTES: usize = 4096;

pub fn write_answer(disks: usize, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_SIZE, output);
    writeln!(output, "{}", (BigUint::from(1u8) << disks) - 1u8)?;
    if disks <= MAX_LISTED_DISKS {
        let stack = Stack::new(Tower::new(disks, Peg::One, Peg::Three));
        blocks::write_moves(stack, notation::plain, &mut output)?;
    }
    output.flush()
}

pub fn parse_disks(text: &str) -> Result<usize, Error> {
    let rule = match text.parse::<usize>() {
        Ok(disks @ ..=MAX_DISKS) => return Ok(disks),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            format!("one whole number from 0 to {MAX_DISKS}")
        }
        _ => format!("at most {MAX_DISKS}"),
    };
    Err(Error(format!("N must be {rule}")))
}

/// Reads N from the first line that is not blank, and returns as soon as that line ends.
pub fn read_disks(input: impl Read) -> Result<usize, Error> {
    let line = first_line(input)?;
    match line.trim() {
        "" => Err(Error("expected N, the number of disks, but the input is empty".into())),
        text => parse_disks(text).map_err(|rule| Error(format!("{rule}, not {}", quoted(text)))),
    }
}

#[expect(clippy::unbuffered_bytes, reason = "later lines must stay unread")]
fn first_line(input: impl Read) -> Result<String, Error> {
    let mut decoder = Decoder::new();
    let mut text = String::new();
    for (index, byte) in input.bytes().enumerate() {
        let byte = byte.map_err(|reason| Error(format!("cannot read N: {reason}")))?;
        if index == MAX_INPUT_BYTES {
            let rule = format!("must end within the first {MAX_INPUT_BYTES} bytes");
            return Err(Error(format!("the line with N {rule} of the input")));
        }
        decoder.decode(&[byte], &mut text);
        if text.ends_with(['\n', '\r']) && !text.trim().is_empty() {
            return Ok(text);
        }
    }
    decoder.decode(&[], &mut text);
    Ok(text)
}
