//! The likely causes of a fault. A false one is worse than none, so each needs its own evidence,
//! and where two slips give the same output, both are named.

use std::io::{self, Read};

use super::fault::{Fault, Flaw, Found, Kind, Shape};
use super::reader::Reader;
use super::recursion::{MAX_COMPARED_DISKS, Slip};
use super::{Layout, Task, arithmetic};
use crate::notation::{CountLine, PegIndex};
use crate::solver::MAX_LISTED_DISKS;

/// How Python, JavaScript and their kin print the result of a function that has none.
const EMPTY_RESULTS: [&str; 4] = ["None", "undefined", "null", "nil"];
const PROMPT_ENDS: [char; 5] = [':', '?', '>', '：', '？'];

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    PowerOfTwo,
    HalfPower,
    Xor,
    FloatingPoint,
    Saturated,
    Overflow,
    EarlyCounter,
    Prompt,
    CountNotAlone,
    CountNotFirst,
    CountLate,
    CountTwice,
    CountUnwanted,
    Unflushed,
    LeavesOutTwenty,
    MovesUnwanted,
    ResultPrinted,
    OtherNames,
    OtherSpelling,
    /// This rests on the whole output, its end included.
    Recursion(Slip),
}

pub(super) fn investigate(
    task: &Task,
    fault: &Fault,
    reader: &mut Reader<impl Read>,
) -> io::Result<Vec<Cause>> {
    let mut evidence = Evidence { task, fault, reader, seen: vec![fault.found.clone()] };
    let mut causes = evidence.slips()?;
    if causes.is_empty() {
        causes = match fault.kind {
            Kind::Count => evidence.for_count()?,
            Kind::Move { flaw, .. } => evidence.for_move(flaw)?.into_iter().collect(),
            Kind::Extra => evidence.for_extra().into_iter().collect(),
        };
    }
    if fault.is_cut_short && !matches!(fault.kind, Kind::Move { flaw: Flaw::NoneFound, .. }) {
        causes.insert(0, Cause::Unflushed);
    }
    Ok(causes)
}

struct Evidence<'a, 'r, R> {
    task: &'a Task,
    fault: &'a Fault,
    reader: &'a mut Reader<'r, R>,
    /// The fault's own line, and those after it that have been asked for.
    seen: Vec<Found>,
}

impl<R: Read> Evidence<'_, '_, R> {
    fn ahead(&mut self, lines: usize) -> io::Result<&Found> {
        while self.seen.len() <= lines {
            self.seen.push(self.reader.next_found()?);
        }
        Ok(&self.seen[lines])
    }

    fn slips(&mut self) -> io::Result<Vec<Cause>> {
        let (task, made) = (self.task, self.fault.made);
        let disks = task.puzzle.disks();
        let mut causes = Vec::new();
        let Some(pegs) = task.textbook_pegs().filter(|_| disks <= MAX_COMPARED_DISKS) else {
            return Ok(causes);
        };
        for slip in Slip::all(disks) {
            let moves = slip.moves(disks, pegs);
            let right =
                task.solution.clone().steps().take(made as usize).map(|step| (step.from, step.to));
            if right.eq(moves.iter().copied().take(made as usize)) && self.is_rest_of(&moves)? {
                causes.push(Cause::Recursion(slip));
            }
        }
        Ok(causes)
    }

    /// Whether the output, from its fault to its end, is that of a program that makes `moves`.
    fn is_rest_of(&mut self, moves: &[(PegIndex, PegIndex)]) -> io::Result<bool> {
        // A program that counts its moves prints their number, and any other the right one.
        let (task, own_count) = (self.task, moves.len().to_string());
        let mut at = match (&self.fault.kind, task.count_line()) {
            (Kind::Count, CountLine::First) if self.fault.found.is(&own_count) => 1,
            (Kind::Move { flaw, .. }, _) if *flaw != Flaw::NoneFound => 0,
            _ => return Ok(false),
        };
        for &pegs in &moves[self.fault.made as usize..] {
            if self.ahead(at)?.written.map(|written| (written.from, written.to)) != Some(pegs) {
                return Ok(false);
            }
            at += 1;
        }
        if task.count_line() == CountLine::Last {
            let count = self.ahead(at)?;
            if !count.is(&own_count) && !count.is(&task.count) {
                return Ok(false);
            }
            at += 1;
        }
        // Loose reading may have ignored moves that are spelled in a second way.
        let end = self.ahead(at)?;
        Ok(end.shape == Shape::End && !task.notation.resembles_move(&end.text))
    }

