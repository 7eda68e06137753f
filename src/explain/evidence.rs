//! What is kept of an output, in bounded memory, and what it is made of.

use crate::check::Task;
use crate::check::fault::Fault;
use crate::decode::decode;
use crate::notation::{CountLine, Written};

const HEAD_BYTES: usize = 1 << 20;
const TAIL_BYTES: usize = 4096;

/// The head and the tail of a stream.
#[derive(Default)]
pub struct Sample {
    bytes: Vec<u8>,
    has_gap: bool,
    pub has_ended: bool,
}

impl Sample {
    /// No bytes means the end.
    pub fn add(&mut self, bytes: &[u8]) {
        self.has_ended = bytes.is_empty();
        self.bytes.extend(bytes);
        // An even number, which keeps UTF-16 in step.
        let excess = self.bytes.len().saturating_sub(HEAD_BYTES + TAIL_BYTES) & !1;
        if excess > 0 {
            self.bytes.drain(HEAD_BYTES..HEAD_BYTES + excess);
            self.has_gap = true;
        }
    }
}

pub struct Output {
    pub task: Task,
    pub fault: Option<Fault>,
    pub text: String,
    /// Whether `text` is all that the program had to print.
    pub is_whole: bool,
}

impl Output {
    pub fn new(task: Task, sample: &Sample, fault: Option<Fault>) -> Self {
        let is_whole = sample.has_ended && !sample.has_gap;
        Self { task, fault, text: decode(&sample.bytes), is_whole }
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())
    }

    /// The count's line, if there is one, and every move, if nothing else was printed.
    pub fn count_and_moves(&self) -> Option<(Option<&str>, Vec<Written>)> {
        let (notation, mut lines) = (&self.task.notation, self.lines());
        if self.task.layout.is_loose {
            let skipped = |line| notation.find_all(line).next().is_none();
            let has_all = !lines.any(|line| skipped(line) && notation.resembles_move(line));
            let moves: Vec<_> = notation.find_all(&self.text).map(|found| found.0).collect();
            return (has_all && !moves.is_empty()).then_some((None, moves));
        }
        let count = match self.task.count_line() {
            CountLine::None => None,
            CountLine::Last => Some(lines.next_back()?),
            _ => Some(lines.next()?),
        };
        Some((count, lines.map(|line| notation.read(line.as_bytes())).collect::<Option<_>>()?))
    }
}
