//! Where loose reading skipped text that may be part of the answer: a move that is garbled or in
//! a second spelling, or the right count.

use std::collections::BTreeSet;

use super::output::Output;
use crate::check::loose::scanner::{Find, scan};
use crate::notation::CountLine;

/// For each place with such text, how many moves come before it.
pub fn places(run: &Output) -> BTreeSet<usize> {
    let mut places = BTreeSet::new();
    if !run.task.layout.is_loose {
        return places;
    }
    let mut tails = Vec::new();
    let mut leads = Vec::new();
    let mut moves = 0;
    scan(&run.task, &run.text, |scanned| {
        let skipped = &scanned.skipped;
        if skipped.has_middle() && skipped.middle.trim_ascii() != run.task.count {
            places.insert(moves);
        }
        // A count on a move's line takes the rest of that line with it.
        let has_count_as_tail = skipped.is_in_a_list && matches!(scanned.find, Find::Count { .. });
        let has_count_as_lead = skipped.is_in_a_list && moves == 0;
        tails.extend((skipped.has_tail() || has_count_as_tail).then_some(moves));
        leads.extend((skipped.has_lead() || has_count_as_lead).then_some(moves));
        moves += usize::from(matches!(scanned.find, Find::Move(_)));
    });
    // What stands on the same side of every move belongs to those moves, as `Step 2:` does.
    for side in [tails, leads].into_iter().filter(|side| side.len() < moves) {
        places.extend(side.into_iter().filter(|place| (1..moves).contains(place)));
    }
    places
}

/// Whether the last move is followed by a skipped line, or by a line with the closing count.
pub fn is_at_end(run: &Output) -> bool {
    // A buffer that is lost may have begun in the middle of a move.
    let may_be_cut = run.may_fill_a_buffer() && !run.text.ends_with('\n');
    if !run.task.layout.is_loose || may_be_cut {
        return false;
    }
    let closes_with_count = run.task.count_line() == CountLine::Last;
    let mut is_at_end = false;
    scan(&run.task, &run.text, |scanned| match scanned.find {
        Find::Move(_) => is_at_end = false,
        Find::Count { .. } => is_at_end = closes_with_count && !scanned.skipped.is_in_a_list,
        _ => is_at_end |= scanned.skipped.has_middle(),
    });
    is_at_end
}

/// Whether the right count stands on the line from which a count was read, or on the skipped lines
/// just before it, as in `It took 3 moves to move 2 disks`.
pub fn has_right_count(run: &Output) -> bool {
    if !run.task.layout.is_loose {
        return false;
    }
    let holds_it = |text: &str| {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit() && c != '.');
        numbers.any(|number| number.trim_matches('.') == run.task.count)
    };
    let mut has_it = false;
    scan(&run.task, &run.text, |scanned| {
        if let Find::Count { .. } = scanned.find {
            has_it = holds_it(scanned.text) || holds_it(scanned.skipped.middle);
        }
    });
    has_it
}
