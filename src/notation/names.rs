//! The pegs' names, alone and in positions.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Index;
use std::sync::Arc;

use super::{PegIndex, after};
use crate::engine::tower::Peg;
use crate::error::{Error, quoted};

const MAX_NAME_BYTES: usize = 64;

/// A peg, and its name without the first byte.
type Rest = (PegIndex, Vec<u8>);

/// Its parts are shared, since a guess at a spelling makes hundreds of clones.
#[derive(Clone, PartialEq)]
pub struct Names {
    in_order: Arc<[String]>,
    /// For each byte, the names that begin with it, longest first.
    by_first_byte: Arc<[Vec<Rest>; 256]>,
}

impl Names {
    pub fn new(in_order: Vec<String>) -> Self {
        let mut longest_first: Vec<_> = (0..).zip(&in_order).collect();
        longest_first.sort_by_key(|(_, name)| Reverse(name.len()));
        let mut by_first_byte = [const { Vec::new() }; 256];
        for (peg, name) in longest_first {
            by_first_byte[usize::from(name.as_bytes()[0])]
                .push((peg, name.as_bytes()[1..].to_vec()));
        }
        Self { in_order: in_order.into(), by_first_byte: Arc::new(by_first_byte) }
    }

    pub fn numbered(pegs: PegIndex) -> Self {
        Self::new((1..=pegs).map(|number| number.to_string()).collect())
    }

    /// Reads `A,B,C`.
    pub fn parse(list: &str, pegs: PegIndex) -> Result<Self, Error> {
        let names: Vec<_> = list.split(',').map(|name| name.trim().to_owned()).collect();
        if names.len() != usize::from(pegs) {
            let found = names.len();
            return Err(Error(format!("expected {pegs} names with commas between, found {found}")));
        }
        for (index, name) in names.iter().enumerate() {
            let problem = if name.is_empty() {
                "is empty".to_owned()
            } else if name.len() > MAX_NAME_BYTES {
                format!("is longer than {MAX_NAME_BYTES} bytes")
            } else if name.contains(char::is_control) {
                "holds a control character".to_owned()
            } else if names[..index].contains(name) {
                format!("is repeated: {}", quoted(name))
            } else {
                continue;
            };
            return Err(Error(format!("name {} {problem}", index + 1)));
        }
        Ok(Self::new(names))
    }

    pub fn all(&self) -> &[String] {
        &self.in_order
    }

    /// The peg that has this name.
    pub fn peg(&self, name: &str) -> Option<PegIndex> {
        self.all().iter().position(|own| own == name).map(|peg| peg as PegIndex)
    }

    /// Whether the names are numbers, or hold them as `T1` does.
    pub fn have_digits(&self) -> bool {
        self.in_order[0].contains(char::is_numeric)
    }

    /// For a message: `1, 2 or 3`.
    pub fn choices(&self) -> String {
        match self.all() {
            [first, second, last] => format!("{first}, {second} or {last}"),
            all => format!("{} to {}", all[0], all[all.len() - 1]),
        }
    }

    /// The longest name that `text` begins with, and what follows it.
    pub(super) fn read_start<'a>(&self, text: &'a [u8]) -> Option<(PegIndex, &'a [u8])> {
        let (&first, text) = text.split_first()?;
        let candidates = &self.by_first_byte[usize::from(first)];
        candidates.iter().find_map(|(peg, rest)| Some((*peg, after(rest, text)?)))
    }

    pub(super) fn may_begin_with(&self, byte: u8) -> bool {
        !self.by_first_byte[usize::from(byte)].is_empty()
    }

    /// The bytes with which one name goes on into a longer one.
    pub(super) fn continuations(&self) -> impl Iterator<Item = u8> {
        let rests = |name| self.all().iter().filter_map(move |other| other.strip_prefix(name));
        self.all().iter().flat_map(rests).filter_map(|rest| rest.bytes().next())
    }

    /// Reads a list of pegs. It needs its `separators` only where one name begins another.
    pub fn read_pegs(&self, text: &str, separators: &[char]) -> Result<Vec<PegIndex>, Error> {
        let needs_separators = self.continuations().next().is_some();
        let mut pegs = Vec::new();
        let mut rest = text.trim_start_matches(separators);
        let mut runs_together = false;
        while let Some(found) = rest.chars().next() {
            let Some((peg, _)) = self.read_start(rest.as_bytes()).filter(|_| !runs_together) else {
                let place = text.chars().count() - rest.chars().count() + 1;
                let commas = if needs_separators { ", with commas between pegs" } else { "" };
                let expected = format!("expected peg {}{commas}", self.choices());
                return Err(Error(format!("{expected}, found {found:?} at character {place}")));
            };
            pegs.push(peg);
            rest = &rest[self[peg].len()..];
            runs_together = needs_separators && !rest.starts_with(separators);
            rest = rest.trim_start_matches(separators);
        }
        Ok(pegs)
    }

    pub fn write_pegs(&self, pegs: &[PegIndex]) -> String {
        let has_long_name = self.all().iter().any(|name| name.chars().count() > 1);
        let separator = if has_long_name { "," } else { "" };
        pegs.iter().flat_map(|&peg| [separator, &self[peg]]).skip(1).collect()
    }
}

impl Index<PegIndex> for Names {
    type Output = str;

    fn index(&self, peg: PegIndex) -> &str {
        &self.in_order[usize::from(peg)]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.digit()).fmt(formatter)
    }
}
