//! One run's output, taken apart for the guesses to look at.

use std::io::BufWriter;

use num_bigint::BigInt;

use super::sample::{Decoded, Sample};
use super::text::lines;
use crate::check::Task;
use crate::check::fault::{Fault, Flaw, Kind, Shape};
use crate::check::number::last_number;
use crate::notation::{CountLine, Written};

/// We compare the moves with those of our models only up to this size, which bounds the work.
pub const MAX_COMPARED_DISKS: usize = 12;
/// The stand-in for a run that passed lists no more moves than this.
pub const MAX_STAND_IN_MOVES: u64 = 1 << MAX_COMPARED_DISKS;
/// No library buffers its output in fewer bytes than this.
const SMALLEST_BUFFER: usize = 1024;

/// What a line of an output is.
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
    pub disks: usize,
    pub text: String,
    /// Where in `text` the middle of a long output is left out.
    gap: Option<usize>,
    /// Whether the program closed its output before we stopped reading.
    pub has_ended: bool,
    /// What the lines are, in order. A run of moves is one part.
    pub outline: Vec<Part>,
    pub count: PrintedCount,
    pub right_count: BigInt,
    /// Every move. It is `None` unless the output is small, whole and readable.
    pub moves: Option<Vec<Written>>,
}

/// What stands in the count's place. Where no count was found wrong, that is the right one.
pub struct PrintedCount {
    pub text: String,
    /// It is `None` unless the text is an integer.
    pub value: Option<BigInt>,
}

impl Output {
    pub fn new(task: Task, sample: &Sample, fault: Option<Fault>) -> Self {
        let Decoded { text, gap } = sample.decoded();
        let disks = task.puzzle.disks();
        let has_ended = sample.has_ended;
        let outline = outline(&task, &text);

        let right_count = BigInt::from(task.solution.length());
        let count_text = text_in_counts_place(&task, &text, fault.as_ref());
        // The right count is not parsed, since that is slow for a huge one.
        let value =
            if count_text == task.count { Some(right_count.clone()) } else { integer(count_text) };
        let count = PrintedCount { text: count_text.to_owned(), value };

        let is_compared = has_ended && gap.is_none() && disks <= MAX_COMPARED_DISKS;
        let moves = if is_compared { every_move(&task, &text) } else { None };
        Self { task, fault, disks, text, gap, has_ended, outline, count, right_count, moves }
    }

    /// The output of a run that passed is not kept, so our own answer stands in for it. A long
    /// answer is written only up to [`MAX_STAND_IN_MOVES`], and then counts as an output that has
    /// not ended.
    pub fn stand_in_for_pass(task: Task) -> Self {
        let place = task.count_line();
        let limit = Some(MAX_STAND_IN_MOVES);
        let mut text = BufWriter::new(Vec::new());
        let solution = task.solution.clone();
        solution
            .write_answer(&task.notation, &task.count, place, limit, &mut text)
            .expect("memory takes every write");

        let mut sample = Sample::new(&task);
        sample.add(text.get_ref());
        sample.has_ended = place == CountLine::Only || task.moves <= MAX_STAND_IN_MOVES;
        Self::new(task, &sample, None)
    }

    /// The text up to the gap, which is all of a short output.
    pub fn head(&self) -> &str {
        &self.text[..self.gap.unwrap_or(self.text.len())]
    }

    pub fn has_gap(&self) -> bool {
        self.gap.is_some()
    }

    /// Whether `text` is all that the program printed.
    pub fn is_whole(&self) -> bool {
        self.has_ended && !self.has_gap()
    }

    pub fn is_empty(&self) -> bool {
        self.is_whole() && self.outline.is_empty()
    }

    /// Whether the output is long enough to show a bug that needs a full buffer.
    pub fn may_fill_a_buffer(&self) -> bool {
        self.text.len() >= SMALLEST_BUFFER
    }

    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }

    /// Whether there is a fault, and it is as `how` says.
    pub fn fails(&self, how: impl Fn(&Fault) -> bool) -> bool {
        self.fault.as_ref().is_some_and(how)
    }

    pub fn fails_at_count(&self) -> bool {
        self.fails(|fault| fault.kind == Kind::Count)
    }

    /// Whether the fault is text that is neither a move nor a number.
    pub fn is_unreadable(&self) -> bool {
        self.fails(|fault| match fault.kind {
            Kind::Count => !fault.is_cut_short && fault.found.text.parse::<f64>().is_err(),
            Kind::Move { flaw, .. } => !fault.is_cut_short && flaw == Flaw::Unreadable,
            Kind::NoMoves { .. } => true,
            Kind::Extra => false,
        })
    }

    /// Whether the spelling that was asked for finds the right moves, whatever else stands there.
    pub fn has_right_moves(&self) -> bool {
        let moves = || self.task.notation.find_all(&self.text).map(|(written, _)| written);
        // They are counted first, since a board for a million disks is slow to set up.
        moves().count() as u64 >= self.task.moves
            && self.task.disks_moved(moves()).len() as u64 == self.task.moves
    }

    /// Whether the right count has the first move on its own line, as in `3 1 2` or `31 2`.
    pub fn has_move_on_counts_line(&self) -> bool {
        let Some(Fault { kind: Kind::Count, found, .. }) = &self.fault else { return false };
        let Some(rest) = found.text.strip_prefix(&self.task.count) else { return false };
        self.task.notation.read_start(rest.trim_start().as_bytes()).is_some()
    }
}

fn outline(task: &Task, text: &str) -> Vec<Part> {
    let mut outline = Vec::new();
    for line in lines(text) {
        if line == task.count {
            outline.push(Part::Count);
        } else if !task.notation.is_move(line) {
            outline.push(Part::Text);
        } else if outline.last() != Some(&Part::Moves) {
            outline.push(Part::Moves);
        }
    }
    outline
}

fn text_in_counts_place<'a>(task: &'a Task, text: &'a str, fault: Option<&'a Fault>) -> &'a str {
    let Some(Fault { kind, found, .. }) = fault else { return &task.count };
    match kind {
        Kind::Count if found.shape == Shape::Flood => "",
        Kind::Count => &found.text,
        // The checker stopped at a move, and so never came to the count.
        Kind::Move { .. } if task.count_line() == CountLine::Last => {
            let last_line = lines(text).next_back().unwrap_or_default();
            last_number(last_line).map_or("", |number| &last_line[number])
        }
        _ => &task.count,
    }
}

/// `BigInt` alone would also take `07`, `+7` and `1_0`, which no arithmetic prints.
fn integer(text: &str) -> Option<BigInt> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with('0');
    if is_plain || text == "0" { text.parse().ok() } else { None }
}

/// Gives `None` if strict reading meets a line that is neither a move nor the count's, or if loose
/// reading finds no move.
fn every_move(task: &Task, text: &str) -> Option<Vec<Written>> {
    if task.layout.is_loose {
        let moves: Vec<_> = task.notation.find_all(text).map(|(written, _)| written).collect();
        return (!moves.is_empty()).then_some(moves);
    }
    let mut lines = lines(text);
    match task.count_line() {
        CountLine::First => lines.next(),
        CountLine::Last => lines.next_back(),
        CountLine::None => None,
        CountLine::Only => return None,
    };
    lines.map(|line| task.notation.read(line.as_bytes())).collect()
}
