//! The note by which a pass under `--loose` says what it checked, and what it did not.

use super::entry::Entry;
use super::{Task, wording};
use crate::error::excerpt;
use crate::notation::CountLine;

/// A strict pass has read everything, and gets none.
pub fn note(task: &Task, account: &[Entry]) -> Option<String> {
    if !task.layout.is_loose {
        return None;
    }
    let has_moves = task.count_line() != CountLine::Only && task.moves > 0;
    let mut note = format!("note: for N = {}, ", task.puzzle.disks());
    if has_moves {
        note += &format!("{}, and ", journey(task));
    }
    note += match task.count_line() {
        CountLine::None => "only the moves were checked\n",
        CountLine::Only => "only the count was checked\n",
        CountLine::First | CountLine::Last => "only the moves and the count were checked\n",
    };
    if task.count_line() == CountLine::None {
        let count = excerpt(&task.count);
        note += &format!("  the count was not checked: if you print one, it should be {count}\n");
    }
    if has_moves && !task.notation.shows_disk() {
        note += "  the disks' numbers were not checked\n";
    }
    note.extend(account.iter().map(|entry| format!("  {}\n", wording::entry(entry))));
    Some(note)
}

fn journey(task: &Task) -> String {
    let names = &task.notation.names;
    if let Some((from, to)) = task.puzzle.tower() {
        return format!(
            "the tower went from peg {} to peg {}",
            excerpt(&names[from]),
            excerpt(&names[to])
        );
    }
    let start = names.write_pegs(&task.puzzle.start);
    let goal = names.write_pegs(&task.puzzle.goal);
    format!("the disks went from {} to {}", excerpt(&start), excerpt(&goal))
}
