//! How much of the answer has been read, and whether the rest of it has arrived.
//!
//! The checker may wait for more bytes although it has them all: the last line may have no newline,
//! and a loose count is known only at the end. So it tells whoever could end the output for it.

use std::cell::Cell;

use super::Task;
use super::number::last_number;
use super::settled::unsettled_bytes;
use crate::notation::CountLine;

pub struct Progress<'a> {
    pub task: &'a Task,
    made: Cell<u64>,
    has_read_count: Cell<bool>,
    listener: Option<Listener<'a>>,
}

/// Before each read, it hears whether the whole answer has arrived.
pub type Listener<'a> = &'a dyn Fn(bool);

impl<'a> Progress<'a> {
    pub fn new(task: &'a Task, listener: Option<Listener<'a>>) -> Self {
        Self { task, made: Cell::new(0), has_read_count: Cell::new(false), listener }
    }

    /// How many right moves have been read.
    pub fn made(&self) -> u64 {
        self.made.get()
    }

    pub fn add_moves(&self, moves: u64) {
        self.made.set(self.made() + moves);
    }

    pub fn add_count(&self) {
        self.has_read_count.set(true);
    }

    /// The `unread` text is all that has arrived after the latest move or count.
    pub fn tell(&self, unread: &str) {
        if let Some(listener) = self.listener {
            listener(self.is_completed_by(unread));
        }
    }

    fn is_completed_by(&self, unread: &str) -> bool {
        let task = self.task;
        let moves = if task.count_line() == CountLine::Only { 0 } else { task.moves };
        let Some(rest) = self.after_moves(moves - self.made(), unread) else { return false };
        let is_count_due = match task.count_line() {
            CountLine::None => false,
            CountLine::First if moves > 0 => false,
            _ => !self.has_read_count.get(),
        };
        !is_count_due || last_number(rest).is_some_and(|span| rest[span] == task.count)
    }

    /// What follows the last of so many `moves`, if they all stand in the `unread` text.
    fn after_moves<'t>(&self, moves: u64, unread: &'t str) -> Option<&'t str> {
        let Some(earlier_moves) = moves.checked_sub(1) else { return Some(unread) };
        // A move in the settled text would have been read.
        let settled = unread.len() - unsettled_bytes(unread.as_bytes());
        let line = (settled..).find_map(|start| unread.get(start..))?;
        let (last, span) = self.task.notation.find_all(line).nth(earlier_moves.try_into().ok()?)?;
        // The text `1 1` may be the start of a move to peg 12.
        self.task.puzzle.goal.contains(&last.to).then(|| &line[span.end..])
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufWriter, Read};

    use super::*;
    use crate::check::Layout;
    use crate::notation::{Names, Notation};
    use crate::puzzle::Puzzle;
    use crate::puzzle::rule::Rule;

    fn task(rule: Rule, disks: usize, count: CountLine, is_loose: bool) -> Task {
        let puzzle = Puzzle::new(rule, vec![0; disks], vec![rule.pegs() - 1; disks]).unwrap();
        let template = "{from} {to}".parse().unwrap();
        let notation = Notation { names: Names::numbered(rule.pegs()), template };
        Task::new(puzzle, notation, Layout { count: Some(count), is_loose })
    }

    fn answer(task: &Task) -> String {
        let mut text = BufWriter::new(Vec::new());
        let solution = task.solution.clone();
        solution
            .write_answer(&task.notation, &task.count, task.count_line(), None, &mut text)
            .unwrap();
        String::from_utf8(text.into_inner().unwrap()).unwrap()
    }

    /// An output that notes what the listener had heard when all of its bytes were gone.
    struct Stalling<'a> {
        bytes: &'a [u8],
        heard: &'a Cell<bool>,
        heard_at_end: &'a Cell<bool>,
    }

    impl Read for Stalling<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.heard_at_end.set(self.heard.get());
            self.bytes.read(&mut buffer[..5])
        }
    }

    #[track_caller]
    fn assert_whole_just_when_right(task: &Task, output: &str) {
        for end in 0..=output.len() {
            let (heard, heard_at_end) = (&Cell::new(false), &Cell::new(false));
            let start = Stalling { bytes: &output.as_bytes()[..end], heard, heard_at_end };
            let judgement = task.judge_aloud(start, Some(&|is_whole| heard.set(is_whole))).unwrap();
            assert_eq!(heard_at_end.get(), judgement.fault().is_none(), "{:?}", &output[..end]);
        }
    }

    #[test]
    fn an_answer_is_whole_as_soon_as_it_would_be_right_if_it_ended() {
        for (rule, disks) in [(Rule::Classic, 0), (Rule::Classic, 2), (Rule::Pegs(12), 3)] {
            for count in [CountLine::First, CountLine::Last, CountLine::None, CountLine::Only] {
                let strict = task(rule, disks, count, false);
                let loose = task(rule, disks, count, true);
                for line_end in ["\n", "\r\n", "\n\n"] {
                    let output = answer(&strict).replace('\n', line_end);
                    assert_whole_just_when_right(&strict, &output);
                    assert_whole_just_when_right(&loose, &format!("Disks? {output}Bye"));
                }
                assert_whole_just_when_right(&loose, &answer(&loose).replace('\n', ", "));
            }
        }
    }
}
