//! What `check` concluded, and how it reads.

use std::fmt;

use super::lines::{Found, MAX_LINE_MIB};
use crate::error::excerpt;
use crate::puzzle::position::Position;

pub enum Verdict {
    Right { disks: usize },
    Wrong(Fault),
}

pub struct Fault {
    pub line: usize,
    pub reason: String,
    pub found: Found,
    pub expected: Found,
    pub hint: Option<&'static str>,
    /// The position before a faulty move.
    pub towers: Option<Position>,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = match self {
            Verdict::Right { disks } => return writeln!(formatter, "right for N = {disks}"),
            Verdict::Wrong(fault) => fault,
        };
        writeln!(formatter, "wrong at line {}: {}", fault.line, fault.reason)?;
        writeln!(formatter, "found:    {}", describe(&fault.found))?;
        writeln!(formatter, "expected: {}", describe(&fault.expected))?;
        if let Some(hint) = fault.hint {
            writeln!(formatter, "likely cause: {hint}")?;
        }
        // Towers too large for a picture go without one.
        if let Some(Ok(picture)) = fault.towers.as_ref().map(Position::picture) {
            write!(formatter, "before that move:\n{picture}")?;
        }
        Ok(())
    }
}

fn describe(found: &Found) -> String {
    match found {
        Found::Line(text) | Found::Unfinished(text) => format!("'{}'", excerpt(text)),
        Found::Flood(text) if text.is_empty() => format!("over {MAX_LINE_MIB} MiB of blank space"),
        Found::Flood(text) => format!("over {MAX_LINE_MIB} MiB, beginning '{}'", excerpt(text)),
        Found::End => "the end of the output".to_owned(),
    }
}
