//! The text of one move, with fields for its pegs and its disk.

use std::str::FromStr;

use crate::error::{Error, quoted};

/// With the limit on names, this keeps the rendered blocks to a few megabytes.
const MAX_TEMPLATE_BYTES: usize = 256;
const FIELDS: [(&str, Piece); 3] =
    [("{from}", Piece::From), ("{to}", Piece::To), ("{disk}", Piece::Disk)];

#[derive(Clone, PartialEq)]
pub enum Piece {
    Text(String),
    /// Spaces and tabs, which match any run of them.
    Gap(String),
    From,
    To,
    Disk,
}

#[derive(Clone, PartialEq)]
pub struct Template {
    pub text: String,
    pub(super) written: Vec<Piece>,
    /// Without the gaps at either end, since lines are read trimmed.
    pub(super) read: Vec<Piece>,
}

impl Template {
    /// The main job's move.
    pub fn plain() -> Self {
        "{from} {to}".parse().expect("it has both pegs")
    }

    pub fn with_disks() -> Self {
        "{disk} {from} {to}".parse().expect("it has both pegs")
    }

    pub fn has_target_first(&self) -> bool {
        self.read.iter().find(|piece| matches!(piece, Piece::From | Piece::To)) == Some(&Piece::To)
    }
}

impl FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_TEMPLATE_BYTES {
            return Err(Error(format!("a template holds at most {MAX_TEMPLATE_BYTES} bytes")));
        }
        if text.contains(|c: char| c.is_control() && c != '\t') {
            return Err(Error("a template is one line, with no control characters".into()));
        }
        let written = pieces(text)?;
        for (name, field) in FIELDS {
            match written.iter().filter(|piece| **piece == field).count() {
                0 if field != Piece::Disk => return Err(Error(format!("{name} is missing"))),
                2.. => return Err(Error(format!("{name} stands more than once"))),
                _ => {}
            }
        }
        Ok(Self { text: text.to_owned(), written, read: pieces(text.trim_ascii())? })
    }
}

fn pieces(mut text: &str) -> Result<Vec<Piece>, Error> {
    let mut pieces = Vec::new();
    while let Some(next) = text.chars().next() {
        if let Some(name) = field_at_start(text) {
            let Some((_, field)) = FIELDS.into_iter().find(|(known, _)| *known == name) else {
                let known = "the fields are {from}, {to} and {disk}";
                return Err(Error(format!("unknown field {}: {known}", quoted(name))));
            };
            pieces.push(field);
            text = &text[name.len()..];
            continue;
        }
        match (pieces.last_mut(), next.is_ascii_whitespace()) {
            (Some(Piece::Gap(run)), true) | (Some(Piece::Text(run)), false) => run.push(next),
            (_, true) => pieces.push(Piece::Gap(next.into())),
            (_, false) => pieces.push(Piece::Text(next.into())),
        }
        text = &text[next.len_utf8()..];
    }
    Ok(pieces)
}

/// A field is an innermost pair of braces, so the outer pair in `{{from}, {to}}` is text.
fn field_at_start(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('{')?.find(['{', '}'])?;
    Some(&text[..inside + 2]).filter(|field| field.ends_with('}'))
}
