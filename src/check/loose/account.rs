//! How `--loose` read an output: what it skipped, and in which lines it found moves and the count.
//!
//! A template may skip a garbled move, or take a prompt's number for the count. A pass and a
//! failure both give this account, so that such a reading shows itself. It takes what the scanner
//! yields in order, and its size does not grow with the output's.

use super::quoting::{quote, quote_lines, within_line};
use super::scanner::{Find, Scanned};
use super::skipped::Skipped;
use crate::check::Task;
use crate::check::entry::{Entry, Line};
use crate::check::number::is_number;
use crate::notation::Notation;

/// Of a longer line only the end is kept, which is still far more than is quoted.
const MAX_LINE_BYTES: usize = 4096;

#[derive(Default)]
pub struct Account {
    before_moves: Vec<Entry>,
    between_moves: Places,
    after_moves: Vec<Entry>,
    /// The latest [middle](Skipped::middle) that was skipped.
    latest_skipped: Passage,
    /// The line of the latest find, up to the end of that find.
    line: Passage,
    find: Find,
    moves: u64,
}

/// A copy of a part of the output. It may be replaced at every move, so its room is used again.
#[derive(Default)]
struct Passage {
    /// The number of the line on which it begins.
    number: usize,
    text: String,
}

/// The places between two moves in which text was skipped.
#[derive(Default)]
struct Places {
    count: u64,
    first: Vec<Entry>,
    /// A garbled move adds to what stands in every place, such as a step's number. So a later place
    /// is quoted too, if it is the longest.
    longest: Vec<Entry>,
    longest_length: usize,
}

impl Account {
    /// Takes a find in which the checker found no fault.
    #[inline(always)]
    pub fn take(&mut self, Scanned { skipped, find, text, line }: &Scanned) {
        if *find == Find::Nothing {
            return;
        }
        let has_middle = skipped.has_middle();
        if has_middle {
            self.latest_skipped.replace(skipped.line_of_middle(self.line.number), skipped.middle);
        }
        if has_middle || skipped.has_lead() || skipped.has_tail() {
            if self.moves > 0 && matches!(find, Find::Move(_)) {
                self.between_moves.add(skipped, self.line.number);
            } else {
                let entries = quote(skipped, self.line.number);
                self.margin().extend(entries);
            }
        }
        if skipped.is_in_a_list {
            self.line.extend(line);
        } else {
            self.line.replace(skipped.line_of_lead(self.line.number), line);
        }

        self.find = *find;
        match find {
            Find::Move(_) => self.moves += 1,
            Find::Count { .. } => {
                let entry = Entry::Count(Line::new(self.line.number, text));
                self.margin().push(entry);
            }
            _ => {}
        }
    }

    /// Takes the first `moves` of the `task`, which were passed as whole lines with no other text.
    pub fn take_equal_moves(&mut self, moves: u64, task: &Task) {
        // The first move of a tall tower takes as long to find as the tower is tall.
        if moves == 0 {
            return;
        }
        let first = task.solution.clone().steps().next().expect("a move was passed");
        self.line.text += &task.notation.text(first);
        if moves > 1 {
            self.line.replace(self.line.number + moves as usize - 1, "");
        }
        self.find = Find::Move(first.into());
        self.moves = moves;
    }

    fn margin(&mut self) -> &mut Vec<Entry> {
        if self.moves == 0 { &mut self.before_moves } else { &mut self.after_moves }
    }

    /// Quotes what was skipped before the first move and after the last, and the first and the
    /// longest text between two moves.
    pub fn of_pass(&self) -> Vec<Entry> {
        let mut entries =
            [&self.before_moves[..], &self.between_moves.entries(), &self.after_moves].concat();
        entries.retain(|entry| !matches!(entry, Entry::Count(line) if is_number(&line.text)));
        entries
    }

    /// Quotes the latest text that was skipped, the line of the `faulty` find with its `rest`, and
    /// the line of the move before, if those have other text. A banner that passes for a move gets
    /// the next one blamed.
    pub fn of_fault(&self, faulty: &Scanned, rest: &str, notation: &Notation) -> Vec<Entry> {
        let Scanned { skipped, find, text, .. } = faulty;
        let earlier = self.line.number;
        let has_other_text = |line: &Line| !line.text.is_empty() && !notation.is_move(&line.text);

        // There is something after the moves only if the count came too soon.
        let mut entries = self.after_moves.clone();
        if entries.is_empty() && !skipped.has_middle() {
            entries = quote_lines(&self.latest_skipped.text, self.latest_skipped.number);
        }
        if matches!(self.find, Find::Move(_)) && !skipped.is_in_a_list {
            let line = Line::new(earlier, &within_line(&self.line.text, "", skipped.tail));
            entries.extend(has_other_text(&line).then_some(Entry::Move(self.moves, line)));
        }
        if skipped.has_middle() {
            entries.extend(quote_lines(skipped.middle, skipped.line_of_middle(earlier)));
        }

        let before = if skipped.is_in_a_list {
            self.line.text.clone() + skipped.middle
        } else {
            skipped.lead.to_owned()
        };
        let line = Line::new(skipped.line_of_lead(earlier), &within_line(&before, text, rest));
        entries.extend(match find {
            Find::Move(_) if has_other_text(&line) => Some(Entry::Move(self.moves + 1, line)),
            Find::Count { .. } if !is_number(&line.text) => Some(Entry::Count(line)),
            _ => None,
        });
        entries
    }
}

impl Passage {
    #[inline(always)]
    fn replace(&mut self, number: usize, text: &str) {
        self.number = number;
        self.text.clear();
        self.text += text;
    }

    #[inline(always)]
    fn extend(&mut self, text: &str) {
        if self.text.len() > MAX_LINE_BYTES {
            let earliest = self.text.len() - MAX_LINE_BYTES / 2;
            self.text.drain(..self.text.ceil_char_boundary(earliest));
        }
        self.text += text;
    }
}

impl Places {
    #[inline(always)]
    fn add(&mut self, skipped: &Skipped, earlier: usize) {
        self.count += 1;
        if skipped.rough_length() > self.longest_length && skipped.length() > self.longest_length {
            self.longest_length = skipped.length();
            let entries = if self.count == 1 { &mut self.first } else { &mut self.longest };
            *entries = quote(skipped, earlier);
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = [&self.first[..], &self.longest].concat();
        let quoted = u64::from(!self.first.is_empty()) + u64::from(!self.longest.is_empty());
        if self.count > quoted {
            entries.push(Entry::MorePlaces(self.count - quoted));
        }
        entries
    }
}
