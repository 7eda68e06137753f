//! Which peg each disk is on.

use std::fmt;

use super::picture::picture;
use crate::engine::tower::Peg;
use crate::error::Error;
use crate::notation::{Names, PegIndex};

/// The peg of each disk, smallest disk first. It prints as one digit to a disk.
///
/// Disks on a peg can lie in one order only, so every list of pegs is a legal position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: Vec<Peg>,
}

impl Position {
    /// Reads one digit for each of `disks` disks, or a single digit for all of them.
    ///
    /// # Errors
    /// On a character other than `1`, `2` and `3`, on any other length, or if `disks` is more than
    /// memory holds.
    pub fn parse(text: &str, disks: usize) -> Result<Self, Error> {
        let pegs = Names::numbered(3).read_pegs(text, &[])?;
        Ok(Self { pegs: for_each_disk(from_indices(&pegs), disks)? })
    }

    /// The peg of each disk, smallest disk first.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The three towers as lines of plain text, with numbered disks and pegs.
    ///
    /// # Errors
    /// If there are more than 12 disks.
    pub fn picture(&self) -> Result<String, Error> {
        picture(&to_indices(&self.pegs), &Names::numbered(3))
    }
}

impl From<Vec<Peg>> for Position {
    fn from(pegs: Vec<Peg>) -> Self {
        Self { pegs }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&Names::numbered(3).write_pegs(&to_indices(&self.pegs)))
    }
}

/// A position from a list that has a peg for each disk, or one peg for all.
pub fn for_each_disk<P: Copy>(mut pegs: Vec<P>, disks: usize) -> Result<Vec<P>, Error> {
    if let [peg] = pegs[..] {
        pegs.try_reserve_exact(disks)
            .map_err(|_| Error(format!("{disks} disks do not fit in memory")))?;
        pegs.resize(disks, peg);
    }
    if pegs.len() != disks {
        let expected = format!("expected one peg for each disk (N = {disks}) or one for all");
        return Err(Error(format!("{expected}, found {}", pegs.len())));
    }
    Ok(pegs)
}

pub(super) fn to_indices(pegs: &[Peg]) -> Vec<PegIndex> {
    pegs.iter().map(|&peg| peg as PegIndex).collect()
}

pub(super) fn from_indices(pegs: &[PegIndex]) -> Vec<Peg> {
    pegs.iter().map(|&peg| Peg::ALL[usize::from(peg)]).collect()
}
