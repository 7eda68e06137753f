//! How moves are spelled, for writing and for reading. Nothing else knows.

mod lines;
mod names;
mod template;

use std::iter;
use std::ops::Range;

pub use self::lines::Lines;
pub use self::names::Names;
use self::template::Piece;
pub use self::template::Template;
use crate::engine::tower::Move;

/// A peg by its place in the row, from 0. Unlike `Peg`, it goes past three.
pub type PegIndex = u8;

/// A move between any two pegs.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub disk: usize,
    pub from: PegIndex,
    pub to: PegIndex,
}

impl From<Move> for Step {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self { disk, from: from as PegIndex, to: to as PegIndex }
    }
}

/// A move as someone wrote it, which may name no disk and may break the rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Written {
    pub disk: Option<usize>,
    pub from: PegIndex,
    pub to: PegIndex,
}

impl From<Step> for Written {
    fn from(Step { disk, from, to }: Step) -> Self {
        Self { disk: Some(disk), from, to }
    }
}

/// Where the count's line stands among the moves.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum CountLine {
    First,
    Last,
    None,
    Only,
}

/// The main job's line, which needs no template.
pub fn plain(step: Move) -> [u8; 4] {
    [step.from.digit(), b' ', step.to.digit(), b'\n']
}

#[derive(Clone, PartialEq)]
pub struct Notation {
    pub names: Names,
    pub template: Template,
}

impl Notation {
    /// The move and a newline.
    pub fn line(&self, step: Step) -> Vec<u8> {
        let mut line = String::with_capacity(64);
        for piece in &self.template.written {
            match piece {
                Piece::Text(text) | Piece::Gap(text) => line += text,
                Piece::From => line += &self.names[step.from],
                Piece::To => line += &self.names[step.to],
                Piece::Disk => line += &step.disk.to_string(),
            }
        }
        (line + "\n").into_bytes()
    }

    /// The same notation, but its lines have these `spaces` before their newline, and no others.
    pub fn ending_in(&self, spaces: String) -> Self {
        let mut notation = self.clone();
        let pieces = &mut notation.template.written;
        pieces.pop_if(|piece| matches!(piece, Piece::Gap(_)));
        pieces.push(Piece::Gap(spaces));
        notation
    }

    pub fn shows_disk(&self) -> bool {
        self.template.read.contains(&Piece::Disk)
    }

    /// The move with no space around it.
    pub fn text(&self, step: Step) -> String {
        String::from_utf8_lossy(self.line(step).trim_ascii()).into_owned()
    }

    /// The move that is the whole of `text`.
    pub fn read(&self, text: &[u8]) -> Option<Written> {
        self.read_start(text).and_then(|(written, rest)| rest.is_empty().then_some(written))
    }

    /// Whether the whole of `text` is a move.
    pub fn is_move(&self, text: &str) -> bool {
        self.read(text.as_bytes()).is_some()
    }

    /// Whether a move stands anywhere in `text`.
    pub fn has_move(&self, text: &str) -> bool {
        self.find(text.as_bytes(), 0..text.len()).is_some()
    }

    /// The first move that begins within `starts`, and where it stands. It is called for every
    /// move of an output, and so is inlined, as [`Self::read_start`] is.
    #[inline(always)]
    pub fn find(&self, text: &[u8], starts: Range<usize>) -> Option<(Written, Range<usize>)> {
        let splits_number = |at: usize| {
            at > 0 && text[at - 1].is_ascii_digit() && text.get(at).is_some_and(u8::is_ascii_digit)
        };
        let first_piece = &self.template.read[0];
        let mut start = starts.start;
        loop {
            let bytes = text.get(start..starts.end)?;
            start += bytes.iter().position(|&byte| self.may_begin(first_piece, byte))?;
            if !splits_number(start)
                && let Some((written, rest)) = self.read_start(&text[start..])
                && !splits_number(text.len() - rest.len())
            {
                return Some((written, start..text.len() - rest.len()));
            }
            start += 1;
        }
    }

    /// Every move in `text`, and where it stands.
    pub fn find_all(&self, text: &str) -> impl Iterator<Item = (Written, Range<usize>)> {
        let after = |end: usize| self.find(text.as_bytes(), end..text.len());
        iter::successors(after(0), move |(_, span)| after(span.end))
    }

    /// Whether a field could take in the start of what follows it, as in `{disk}{from}`.
    pub fn fields_touch(&self) -> bool {
        self.template.read.array_windows().any(|[piece, next]| match piece {
            Piece::Disk => (b'0'..=b'9').any(|digit| self.may_begin(next, digit)),
            Piece::From | Piece::To => {
                self.names.continuations().any(|byte| self.may_begin(next, byte))
            }
            Piece::Text(_) | Piece::Gap(_) => false,
        })
    }

    fn may_begin(&self, piece: &Piece, byte: u8) -> bool {
        match piece {
            Piece::Text(text) => byte == text.as_bytes()[0],
            Piece::Gap(_) => byte == b' ',
            Piece::From | Piece::To => self.names.may_begin_with(byte),
            Piece::Disk => byte.is_ascii_digit(),
        }
    }

    /// The move that `text` begins with, and what follows it.
    #[inline(always)]
    pub fn read_start<'a>(&self, mut text: &'a [u8]) -> Option<(Written, &'a [u8])> {
        let mut disk = None;
        let mut from = 0;
        let mut to = 0;
        for piece in &self.template.read {
            match piece {
                Piece::Text(literal) => text = after(literal.as_bytes(), text)?,
                Piece::Gap(_) => {
                    text = split_run(text, |byte| byte.is_ascii_whitespace() && *byte != b'\n')?.1
                }
                Piece::From => (from, text) = self.names.read_start(text)?,
                Piece::To => (to, text) = self.names.read_start(text)?,
                Piece::Disk => {
                    let (digits, rest) = split_run(text, u8::is_ascii_digit)?;
                    // A number too large for any disk is still a move, of the wrong disk.
                    disk = Some(str::from_utf8(digits).ok()?.parse().unwrap_or(usize::MAX));
                    text = rest;
                }
            }
        }
        Some((Written { disk, from, to }, text))
    }
}

/// `strip_prefix` without its call to `memcmp`, which costs more than these few bytes.
fn after<'a>(prefix: &[u8], text: &'a [u8]) -> Option<&'a [u8]> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    prefix.iter().zip(head).all(|(wanted, byte)| wanted == byte).then_some(rest)
}

/// The one or more leading bytes that `belong`, and the rest.
fn split_run(text: &[u8], belong: impl Fn(&u8) -> bool) -> Option<(&[u8], &[u8])> {
    let length = text.iter().take_while(|byte| belong(byte)).count();
    (length > 0).then(|| text.split_at(length))
}
