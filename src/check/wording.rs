//! Verdicts in words. The rest of `check` keeps what it finds as data.

use super::Task;
use super::entry::{Entry, Line};
use super::fault::{Fault, Flaw, Found, Kind, Shape};
use super::reader::MAX_STRETCH_MIB;
use crate::error::{Error, excerpt, quoted, shortened};
use crate::notation::{CountLine, Step};
use crate::puzzle::picture::picture;
use crate::puzzle::rule::Rule;

const END: &str = "the end of the output";
const NOT_THE_COUNT: &str = "this is not the count";
const UNFINISHED: &str = "the towers are not finished";
/// This is room for a move with the text on both sides of it.
const LINE_LENGTH: usize = 200;

pub fn right(task: &Task) -> String {
    format!("right for N = {}\n", task.puzzle.disks())
}

pub fn wrong(task: &Task, fault: &Fault) -> String {
    let (reason, expected) = match &fault.kind {
        Kind::Count => (count_reason(task, &fault.found), quoted(&task.count)),
        Kind::NoMoves { is_flood } => (no_moves_reason(*is_flood), template(task)),
        Kind::Extra if fault.is_count_due => (NOT_THE_COUNT.to_owned(), quoted(&task.count)),
        Kind::Extra => ("the output goes on after the answer".to_owned(), END.to_owned()),
        Kind::Move { flaw, allowed, .. } => {
            (move_reason(task, *flaw, fault.made + 1), expected_move(task, *flaw, allowed))
        }
    };
    let line = fault.found.line;
    let found = found(task, &fault.found);
    let account: String = fault.account.iter().map(|each| entry(each) + "\n").collect();
    format!("wrong at line {line}: {reason}\nfound:    {found}\nexpected: {expected}\n{account}")
}

/// One entry of the account of a loose reading, with no line end.
pub fn entry(entry: &Entry) -> String {
    let read_from = |Line { number, text }: &Line| {
        format!("was read from line {number}: '{}'", shortened(text, LINE_LENGTH))
    };
    match entry {
        Entry::Skipped(Line { number, text }) => {
            format!("skipped on line {number}: {}", quoted(text))
        }
        Entry::MoreLines(1) => "skipped 1 more line".to_owned(),
        Entry::MoreLines(lines) => format!("skipped {lines} more lines"),
        Entry::MorePlaces(1) => "skipped text in 1 more place between moves".to_owned(),
        Entry::MorePlaces(places) => format!("skipped text in {places} more places between moves"),
        Entry::Count(line) => format!("the count {}", read_from(line)),
        Entry::Move(number, line) => format!("move {number} {}", read_from(line)),
    }
}

/// The towers at a wrong move, if they fit in a picture.
pub fn towers(task: &Task, fault: &Fault) -> Option<String> {
    let Kind::Move { flaw, position, .. } = &fault.kind else { return None };
    let when = match flaw {
        Flaw::Unreadable => return None,
        Flaw::LastButNotAtGoal => "after",
        _ => "before",
    };
    Some(format!("{when} that move:\n{}", picture(position, &task.notation.names).ok()?))
}

pub fn ambiguous(task: &Task, fault: &Fault) -> Error {
    let line = fault.found.line;
    let template = quoted(&task.notation.template.text);
    Error(format!(
        "no verdict at line {line}: the fields of {template} touch, so a move can be read in more \
         than one way; print a space between them"
    ))
}

/// How far a right output came: up to where it was `cut`, or to its end.
pub fn progress(task: &Task, cut: Option<&Fault>) -> String {
    let Some(Fault { kind, found, made, .. }) = cut else {
        return "the whole answer".to_owned();
    };
    let moves = format!("{made} of {} moves", excerpt(&task.count));
    match (kind, task.count_line()) {
        (Kind::Move { .. }, CountLine::First) => format!("the count and {moves}"),
        _ if *made == 0 && found.text.is_empty() => "nothing".to_owned(),
        (Kind::Count, CountLine::First | CountLine::Only) if !task.layout.is_loose => {
            "part of the count".to_owned()
        }
        _ => moves,
    }
}

fn found(task: &Task, found: &Found) -> String {
    let flood = format!("over {MAX_STRETCH_MIB} MiB");
    match found.shape {
        Shape::Line | Shape::Unfinished => quoted(&found.text),
        _ if found.is_blank_flood() => format!("{flood} of blank space"),
        Shape::Flood if task.layout.is_loose => format!("{flood} of text that is ignored"),
        Shape::Flood => format!("{flood}, beginning {}", quoted(&found.text)),
        Shape::End => END.to_owned(),
    }
}

fn template(Task { notation, .. }: &Task) -> String {
    format!("{}, with pegs {}", quoted(&notation.template.text), notation.names.choices())
}

fn expected_move(task: &Task, flaw: Flaw, allowed: &[Step]) -> String {
    if flaw == Flaw::LastButNotAtGoal {
        return "a last move, which finishes the towers".to_owned();
    }
    if task.puzzle.rule != Rule::Classic {
        return "a legal move".to_owned();
    }
    let moves: Vec<_> = allowed.iter().map(|&step| quoted(&task.notation.text(step))).collect();
    moves.join(" or ")
}

fn count_reason(task: &Task, found: &Found) -> String {
    if found.shape == Shape::End {
        return "the count is missing".to_owned();
    }
    // A flood is cut at its bound, which may fall inside the count.
    let begins_the_count = !found.text.is_empty() && task.count.starts_with(&found.text);
    if found.shape == Shape::Flood && begins_the_count {
        return "too much blank space comes with the count".to_owned();
    }
    if found.text.parse::<f64>().is_err() && !found.has_tail_on(&task.count) {
        return NOT_THE_COUNT.to_owned();
    }
    // The excerpts may show no difference, so say where it is.
    if excerpt(&found.text) == excerpt(&task.count) {
        let same = found.text.bytes().zip(task.count.bytes()).take_while(|(a, b)| a == b).count();
        return format!("the count is wrong from digit {}", same + 1);
    }
    "the count is wrong".to_owned()
}

fn no_moves_reason(is_flood: bool) -> String {
    if is_flood {
        return format!("no move is found in the first {MAX_STRETCH_MIB} MiB, and no more is read");
    }
    "no move is found in the output".to_owned()
}

fn move_reason(task: &Task, flaw: Flaw, number: u64) -> String {
    let names = &task.notation.names;
    let what = match flaw {
        Flaw::LastButNotAtGoal => return format!("{UNFINISHED} after all {} moves", task.count),
        Flaw::Missing if task.puzzle.rule != Rule::Classic => format!("missing: {UNFINISHED}"),
        Flaw::Missing => "missing".to_owned(),
        Flaw::Unreadable => format!("unreadable: it does not fit {}", template(task)),
        Flaw::SpellsNoRightMove => "not the one that is due".to_owned(),
        Flaw::SamePeg(peg) => format!("from peg {} to itself", &names[peg]),
        Flaw::EmptyPeg(peg) => format!("from an empty peg: peg {} is empty", &names[peg]),
        Flaw::WrongDisk { top, peg } => {
            format!("of the wrong disk: disk {top} is on top of peg {}", &names[peg])
        }
        Flaw::OnSmaller { moved, under } => {
            format!("a larger disk on a smaller one: it puts disk {moved} on disk {under}")
        }
        Flaw::Forbidden { from, to } => {
            format!(
                "forbidden: the rule has no move from peg {} to peg {}",
                &names[from], &names[to]
            )
        }
        Flaw::Detour => "legal but not on the shortest way".to_owned(),
    };
    format!("move {number} is {what}")
}
