//! Which peg each disk is on, and pegs as text.

use std::fmt;

use crate::engine::tower::{Move, Peg};
use crate::error::Error;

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
        let mut pegs = Vec::new();
        for (place, digit) in (1..).zip(text.chars()) {
            pegs.push(parse_peg(digit).ok_or_else(|| {
                Error(format!("expected peg 1, 2 or 3, found {digit:?} at character {place}"))
            })?);
        }
        if let [peg] = pegs[..] {
            pegs.try_reserve_exact(disks)
                .map_err(|_| Error(format!("{disks} disks do not fit in memory")))?;
            pegs.resize(disks, peg);
        }
        match pegs.len() {
            found if found == disks => Ok(Self { pegs }),
            found => Err(Error(format!(
                "expected one digit for each disk (N = {disks}) or one for all, found {found} digits"
            ))),
        }
    }

    /// The peg of each disk, smallest disk first.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The disks on `peg`, from the top down.
    pub(crate) fn disks_on(&self, peg: Peg) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.pegs.len()).filter(move |disk| self.pegs[disk - 1] == peg)
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn apply(&mut self, step: Move) {
        self.pegs[step.disk - 1] = step.to;
    }
}

impl From<Vec<Peg>> for Position {
    fn from(pegs: Vec<Peg>) -> Self {
        Self { pegs }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self.pegs.iter().map(|peg| char::from(peg.digit())).collect();
        formatter.pad(&digits)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.digit()).fmt(formatter)
    }
}

/// Reads `A B`: two different pegs, with any spaces between them.
pub fn parse_move(text: &str) -> Option<(Peg, Peg)> {
    let mut pegs = text.split_ascii_whitespace().map(|word| parse_peg(word.parse().ok()?));
    let (from, to) = (pegs.next()??, pegs.next()??);
    (from != to && pegs.next().is_none()).then_some((from, to))
}

fn parse_peg(digit: char) -> Option<Peg> {
    Peg::ALL.into_iter().find(|peg| char::from(peg.digit()) == digit)
}
