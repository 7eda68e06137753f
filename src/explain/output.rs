//! One run's output, taken apart for the models to look at.

use std::io::BufWriter;

use num_bigint::BigInt;

use super::Sample;
use crate::check::Task;
use crate::check::fault::{Fault, Flaw, Kind, Shape};
use crate::check::number::last_number;
use crate::notation::{CountLine, Written};

/// A slip in the moves shows at every size from 2, so small ones are enough.
pub const MAX_COMPARED_DISKS: usize = 12;
/// Where [`Output::right`] stops.
pub const MAX_RIGHT_MOVES: u64 = 1 << MAX_COMPARED_DISKS;

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The right count, alone on its line.
    Count,
    Moves,
    Text,
}

pub struct Output {
    pub task: Task,
    pub fault: Option<Fault>,
    pub(super) disks: usize,
    pub(super) text: String,
    /// Where the middle of a long output is left out of `text`.
    gap: Option<usize>,
    pub(super) has_ended: bool,
    /// What the lines are. Neighbouring moves are one part.
    pub(super) outline: Vec<Part>,
    /// What stands in the count's place, and its value if that is an integer.
    pub(super) count: (String, Option<BigInt>),
    pub(super) right_count: BigInt,
    /// Every move, if the output is small and whole, and no other line may be one.
    pub(super) moves: Option<Vec<Written>>,
}

impl Output {
    pub fn new(task: Task, sample: &Sample, fault: Option<Fault>) -> Self {
        let ((text, gap), disks) = (sample.text(), task.puzzle.disks());
        let (has_ended, right_count) = (sample.has_ended, BigInt::from(task.solution.length()));
        let mut outline = Vec::from_iter(lines(&text).map(|line| match line == task.count {
            true => Part::Count,
            false => task.notation.read(line.as_bytes()).map_or(Part::Text, |_| Part::Moves),
        }));
        outline.dedup_by(|next, part| [*next, *part] == [Part::Moves; 2]);
        let count = match fault.as_ref().map(|fault| (&fault.kind, &fault.found)) {
            Some((Kind::Count, found)) if found.shape == Shape::Flood => "",
            Some((Kind::Count, found)) => &found.text,
            Some((Kind::Move { .. }, _)) if task.count_line() == CountLine::Last => {
                let line = lines(&text).next_back().unwrap_or_default();
                last_number(line).map_or("", |number| &line[number])
            }
            _ => &task.count,
        };
        let value = if count == task.count { Some(right_count.clone()) } else { integer(count) };
        let is_compared = has_ended && gap.is_none() && disks <= MAX_COMPARED_DISKS;
        let (count, moves) =
            ((count.to_owned(), value), is_compared.then(|| moves(&task, &text)).flatten());
        Self { task, fault, disks, text, gap, has_ended, outline, count, right_count, moves }
    }

    /// Stands for a run that passed. A long one is only begun.
    pub(super) fn right(task: Task) -> Self {
        let place = task.count_line();
        let (mut text, mut sample) = (BufWriter::new(Vec::new()), Sample::default());
        let written = task.solution.clone().write_answer(
            &task.notation,
            &task.count,
            place,
            Some(MAX_RIGHT_MOVES),
            &mut text,
        );
        written.expect("memory takes every write");
        sample.add(text.get_ref());
        sample.has_ended = place == CountLine::Only || task.moves <= MAX_RIGHT_MOVES;
        Self::new(task, &sample, None)
    }

    pub(super) fn head(&self) -> &str {
        &self.text[..self.gap.unwrap_or(self.text.len())]
    }

    pub(super) fn has_gap(&self) -> bool {
        self.gap.is_some()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.has_ended && self.gap.is_none()
    }

    pub(super) fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    pub(super) fn fails(&self, how: impl Fn(&Fault) -> bool) -> bool {
        self.fault.as_ref().is_some_and(how)
    }

    /// Whether the fault is text that is neither a move nor a number.
    pub fn is_unreadable(&self) -> bool {
        self.fails(|Fault { kind, found, is_cut_short, .. }| match kind {
            Kind::Count => !is_cut_short && found.text.parse::<f64>().is_err(),
            Kind::Move { flaw, .. } => !is_cut_short && *flaw == Flaw::Unreadable,
            Kind::NoMoves => true,
            Kind::Extra => false,
        })
    }
}

pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())
}

/// The line in which the byte `at` stands.
pub fn line_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// Only as a program would print one, which `BigInt` alone does not ask.
fn integer(text: &str) -> Option<BigInt> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with('0');
    (is_plain || text == "0").then(|| text.parse().ok())?
}

fn moves(task: &Task, text: &str) -> Option<Vec<Written>> {
    let (notation, mut lines) = (&task.notation, lines(text));
    if task.layout.is_loose {
        // An ignored line that names two pegs may be a move in a second spelling.
        let is_doubtful = |line: &str| {
            let is_named = |name: &&String| {
                line.split(|c: char| !c.is_alphanumeric()).any(|word| word == *name)
            };
            notation.find_all(line).next().is_none()
                && notation.names.all().iter().filter(is_named).count() > 1
        };
        let moves: Vec<_> = notation.find_all(text).map(|(written, _)| written).collect();
        return (!lines.any(is_doubtful) && !moves.is_empty()).then_some(moves);
    }
    match task.count_line() {
        CountLine::First => lines.next(),
        CountLine::Last => lines.next_back(),
        CountLine::None => None,
        CountLine::Only => return None,
    };
    lines.map(|line| notation.read(line.as_bytes())).collect()
}
