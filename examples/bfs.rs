//! Breadth-first search over all 3^N positions: slow, plainly right, and the tests' oracle.
//!
//! `cargo run --release --example bfs -- 3 112 221`

use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use hanoi::{BigUint, Position, Route};

/// Each further disk triples the time and the memory.
const MAX_DISKS: usize = 14;

/// Two bits to a disk, smallest disk lowest.
pub fn pack(position: &Position) -> u64 {
    let pegs = position.pegs().iter().rev();
    pegs.fold(0, |packed, &peg| packed << 2 | peg as u64)
}

/// The fewest moves from `start` to every position.
pub fn distances(start: u64, disks: usize) -> HashMap<u64, u32> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((packed, distance)) = queue.pop_front() {
        for next in neighbours(packed, disks) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// Smallest first, a disk can move between any two pegs that no smaller disk is on.
fn neighbours(packed: u64, disks: usize) -> Vec<u64> {
    let mut neighbours = Vec::new();
    let mut covered = [false; 3];
    for shift in (0..disks).map(|disk| 2 * disk) {
        let from = (packed >> shift & 0b11) as usize;
        if !covered[from] {
            covered[from] = true;
            let lifted = packed & !(0b11_u64 << shift);
            let targets = (0..3).filter(|&to| !covered[to]);
            neighbours.extend(targets.map(|to| lifted | (to as u64) << shift));
        }
    }
    neighbours
}

/// The searched distance and the library's, for the arguments `N FROM TO`.
pub fn compare(arguments: &[String]) -> Result<(u32, BigUint), Box<dyn Error>> {
    let [disks, from, to] = arguments else {
        return Err("usage: bfs N FROM TO".into());
    };
    let Ok(disks @ ..=MAX_DISKS) = disks.parse() else {
        return Err(format!("N must be from 0 to {MAX_DISKS} for the search to finish").into());
    };
    let (from, to) = (Position::parse(from, disks)?, Position::parse(to, disks)?);
    let searched = distances(pack(&from), disks)[&pack(&to)];
    Ok((searched, Route::new(&from, &to)?.length()))
}

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let agreed = compare(&arguments).and_then(|(searched, planned)| {
        writeln!(io::stdout(), "search {searched}, library {planned}")?;
        Ok(planned == searched.into())
    });
    match agreed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("bfs: {error}");
            ExitCode::from(2)
        }
    }
}
