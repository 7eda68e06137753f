//! The template and the names that read an output best. A template grows outwards from a seed's
//! two pegs, a token at a time, for as long as it reads no worse.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::numbers::{DiskField, disk_field};
use super::plausible::{
    has_enough_moves, has_run_of_numbers, has_word_for_name, misses_every_move, names_are_labels,
    outermost_moves, repeats_numbers, skips_like_lines,
};
use super::seeds::{Seed, seeds, tokens};
use crate::check::Task;
use crate::explain::output::line_around;
use crate::explain::sample::{first_lines, last_lines};
use crate::notation::{Names, Notation, PegIndex, Written};

/// How much of an output is read to rank a template.
const PROBE_BYTES: usize = 6 * 1024;
const PROBE_MOVES: usize = 63;
/// In tokens, on each side.
const MAX_GROWTH: usize = 40;
/// Above this, no program lists its moves.
const MAX_DISKS: usize = 1000;

pub struct Reading {
    pub notation: Notation,
    pub rank: Rank,
    /// Whether some name is both left and entered, as pegs are and mere words are not.
    is_varied: bool,
}

/// The greater is the better, and earlier fields count first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// Of the pegs alone, so that a wrong disk is not a reason to leave the disks out.
    pub has_right_moves: bool,
    /// A bug may drop or repeat one move, so that one counts for less, below.
    missing_or_extra_beyond_one: Reverse<usize>,
    pub is_natural: bool,
    has_two_pegs_each: bool,
    missing_or_extra: Reverse<usize>,
    pub disks: DiskField,
    /// How many sources and targets agree with ours, move by move.
    right_pegs: usize,
    moves: usize,
}

/// What was asked of a run, and both ends of its output. The last probe is the largest.
struct Probe<'a> {
    task: &'a Task,
    text: String,
    ours: Vec<Written>,
}

impl Probe<'_> {
    fn disks_moved(&self, moves: &[Written]) -> Vec<usize> {
        let pegs = moves.iter().take(PROBE_MOVES).map(|&written| Written { disk: None, ..written });
        self.task.disks_moved(pegs)
    }

    fn is_solved_by(&self, moves: &[Written]) -> bool {
        self.disks_moved(moves).len() >= self.ours.len().min(15)
    }
}

/// `None` unless some spelling reads a move. The one that was asked for wins a tie.
pub fn best<'a>(runs: &[(&'a Task, &str)]) -> Option<Reading> {
    let probe = |&(task, text): &(&'a Task, &str)| {
        let (head, tail) = (first_lines(text, PROBE_BYTES), last_lines(text, PROBE_BYTES / 8));
        let text =
            if text.len() > 2 * PROBE_BYTES { format!("{head}\n{tail}") } else { text.to_owned() };
        let ours = task.solution.clone().steps().take(PROBE_MOVES).map(Written::from).collect();
        Probe { task, text, ours }
    };
    let task = runs.last().filter(|(task, _)| task.puzzle.disks() <= MAX_DISKS)?.0;
    let probes: Vec<_> = runs.iter().map(probe).collect();
    let (text, mut best) = (&probes.last()?.text, read(&probes, task.notation.clone(), true));
    // A template that was typed says whether the disks count.
    if let Some(asked) = &mut best
        && (task.layout.is_loose || task.notation.shows_disk())
    {
        asked.rank.disks = DiskField::Disk;
    }
    let whole_text = runs.last()?.1;
    let is_believable = |reading: &Reading| {
        reads_moves(&probes, text, reading)
            && (reading.rank.has_right_moves
                || has_enough_moves(task, whole_text, &reading.notation))
    };
    best = best.filter(is_believable);
    for by_letter in [false, true] {
        let tokens = tokens(text, by_letter);
        for seed in seeds(text, &tokens, &task.notation.names) {
            // Single letters are often just parts of a word, the same on each line or not.
            let may_be_names = seed.is_natural || !seed.names[0].contains(char::is_lowercase);
            let grown = grow(&probes, text, &tokens, &seed)
                .filter(|new| !by_letter || (new.is_varied && may_be_names))
                .filter(|new| new.notation.shows_disk() || !task.notation.shows_disk())
                .filter(|new| new.rank.has_right_moves || !seed.splits_a_word(text));
            if rank(&grown) > rank(&best) && grown.as_ref().is_some_and(is_believable) {
                best = grown;
            }
        }
        if best.as_ref().is_some_and(|best| best.rank.has_right_moves) {
            break;
        }
    }
    best
}

