//! What follows a wrong answer's fault: its causes, the towers, and a command to try.

use std::borrow::Borrow;
use std::ffi::OsStr;
use std::ops::RangeInclusive;

use super::arguments::{AnswerArgs, SIZE_FIELD, Source, TestArgs};
use super::request::SEPARATORS;
use crate::check::wording;
use crate::explain::{Evidence, Explanation, Guess};
use crate::notation::{Names, Template};
use crate::solver::MAX_LISTED_DISKS;

/// The other rules take more moves than the classic one, and so reach this with fewer disks.
const MAX_LISTED_MOVES: u64 = 1 << MAX_LISTED_DISKS;

pub enum Asked<'a> {
    Test(&'a TestArgs),
    Check(&'a Source),
}

pub fn advice(evidence: &Evidence, asked: &Asked, answer: &AnswerArgs) -> String {
    let (Explanation { causes, guess }, failed) = (evidence.explain(), &evidence.failed);
    let mut text = likely(&causes);
    if causes.is_empty() && failed.is_unreadable() {
        text += &pointer(answer);
    }
    text.extend(failed.fault.as_ref().and_then(|fault| wording::towers(&failed.task, fault)));
    if let Some(guess) = guess {
        let flags = flags(answer, &failed.task.notation.names, &guess);
        text += &match command(evidence, asked, &flags, &guess) {
            Some(command) => format!("{}\ntry: {command}\n", introduction(asked)),
            None if flags.is_empty() => String::new(),
            None => format!("flags that read it:{flags}\n"),
        };
    }
    text
}

pub fn likely(causes: &[impl Borrow<str>]) -> String {
    if causes.is_empty() {
        String::new()
    } else {
        format!("likely cause: {}\n", causes.join("; or "))
    }
}

fn pointer(answer: &AnswerArgs) -> String {
    let flags = [
        ("--format", answer.spelling.format.is_some()),
        ("--names", answer.puzzle.names.is_some()),
        ("--loose", answer.loose),
    ];
    let unused: Vec<_> =
        flags.into_iter().filter(|(_, is_given)| !is_given).map(|flag| flag.0).collect();
    if unused.is_empty() {
        String::new()
    } else {
        format!("for moves in another spelling, see {}\n", unused.join(", "))
    }
}

fn introduction(asked: &Asked) -> String {
    let what = "the next line judges the output as it is spelled, and does not mend the program";
    match asked {
        Asked::Check(Source { disks: Some(_), .. }) => {
            format!("{what}; give it the same output again")
        }
        _ => what.to_owned(),
    }
}

/// `None` if no size can be tried, or if one of the user's own words cannot be printed on one line.
fn command(evidence: &Evidence, asked: &Asked, flags: &str, guess: &Guess) -> Option<String> {
    match asked {
        Asked::Check(Source { disks: Some(disks), .. }) => {
            Some(format!("hanoi check {disks}{flags}"))
        }
        Asked::Check(source) => {
            Some(format!("hanoi check --files {}{flags}", words(&source.files)?))
        }
        Asked::Test(test) => {
            let (first, last) = sizes_to_try(evidence, test, guess)?.into_inner();
            let sizes = if first == 1 { last.to_string() } else { format!("{first}..{last}") };
            let own =
                flag("input", (test.input != SIZE_FIELD).then(|| test.input.replace('\n', "\\n")))
                    + &flag("time-limit", test.time_limit)
                    + &flag("memory-limit", test.memory_limit);
            let command = format!("hanoi test {sizes}{own}{flags} -- {}", words(&test.command)?);
            (!command.contains(char::is_control)).then_some(command)
        }
    }
}

/// The user's sizes, as far as a right program lists their moves. `None` if that would leave out the
/// size that failed.
fn sizes_to_try(
    evidence: &Evidence,
    test: &TestArgs,
    guess: &Guess,
) -> Option<RangeInclusive<usize>> {
    if let Some(disks) = guess.fixed_disks {
        return Some(disks..=disks);
    }
    if !guess.asks_for_moves() {
        return Some(test.sizes.clone());
    }
    let is_listed = |disks: &usize| {
        *disks <= MAX_LISTED_DISKS
            && (evidence.task_for)(*disks).is_some_and(|task| task.moves <= MAX_LISTED_MOVES)
    };
    let failed_size = evidence.failed.task.puzzle.disks();
    let last = (failed_size..=*test.sizes.end()).take_while(is_listed).last()?;
    Some(*test.sizes.start()..=last)
}

/// The user's puzzle, and the guessed spelling.
fn flags(
    AnswerArgs { puzzle, .. }: &AnswerArgs,
    old_names: &Names,
    Guess { notation, layout, .. }: &Guess,
) -> String {
    let (names, template) = (&notation.names, &notation.template);
    let renamed = |position: &Option<String>| {
        Some(names.write_pegs(&old_names.read_pegs(position.as_ref()?, &SEPARATORS).ok()?))
    };
    let is_standard = |with_disks| *template == Template::standard(with_disks);
    [
        flag("from", renamed(&puzzle.from)),
        flag("to", renamed(&puzzle.to)),
        flag("pegs", (puzzle.pegs != 3).then_some(puzzle.pegs)),
        flag("rule", puzzle.rule.and_then(value_name)),
        flag(
            "format",
            (!is_standard(false) && !is_standard(true)).then(|| template.text.replace('\t', " ")),
        ),
        if is_standard(true) { " --disks" } else { "" }.to_owned(),
        flag("names", (*names != Names::numbered(puzzle.pegs)).then(|| names.all().join(","))),
        if layout.is_loose { " --loose" } else { "" }.to_owned(),
        flag("count", layout.count.and_then(value_name)),
    ]
    .concat()
}

fn flag(name: &str, value: Option<impl ToString>) -> String {
    let Some(value) = value.map(|value| value.to_string()) else { return String::new() };
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{name}{joint}{}", shell_escape::unix::escape(value.into()))
}

fn value_name(value: impl clap::ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().to_owned())
}

fn words(words: &[impl AsRef<OsStr>]) -> Option<String> {
    let quoted = words.iter().map(|word| {
        let word = word.as_ref().to_str().filter(|word| !word.contains(char::is_control))?;
        Some(shell_escape::unix::escape(word.into()))
    });
    Some(quoted.collect::<Option<Vec<_>>>()?.join(" "))
}
