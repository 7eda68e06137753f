//! The template and the names that read an output best. A template grows outwards from a seed's
//! two pegs, a token at a time, for as long as it reads no worse.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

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
    is_natural: bool,
    has_two_pegs_each: bool,
    missing_or_extra: Reverse<usize>,
    pub disks: Disks,
    /// How many sources and targets agree with ours, move by move.
    right_pegs: usize,
    moves: usize,
}

/// What `{disk}` holds, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disks {
    /// 1, 2, 3: it numbers the moves.
    Steps,
    Misnumbered,
    Absent,
    Right,
}

/// What was asked of a run, and both ends of its output. The last probe is the largest.
struct Probe<'a> {
    task: &'a Task,
    text: String,
    ours: Vec<Written>,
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
        asked.rank.disks = Disks::Right;
    }
    for by_letter in [false, true] {
        let tokens = tokens(text, by_letter);
        for seed in seeds(text, &tokens, &task.notation.names) {
            // Single letters are often just parts of a word, the same on each line or not.
            let may_be_names = seed.is_natural || !seed.names[0].contains(char::is_lowercase);
            let grown = grow(&probes, text, &tokens, &seed)
                .filter(|new| !by_letter || (new.is_varied && may_be_names));
            if rank(&grown) > rank(&best) {
                best = grown;
            }
        }
        if best.as_ref().is_some_and(|best| best.rank.has_right_moves) {
            break;
        }
    }
    best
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
        // In `12. Move`, the stop belongs to the step's number.
        let template = template.trim_start_matches(". ").trim_start_matches(": ");
        let template = template.parse().ok().filter(|_| is_printable)?;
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
        notation.names = is_varied.then(|| by_role(probes, &seen, &notation.names))?;
        seen = read(&notation);
    }
    let (runs, largest) =
        (|| probes.iter().zip(&seen), seen.last().filter(|moves| !moves.is_empty())?);
    let same_pegs = |(seen, ours): (&Written, &Written)| {
        usize::from(seen.from == ours.from) + usize::from(seen.to == ours.to)
    };
    let off = runs().map(|(probe, seen)| seen.len().min(PROBE_MOVES).abs_diff(probe.ours.len()));
    let off: usize = off.sum();
    let rank = Rank {
        has_right_moves: runs().all(|(probe, seen)| {
            let pegs =
                seen.iter().take(PROBE_MOVES).map(|&written| Written { disk: None, ..written });
            probe.task.disks_moved(pegs).len() >= probe.ours.len().min(15)
        }),
        missing_or_extra_beyond_one: Reverse(off.saturating_sub(1)),
        missing_or_extra: Reverse(off),
        is_natural,
        has_two_pegs_each: largest.iter().all(|written| written.from != written.to),
        disks: disks(largest),
        right_pegs: runs()
            .flat_map(|(probe, seen)| seen.iter().zip(&probe.ours))
            .map(same_pegs)
            .sum(),
        moves: largest.len(),
    };
    Some(Reading { notation, rank, is_varied })
}

fn disks(moves: &[Written]) -> Disks {
    let is_one = |written: &Written| written.disk == Some(1);
    let ones = moves.iter().filter(|written| is_one(written)).count();
    // The smallest disk moves first, last and most often. One of these survives a bug.
    let is_smallest =
        is_one(&moves[0]) || moves.last().is_some_and(is_one) || 2 * ones >= moves.len();
    match moves[0].disk {
        None => Disks::Absent,
        Some(1) if moves.len() == 1 => Disks::Right,
        _ if moves.windows(2).all(|pair| pair[0].disk < pair[1].disk) => Disks::Steps,
        _ if is_smallest && ones < moves.len() => Disks::Right,
        _ => Disks::Misnumbered,
    }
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