/// `text` is that of the largest probe.
fn reads_moves(probes: &[Probe], text: &str, Reading { notation, rank, .. }: &Reading) -> bool {
    let has_other_pegs_right =
        |probe: &Probe| probe.is_solved_by(&outermost_moves(&probe.text, notation));
    let is_misread = || {
        rank.disks < DiskField::Absent
            || (!rank.is_natural && has_word_for_name(text, notation))
            || names_are_labels(text, notation)
            || repeats_numbers(text, notation)
            || has_run_of_numbers(text, notation)
            || skips_like_lines(text, notation)
            || probes.iter().any(|probe| misses_every_move(probe.task, &probe.text, notation))
            || probes.iter().all(has_other_pegs_right)
    };
    rank.has_right_moves || !is_misread()
}

/// Tries each token between, before and after the seed's pegs, as text and as `{disk}`.
fn grow(probes: &[Probe], text: &str, tokens: &[Range<usize>], seed: &Seed) -> Option<Reading> {
    let [from, to] = seed.pair.clone();
    let attempt = |span: &Range<usize>, disk: Option<&Range<usize>>| {
        let mut fields = vec![(&from, "{from}"), (&to, "{to}")];
        fields.extend(disk.map(|disk| (disk, "{disk}")));
        fields.sort_by_key(|(field, _)| Reverse(field.start));
        let mut template = text[span.clone()].replace('\t', " ");
        for (field, name) in fields {
            template.replace_range(field.start - span.start..field.end - span.start, name);
        }
        // What is not printable could not be pasted.
        let is_printable = !template.escape_debug().to_string().contains("\\u{");
        // A number in the template would pass the moves that have it, and hide the others.
        let has_number = template.contains(char::is_numeric);
        // In `12. Move`, the stop belongs to the step's number.
        let template = template.trim_start_matches(". ").trim_start_matches(": ");
        let template = template.parse().ok().filter(|_| is_printable && !has_number)?;
        read(probes, Notation { names: seed.names.clone(), template }, seed.is_natural)
    };
    let (mut span, mut disk) = (from.start..to.end, None);
    let mut best = attempt(&span, None);
    // In a list, a template that took in a comma would lose the last move, which may be the bug.
    let line = line_around(text, from.start);
    let fewest = |best: &Option<Reading>| match best {
        Some(best) if best.notation.find_all(line).nth(2).is_some() => best.rank.moves,
        _ => 0,
    };
    let inside = tokens.iter().filter(|token| token.start >= from.end && token.end <= to.start);
    let before = tokens.iter().rev().filter(|token| token.end <= from.start).take(MAX_GROWTH);
    let after = tokens.iter().filter(|token| token.end > to.end).take(MAX_GROWTH);
    // A third peg, as in `A to C using B`, changes from move to move as a number does.
    let is_no_peg = |token: &&Range<usize>| {
        let word = &text[(*token).clone()];
        word.contains(char::is_numeric) || !seed.names.all().iter().any(|name| name == word)
    };
    let before = before.take_while(is_no_peg);
    let after = after.take_while(is_no_peg);
    for side in [Vec::from_iter(inside), before.collect(), after.collect()] {
        for token in side {
            let wider = span.start.min(token.start)..span.end.max(token.end);
            let is_number = disk.is_none() && text[token.clone()].parse::<usize>().is_ok();
            let options = [disk].into_iter().chain(is_number.then_some(Some(token)));
            let keeps_all = |new: &Reading| new.rank.moves >= fewest(&best);
            let readings = options.map(|disk| (attempt(&wider, disk).filter(keeps_all), disk));
            match readings.max_by_key(|(reading, _)| rank(reading)) {
                Some((new, field)) if rank(&new) >= rank(&best) => {
                    (best, span, disk) = (new, wider, field)
                }
                _ if wider != span => break,
                _ => {}
            }
        }
    }
    best
}

fn rank(reading: &Option<Reading>) -> Option<Rank> {
    reading.as_ref().map(|reading| reading.rank)
}