    fn for_count(&mut self) -> io::Result<Vec<Cause>> {
        let (task, found) = (self.task, &self.fault.found);
        let comes_first = task.count_line() != CountLine::Last;
        let mut causes = arithmetic::causes(task, &found.text);
        if found.is("0") && comes_first && self.ahead(1)?.written.is_some() {
            causes.insert(0, Cause::EarlyCounter);
        }
        if !causes.is_empty() {
            return Ok(causes);
        }
        if found.written.is_some() {
            return Ok(if comes_first { vec![self.late_count()?] } else { Vec::new() });
        }
        let rest = found.text.strip_prefix(&task.count).unwrap_or_default();
        if rest.starts_with(char::is_whitespace)
            && (task.notation.read_start(rest.trim_start().as_bytes()).is_some()
                || !task.notation.resembles_move(&found.text))
        {
            causes.push(Cause::CountNotAlone);
            // For one disk, `1 1 3` is also a move with its disk.
            if task.puzzle.disks() > 1 {
                return Ok(causes);
            }
        }
        causes.extend(self.foreign_text(&task.count)?);
        Ok(causes)
    }

    /// Reads past the moves, but not past those of a program that never ends.
    fn late_count(&mut self) -> io::Result<Cause> {
        let task = self.task;
        let most = if task.count_line() == CountLine::Only { 0 } else { task.moves };
        for _ in 0..most.min(1 << MAX_LISTED_DISKS) {
            if self.reader.advance()?.is_none() {
                break;
            }
        }
        let is_count = self.reader.found().is(&task.count);
        Ok(if is_count { Cause::CountLate } else { Cause::CountNotFirst })
    }

    fn for_move(&mut self, flaw: Flaw) -> io::Result<Option<Cause>> {
        let (task, found) = (self.task, &self.fault.found);
        let is_first = self.fault.made == 0;
        if found.shape == Shape::End {
            let is_edge = task.layout == Layout::Judges && task.puzzle.disks() == MAX_LISTED_DISKS;
            return Ok((is_first && is_edge).then_some(Cause::LeavesOutTwenty));
        }
        if found.shape == Shape::Flood && !is_first {
            return Ok(None);
        }
        if found.written.is_some() || (self.fault.is_cut_short && flaw != Flaw::NoneFound) {
            return Ok(None);
        }
        if !is_first || flaw == Flaw::NoneFound {
            // Among moves that were read, other numbers are a slip of arithmetic.
            let is_numbers = found.text.chars().all(|c| c.is_ascii_digit() || c == ' ');
            let resembles = (is_first || !is_numbers) && task.notation.resembles_move(&found.text);
            return Ok(resembles.then_some(Cause::OtherSpelling));
        }
        if found.is(&task.count) {
            return Ok(Some(self.stray_count(task.count_line() == CountLine::First)));
        }
        if task.notation.fits_other_names(&found.text) {
            return Ok(Some(Cause::OtherNames));
        }
        let first = task.solution.clone().steps().next().map(|step| task.notation.text(step));
        self.foreign_text(&first.unwrap_or_default())
    }

    fn for_extra(&self) -> Option<Cause> {
        let (task, found) = (self.task, &self.fault.found);
        let is_move = found.written.is_some() || task.notation.resembles_move(&found.text);
        if found.is(&task.count) {
            Some(self.stray_count(task.count_line() != CountLine::None))
        } else if EMPTY_RESULTS.iter().any(|result| found.is(result)) {
            Some(Cause::ResultPrinted)
        } else {
            (is_move && task.count_line() == CountLine::Only).then_some(Cause::MovesUnwanted)
        }
    }

    fn stray_count(&self, was_read: bool) -> Cause {
        if was_read { Cause::CountTwice } else { Cause::CountUnwanted }
    }

    /// A prompt before `wanted`, on its line or the one above, or a move in another spelling.
    fn foreign_text(&mut self, wanted: &str) -> io::Result<Option<Cause>> {
        let (notation, found) = (&self.task.notation, &self.fault.found);
        if found.shape == Shape::Flood {
            return Ok(notation.resembles_move(&found.text).then_some(Cause::OtherSpelling));
        }
        let is_prompt = |text: &str| text.trim_end().ends_with(PROMPT_ENDS);
        let mut resembles = notation.resembles_move(&found.text);
        // A sentence may end like the count, so only a move after it shows that it was a prompt.
        if let Some(before) = found.text.strip_suffix(wanted)
            && (is_prompt(before)
                || (before.ends_with(' ') && before.contains(char::is_alphabetic)))
            && (!resembles || self.ahead(1)?.written.is_some())
        {
            return Ok(Some(Cause::Prompt));
        }
        if is_prompt(&found.text) {
            let next = self.ahead(1)?;
            if next.is(wanted) {
                return Ok(Some(Cause::Prompt));
            }
            resembles = notation.resembles_move(&next.text);
        }
        Ok(resembles.then_some(Cause::OtherSpelling))
    }
}
