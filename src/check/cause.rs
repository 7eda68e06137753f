//! The likely cause of a fault. A wrong hint is worse than none, so each needs its own evidence.

use super::lines::Found;
use crate::puzzle::position::parse_move;
use crate::solver::MAX_LISTED_DISKS;

pub const SWAPPED_PEGS: &str = "this solves it onto peg 2: the target and the spare are swapped";
const UNFLUSHED: &str = "a buffer was not flushed, or the program stopped early";

pub fn for_count(disks: usize, found: &Found, count: &str) -> Option<&'static str> {
    let text = found.text().unwrap_or_default();
    if text == plus_one(count) {
        // A float holds 24 bits exactly, and a double 53.
        Some(match disks {
            0..=24 => "this is 2^N: the -1 is missing",
            25..=53 => "this is 2^N: a float rounded it up, or the -1 is missing",
            _ => "this is 2^N: a double rounded it up, or the -1 is missing",
        })
    } else if is_floating_point(disks, text, count) {
        Some("a floating-point number was printed; count with integers")
    } else if is_overflow(disks, text) {
        Some("a fixed-width integer overflowed; the count needs N bits")
    } else if parse_move(text).is_some() {
        Some("the count must come before the moves")
    } else if runs_on(found, count) {
        Some("the count must stand alone on a line that ends in LF or CRLF")
    } else {
        stops_early(found, count).then_some(UNFLUSHED)
    }
}

/// For the move at `index`, counting from 0.
pub fn for_move(disks: usize, index: usize, found: &Found, expected: &str) -> Option<&'static str> {
    if index == 0 && disks == MAX_LISTED_DISKS && *found == Found::End {
        Some("a buffer was not flushed, or the test for printing moves leaves out N = 20")
    } else if index == 0 && found.text().is_some_and(names_pegs_otherwise) {
        Some("pegs are numbered 1 to 3")
    } else {
        stops_early(found, expected).then_some(UNFLUSHED)
    }
}

pub fn for_extra(disks: usize, found: &Found) -> Option<&'static str> {
    let text = found.text()?;
    let is_move = parse_move(text).is_some() || names_pegs_otherwise(text);
    (disks > MAX_LISTED_DISKS && is_move).then_some("no moves are wanted above 20 disks")
}

/// No power of two ends in 0, so the count never ends in 9 and nothing carries.
fn plus_one(count: &str) -> String {
    let (head, last) = count.split_at(count.len() - 1);
    format!("{head}{}", char::from(last.as_bytes()[0] + 1))
}

fn runs_on(found: &Found, count: &str) -> bool {
    let (Found::Line(text) | Found::Unfinished(text) | Found::Flood(text)) = found else {
        return false;
    };
    text.strip_prefix(count).is_some_and(|rest| rest.starts_with(char::is_whitespace))
}

fn stops_early(found: &Found, expected: &str) -> bool {
    matches!(found, Found::Unfinished(text) if expected.starts_with(text)) || *found == Found::End
}

/// A move between pegs 0 to 2, or A to C, that cannot be read as one between 1 to 3.
fn names_pegs_otherwise(text: &str) -> bool {
    let words: Vec<&str> = text.split_ascii_whitespace().take(3).collect();
    let [from, to] = words[..] else { return false };
    let namings = [["0", "1", "2"], ["A", "B", "C"], ["a", "b", "c"]];
    from != to
        && parse_move(text).is_none()
        && namings.iter().any(|pegs| pegs.contains(&from) && pegs.contains(&to))
}

/// About the right value, as languages print a floating-point number.
fn is_floating_point(disks: usize, text: &str, count: &str) -> bool {
    // Parsed, because `exp2` would have every run of the solver load libm.
    let (Ok(value), Ok(count)) = (text.parse::<f64>(), count.parse::<f64>()) else {
        return false;
    };
    if text.bytes().all(|byte| byte.is_ascii_digit() || b"+-".contains(&byte)) {
        // JavaScript and Rust print a large double as its shortest digits, padded with zeros.
        return text == count.to_string();
    }
    // Six digits are usual, but even two are within a tenth. A float is infinite from 2^128.
    let is_near = (0.9 * count..=1.1 * (count + 1.0)).contains(&value);
    is_near || (disks >= 128 && value == f64::INFINITY)
}

/// What 2^N - 1 turns into in an integer type that cannot hold it.
fn is_overflow(disks: usize, text: &str) -> bool {
    [32, 64, 128].into_iter().filter(|&bits| disks >= bits).any(|bits: usize| {
        let unsigned_max = u128::MAX >> (128 - bits);
        let signed_max = unsigned_max / 2;
        let results = [
            // Arithmetic that wraps around.
            "-1".to_owned(),
            unsigned_max.to_string(),
            // A cast from a double that saturates, before or after the -1, or gives the minimum.
            signed_max.to_string(),
            (signed_max - 1).to_string(),
            format!("-{}", signed_max + 1),
            // A shift that takes its distance modulo the width.
            ((1u128 << (disks % bits)) - 1).to_string(),
        ];
        results.iter().any(|result| result == text)
    })
}