/// Ranks a notation, once names with no natural order have been put in order.
fn read(probes: &[Probe], mut notation: Notation, is_natural: bool) -> Option<Reading> {
    let read = |notation: &Notation| -> Vec<Vec<Written>> {
        probes
            .iter()
            .map(|probe| notation.find_all(&probe.text).map(|found| found.0).collect())
            .collect()
    };
    let mut seen = read(&notation);
    let moves = &seen.last()?[..seen.last()?.len().min(PROBE_MOVES)];
    let is_varied = moves.iter().any(|one| moves.iter().any(|other| other.to == one.from));
    if !is_natural {
        notation.names = is_varied.then(|| in_order(probes, &seen, &notation.names))?;
        seen = read(&notation);
    }
    let (runs, largest) =
        (|| probes.iter().zip(&seen), seen.last().filter(|moves| !moves.is_empty())?);
    let same_pegs = |(seen, ours): (&Written, &Written)| {
        usize::from(seen.from == ours.from) + usize::from(seen.to == ours.to)
    };
    let distance = |due: fn(usize) -> usize| -> usize {
        runs()
            .map(|(probe, seen)| {
                seen.len().min(PROBE_MOVES).abs_diff(due(probe.ours.len()).min(PROBE_MOVES))
            })
            .sum()
    };
    // Among several matches, some one is always right for a lone move.
    let is_chance = probes.last()?.ours.len() == 1 && largest.len() > 1;
    let has_right_moves = !is_chance && runs().all(|(probe, seen)| probe.is_solved_by(seen));
    // A base case that is one level too deep makes the moves of one disk more.
    let off = match has_right_moves {
        true => distance(|ours| ours),
        false => distance(|ours| ours).min(distance(|ours| 2 * ours + 1)).min(2),
    };
    let (task, first_moves) = (probes.last()?.task, &largest[..largest.len().min(PROBE_MOVES)]);
    let moved = has_right_moves.then(|| probes[probes.len() - 1].disks_moved(largest));
    let disks = match disk_field(task, &notation.names, first_moves, moved.as_deref()) {
        // The user asked to have the disks judged, however they are numbered.
        DiskField::OtherNumbering if task.notation.shows_disk() => DiskField::Disk,
        field => field,
    };
    let rank = Rank {
        has_right_moves,
        missing_or_extra_beyond_one: Reverse(off.saturating_sub(1)),
        missing_or_extra: Reverse(off),
        is_natural,
        has_two_pegs_each: largest.iter().all(|written| written.from != written.to),
        disks,
        right_pegs: runs()
            .flat_map(|(probe, seen)| seen.iter().zip(&probe.ours))
            .map(same_pegs)
            .sum(),
        moves: largest.len(),
    };
    Some(Reading { notation, rank, is_varied })
}

/// If the moves are right when read backwards, as in `to B from A`, that gives the names' order.
/// The template stays as it is, so that the checker says that they are printed the wrong way round.
fn in_order(probes: &[Probe], seen: &[Vec<Written>], names: &Names) -> Names {
    let solves = |order: &Names, seen: &[Vec<Written>]| {
        let peg = |name: PegIndex| {
            order.all().iter().position(|other| *other == names[name]).unwrap_or(0) as PegIndex
        };
        let renamed = |written: &Written| Written {
            disk: None,
            from: peg(written.from),
            to: peg(written.to),
        };
        probes
            .iter()
            .zip(seen)
            .all(|(probe, seen)| probe.is_solved_by(&Vec::from_iter(seen.iter().map(renamed))))
    };
    let forwards = by_role(probes, seen, names);
    if solves(&forwards, seen) {
        return forwards;
    }
    let turn = |written: &Written| Written { from: written.to, to: written.from, ..*written };
    let turned: Vec<Vec<_>> = seen.iter().map(|seen| seen.iter().map(turn).collect()).collect();
    let backwards = by_role(probes, &turned, names);
    if solves(&backwards, &turned) { backwards } else { forwards }
}

/// Gives each name the peg that it most often stands for.
fn by_role(probes: &[Probe], seen: &[Vec<Written>], names: &Names) -> Names {
    let pegs = 0..names.all().len() as PegIndex;
    let mut votes: BTreeMap<_, _> =
        pegs.clone().flat_map(|name| pegs.clone().map(move |peg| ((name, peg), 0))).collect();
    let mut vote = |name, peg, weight| *votes.entry((name, peg)).or_default() += weight;
    for (probe, seen) in probes.iter().zip(seen) {
        // A lone move shows the target, even where larger sizes miss it.
        for (seen, ours) in seen.iter().zip(&probe.ours) {
            vote(seen.from, ours.from, 1000 / probe.ours.len());
            vote(seen.to, ours.to, 1000 / probe.ours.len());
        }
        // With more pegs, another route agrees with ours only at its ends.
        if let (4.., Some((from, to)), Some(last)) =
            (pegs.end, probe.task.puzzle.tower(), seen.last())
        {
            vote(seen[0].from, from, 1000);
            vote(last.to, to, 1000);
        }
    }
    let (mut votes, mut order) = (Vec::from_iter(votes), vec![String::new(); pegs.len()]);
    votes.sort_by_key(|&(_, votes)| Reverse(votes));
    for ((name, peg), _) in votes {
        if order[usize::from(peg)].is_empty() && !order.iter().any(|taken| *taken == names[name]) {
            order[usize::from(peg)] = names[name].to_owned();
        }
    }
    Names::new(order)
}
