//! Lines that are moves but for a peg that does not exist.

use super::output::Output;
use super::text::{lines, words};
use crate::check::number::is_number;
use crate::notation::{Names, Notation, PegIndex};

/// These bound the search, whatever the text.
const MAX_LINES_SEARCHED: usize = 1000;
const MAX_WORDS_SEARCHED: usize = 30;
const MAX_STRAYS_TRIED: usize = 100;

/// Whether loose reading would ignore a line that holds a move but for one peg, as `go 1 4` does.
pub fn is_ignored(text: &str, notation: &Notation) -> bool {
    let first_name = &notation.names[0];
    let mut ignored = lines(text).take(MAX_LINES_SEARCHED).filter(|line| !notation.has_move(line));
    ignored.any(|line| {
        let mut words = words(line).take(MAX_WORDS_SEARCHED);
        words.any(|word| look_alike(word, first_name) && with_peg(notation, word).has_move(line))
    })
}

/// Whether the first text in `run`, beside its moves and a count, is a move with a bad peg. Such
/// text is no prompt, and no other spelling.
pub fn is_first_text(run: &Output) -> bool {
    let notation = &run.task.notation;
    let is_move = |line: &&str| notation.is_move(line);
    let is_bad = |line: &&str| is_move_but_for_a_peg(line, notation);
    let first_text = lines(run.head()).find(|line| !is_move(line) && !is_number(line));
    if !first_text.as_ref().is_some_and(is_bad) || !notation.has_move(run.head()) {
        return false;
    }
    let lines = Vec::from_iter(lines(run.head()));
    let moves = lines.iter().copied().filter(is_move).count() as u64;
    if run.is_whole() && moves < run.task.moves {
        return true;
    }
    // No move is missing, so a line such as `10 3` before the moves or after them may be a heading.
    let first = lines.iter().position(is_move).unwrap_or(0);
    let last = lines.iter().rposition(is_move).unwrap_or(0);
    lines[first..last].iter().take(MAX_LINES_SEARCHED).any(is_bad)
}

/// Whether all of `line` is a move between a peg and something else. Among numbered pegs that is
/// any integer, as in `1 -1`. Among others it is any one character, as in `A @`.
fn is_move_but_for_a_peg(line: &str, notation: &Notation) -> bool {
    let strays: Vec<_> = if is_number(&notation.names[0]) {
        let signed = line.split(|c: char| !c.is_ascii_digit() && c != '-');
        signed.chain(words(line)).filter(|word| is_number(word)).collect()
    } else {
        line.matches(|_| true).collect()
    };
    let is_stray = |peg: PegIndex| usize::from(peg) == notation.names.all().len();
    strays.into_iter().take(MAX_STRAYS_TRIED).any(|stray| {
        let written = with_peg(notation, stray).read(line.as_bytes());
        written.is_some_and(|written| is_stray(written.from) != is_stray(written.to))
    })
}

/// The same notation with one more peg, which has this `name`.
fn with_peg(notation: &Notation, name: &str) -> Notation {
    let names = Names::new([notation.names.all(), &[name.to_owned()]].concat());
    Notation { names, template: notation.template.clone() }
}

/// Whether both are numbers or neither is, and both are one character long or neither is.
fn look_alike(word: &str, name: &str) -> bool {
    let is_numeric = |text: &str| text.starts_with(char::is_numeric);
    let is_one_character = |text: &str| text.chars().count() == 1;
    is_numeric(word) == is_numeric(name) && is_one_character(word) == is_one_character(name)
}
