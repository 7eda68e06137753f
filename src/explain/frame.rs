//! Slips in what a program prints around its moves, and in when it prints them.

use super::Output;
use crate::check::fault::{Fault, Kind, Shape};
use crate::notation::CountLine::{self, Last, Only};

/// How Python, JavaScript and their kin print the result of a function that has none.
const EMPTY_RESULTS: [&str; 4] = ["None", "undefined", "null", "nil"];
const PROMPT_ENDS: [char; 5] = [':', '?', '>', '：', '？'];

pub fn stops_early(fault: &Fault) -> Option<&'static str> {
    // `7 / 1 3 / 1`
    (fault.is_cut_short && !matches!(fault.kind, Kind::NoMoves))
        .then_some("a buffer was not flushed, or the program stopped early")
}

pub fn cause(failed: &Output, Fault { kind, found, made, .. }: &Fault) -> Option<&'static str> {
    let (task, place) = (&failed.task, failed.task.count_line());
    let is_move = |line: &str| task.notation.read(line.as_bytes()).is_some();
    let (is_count, is_extra) = (found.is(&task.count), matches!(kind, Kind::Extra));
    let is_judges = task.layout.count.is_none() && !task.layout.is_loose;
    Some(match kind {
        // `1 3 / 1`
        Kind::Count if is_move(&found.text) && place != Last => {
            match failed.lines().any(|line| line == task.count) {
                true => {
                    "the count comes late: it is printed last (see --count), or through another buffer, as cout beside printf"
                }
                false => "the count must come before the moves, unless --count says otherwise",
            }
        }
        // `1048575`
        Kind::Move { .. } if found.shape == Shape::End && *made == 0 && is_judges => {
            (task.puzzle.disks() == 20)
                .then_some("the test for printing moves leaves out N = 20")?
        }
        // `1 / 1 3 / 1`
        _ if is_count && (is_extra || *made == 0) => match (place, is_extra) {
            (CountLine::None, _) | (Last, false) => {
                "this is the count, which --count does not put here"
            }
            _ => "the count is printed twice",
        },
        // `1 / 1 3 / None`
        Kind::Extra if EMPTY_RESULTS.contains(&&*found.text) => {
            "the function's result is printed too"
        }
        // `2097151 / 1 3 / 1 2`
        Kind::Extra
            if place == Only
                && (is_move(&found.text) || task.notation.resembles_move(&found.text)) =>
        {
            if is_judges {
                "no moves are wanted above 20 disks"
            } else {
                "no moves are wanted with --count only"
            }
        }
        _ => return None,
    })
}

/// A prompt before the answer, on its line or the one above, or a move in another spelling.
pub fn foreign_text(failed: &Output, fault: &Fault) -> Vec<&'static str> {
    let (task, text, notation) = (&failed.task, &fault.found.text, &failed.task.notation);
    let is_move = |line: &str| notation.read(line.as_bytes()).is_some();
    let next = failed.text.lines().nth(fault.found.line).unwrap_or_default().trim_ascii();
    let wanted = match &fault.kind {
        _ if fault.made > 0 && fault.found.shape == Shape::Flood => return Vec::new(),
        Kind::Count if !is_move(text) => task.count.clone(),
        Kind::Move { allowed, .. } if !is_move(text) && !fault.is_cut_short => {
            notation.text(allowed[0])
        }
        Kind::NoMoves => String::new(),
        _ => return Vec::new(),
    };
    // `1 / 0 2`
    if fault.made == 0 && notation.fits_other_names(text) {
        return vec![
            "the pegs have other names; say which with --names, or see --format and --loose",
        ];
    }
    let is_numbers = fault.made > 0 && text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let resembles = (notation.resembles_move(text) && !is_numbers)
        || ((text.ends_with(PROMPT_ENDS) || wanted.is_empty()) && notation.resembles_move(next));
    let before =
        text.strip_suffix(&wanted).filter(|_| !resembles || is_move(next)).unwrap_or_default();
    let is_label = before.trim_end().ends_with(PROMPT_ENDS)
        || (before.ends_with(' ') && before.contains(char::is_alphabetic));
    // `N? 1 / 1 3`
    if !wanted.is_empty() && (is_label || (text.ends_with(PROMPT_ENDS) && next == wanted)) {
        return vec!["a prompt or a label is printed, which a judge takes for the answer"];
    }
    let rest = text.strip_prefix(&task.count).filter(|rest| rest.starts_with(char::is_whitespace));
    let is_crowded = rest.is_some_and(|rest| {
        !resembles || notation.read_start(rest.trim_start().as_bytes()).is_some()
    });
    let causes = [
        // `1 1 3`
        (is_crowded, "the count must stand alone on a line that ends in LF or CRLF"),
        // `1 / A to C`
        (
            resembles && !(is_crowded && task.moves > 1),
            "the moves look spelled in another way; say how with --format, --names and --loose",
        ),
    ];
    causes.into_iter().filter_map(|(holds, cause)| holds.then_some(cause)).collect()
}
