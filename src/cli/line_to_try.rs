//! The command to paste: the user's own, with the flags of the guessed spelling.
//!
//! It never adds `--to`, since only the user knows where the tower should go. A program that always
//! solves three disks gets the range `3..3`. The line is never the command that was typed: a guess
//! must change a flag or the sizes.

use std::ffi::OsStr;
use std::ops::RangeInclusive;

use clap::ValueEnum;

use super::arguments::{AnswerArgs, PuzzleArgs, SIZE_FIELD, Source, TestArgs};
use super::request::SEPARATORS;
use crate::explain::{Evidence, Guess, flag};
use crate::notation::{Names, Template};
use crate::solver::MAX_LISTED_DISKS;

/// The other rules take more moves than the classic one, and so come to this with fewer disks.
const MAX_LISTED_MOVES: u64 = 1 << MAX_LISTED_DISKS;
const INTRODUCTION: &str =
    "the next line judges the output as it is spelled, and does not mend the program";
const INTRODUCTION_TO_COUNT: &str =
    "the next line judges no move, only the count, and is for a judge that wants none";

/// The command that the user typed.
pub enum Asked<'a> {
    Test(&'a TestArgs),
    Check(&'a Source),
}

/// The line, with the words before it. If no whole command can be given, the flags alone are.
pub fn line_to_try(
    evidence: &Evidence,
    asked: &Asked,
    answer: &AnswerArgs,
    guess: &Guess,
) -> String {
    let old_names = &evidence.failed.task.notation.names;
    let flags = puzzle_flags(&answer.puzzle, old_names, &guess.notation.names)
        + &spelling_flags(guess, &answer.puzzle);
    let command = match asked {
        Asked::Check(source) => check_command(source, &flags),
        Asked::Test(test) => {
            sizes_to_try(evidence, test, guess).and_then(|sizes| test_command(test, sizes, &flags))
        }
    };
    let reads_standard_input = matches!(asked, Asked::Check(source) if source.disks.is_some());
    let reminder = if reads_standard_input { "; give it the same output again" } else { "" };
    let introduction = if guess.asks_for_moves() { INTRODUCTION } else { INTRODUCTION_TO_COUNT };
    match command {
        Some(command) => format!("{introduction}{reminder}\ntry: {command}\n"),
        None if flags.is_empty() => String::new(),
        None => format!("{introduction}\nflags that read it:{flags}\n"),
    }
}

/// Gives `None` if a path cannot be printed on one line.
fn check_command(source: &Source, flags: &str) -> Option<String> {
    match source.disks {
        Some(disks) => Some(format!("hanoi check {disks}{flags}")),
        None => Some(format!("hanoi check --files {}{flags}", shell_words(&source.files)?)),
    }
}

/// Gives `None` if one of the user's own words cannot be printed on one line.
fn test_command(test: &TestArgs, sizes: RangeInclusive<usize>, flags: &str) -> Option<String> {
    let mut command = match sizes.into_inner() {
        (1, last) => format!("hanoi test {last}"),
        (first, last) => format!("hanoi test {first}..{last}"),
    };
    if test.input != SIZE_FIELD {
        command += &flag("input", test.input.replace('\n', "\\n"));
    }
    command.extend(test.time_limit.map(|limit| flag("time-limit", limit)));
    command.extend(test.memory_limit.map(|limit| flag("memory-limit", limit)));
    command += &format!("{flags} -- {}", shell_words(&test.command)?);
    (!command.contains(char::is_control)).then_some(command)
}

/// The user's sizes, as far as a right program lists their moves. Gives `None` if that would leave
/// out the size that failed.
fn sizes_to_try(
    evidence: &Evidence,
    test: &TestArgs,
    guess: &Guess,
) -> Option<RangeInclusive<usize>> {
    if let Some(disks) = guess.fixed_disks() {
        return Some(disks..=disks);
    }
    if !guess.asks_for_moves() {
        return Some(test.sizes.clone());
    }
    let is_listed = |disks: &usize| {
        *disks <= MAX_LISTED_DISKS
            && (evidence.task_for)(*disks).is_some_and(|task| task.moves <= MAX_LISTED_MOVES)
    };
    let last = (evidence.failed.disks..=*test.sizes.end()).take_while(is_listed).last()?;
    Some(*test.sizes.start()..=last)
}

/// The puzzle that the user typed, with its positions put from the `old_names` into the new ones.
fn puzzle_flags(puzzle: &PuzzleArgs, old_names: &Names, new_names: &Names) -> String {
    let mut flags = String::new();
    for (name, typed) in [("from", &puzzle.from), ("to", &puzzle.to)] {
        if let Some(typed) = typed
            && let Ok(pegs) = old_names.read_pegs(typed, &SEPARATORS)
        {
            flags += &flag(name, new_names.write_pegs(&pegs));
        }
    }
    if puzzle.pegs != 3 {
        flags += &flag("pegs", puzzle.pegs);
    }
    flags.extend(puzzle.rule.and_then(|rule| choice_flag("rule", rule)));
    flags
}

fn spelling_flags(guess: &Guess, puzzle: &PuzzleArgs) -> String {
    let mut flags = String::new();
    let template = &guess.notation.template;
    if *template == Template::with_disks() {
        flags += " --disks";
    } else if *template != Template::plain() {
        flags += &flag("format", template.text.replace('\t', " "));
    }
    let names = &guess.notation.names;
    if *names != Names::numbered(puzzle.pegs) {
        flags += &flag("names", names.all().join(","));
    }
    if guess.layout.is_loose {
        flags += " --loose";
    }
    flags.extend(guess.layout.count.and_then(|place| choice_flag("count", place)));
    flags
}

fn choice_flag(name: &str, choice: impl ValueEnum) -> Option<String> {
    Some(flag(name, choice.to_possible_value()?.get_name()))
}

/// The `words` quoted for a shell. Gives `None` if one is not text, or has a control character.
fn shell_words(words: &[impl AsRef<OsStr>]) -> Option<String> {
    let mut quoted = Vec::new();
    for word in words {
        let word = word.as_ref().to_str().filter(|word| !word.contains(char::is_control))?;
        quoted.push(shell_escape::unix::escape(word.into()));
    }
    Some(quoted.join(" "))
}
