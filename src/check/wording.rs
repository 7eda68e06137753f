//! Faults and causes in words. Nothing else in `check` has any.

use super::cause::Cause;
use super::fault::{Fault, Flaw, Found, Kind, Shape};
use super::reader::MAX_STRETCH_MIB;
use super::recursion::{Call, Slip};
use super::{Layout, Task};
use crate::error::{excerpt, quoted};
use crate::notation::{CountLine, Step};
use crate::puzzle::picture::picture;
use crate::puzzle::rule::Rule;

const END: &str = "the end of the output";
const UNFINISHED: &str = "the towers are not finished";
const ROLES: [&str; 3] = ["the source", "the target", "the spare"];

pub fn right(task: &Task) -> String {
    format!("right for N = {}\n", task.puzzle.disks())
}

/// The fault itself, which needs no more reading.
pub fn wrong(task: &Task, fault: &Fault) -> String {
    let (reason, expected) = match &fault.kind {
        Kind::Count => (count_reason(task, &fault.found), quoted(&task.count)),
        Kind::Extra => ("the output goes on after the answer".to_owned(), END.to_owned()),
        Kind::Move { flaw, allowed, .. } => {
            (move_reason(task, *flaw, fault.made + 1), expected_move(task, *flaw, allowed))
        }
    };
    let (line, found) = (fault.found.line, found(task, &fault.found));
    format!("wrong at line {line}: {reason}\nfound:    {found}\nexpected: {expected}\n")
}

/// What follows [`wrong`]: the causes, and the towers if they fit in a picture.
pub fn explanation(task: &Task, fault: &Fault, causes: &[Cause]) -> String {
    let mut text = String::new();
    if !causes.is_empty() {
        let causes: Vec<_> = causes.iter().map(|&each| cause(task, each)).collect();
        text += &format!("likely cause: {}\n", causes.join("; or "));
    }
    if let Kind::Move { flaw, position, .. } = &fault.kind
        && !matches!(flaw, Flaw::Unreadable | Flaw::NoneFound)
        && let Ok(picture) = picture(position, &task.notation.names)
    {
        let when = if *flaw == Flaw::GoalNotReached { "after" } else { "before" };
        text += &format!("{when} that move:\n{picture}");
    }
    text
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
        (Kind::Count, CountLine::First | CountLine::Only) => "part of the count".to_owned(),
        _ => moves,
    }
}

fn found(task: &Task, found: &Found) -> String {
    let flood = format!("over {MAX_STRETCH_MIB} MiB");
    match found.shape {
        Shape::Line | Shape::Unfinished => quoted(&found.text),
        Shape::Flood if found.text.is_empty() => format!("{flood} of blank space"),
        Shape::Flood if task.layout == Layout::Loose => format!("{flood} of text with no move"),
        Shape::Flood => format!("{flood}, beginning {}", quoted(&found.text)),
        Shape::End => END.to_owned(),
    }
}

fn expected_move(task: &Task, flaw: Flaw, allowed: &[Step]) -> String {
    if flaw == Flaw::GoalNotReached {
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
    // The excerpts may show no difference, so say where it is.
    if excerpt(&found.text) == excerpt(&task.count) {
        let same = found.text.bytes().zip(task.count.bytes()).take_while(|(a, b)| a == b).count();
        return format!("the count is wrong from digit {}", same + 1);
    }
    "the count is wrong".to_owned()
}

fn move_reason(task: &Task, flaw: Flaw, number: u64) -> String {
    let names = &task.notation.names;
    let what = match flaw {
        Flaw::NoneFound => return "no move is found in the output".to_owned(),
        Flaw::GoalNotReached => return format!("{UNFINISHED} after all {} moves", task.count),
        Flaw::Missing if task.puzzle.rule != Rule::Classic => format!("missing: {UNFINISHED}"),
        Flaw::Missing => "missing".to_owned(),
        Flaw::Unreadable => {
            format!("unreadable: a move is two different pegs, each {}", names.choices())
        }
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

fn cause(task: &Task, cause: Cause) -> String {
    let names = &task.notation.names;
    let text = match cause {
        // A float holds 24 bits exactly, and a double 53.
        Cause::PowerOfTwo => match task.puzzle.disks() {
            0..=24 => "this is 2^N: the -1 is missing",
            25..=53 => "this is 2^N: a float rounded it up, or the -1 is missing",
            _ => "this is 2^N: a double rounded it up, or the -1 is missing",
        },
        Cause::HalfPower => "this is 2^(N-1): the -1 belongs after the power, not in the exponent",
        Cause::Xor => "^ is XOR, not a power",
        Cause::FloatingPoint => "a floating-point number was printed; count with integers",
        Cause::Saturated => "2^N overflowed a fixed-width integer: a cast saturated before the -1",
        Cause::Overflow => "a fixed-width integer overflowed; the count needs N bits",
        Cause::EarlyCounter => "a counter is printed before the recursion has run",
        Cause::Prompt => "a prompt or a label is printed, which a judge takes for the answer",
        Cause::CountNotAlone => "the count must stand alone on a line that ends in LF or CRLF",
        Cause::CountNotFirst => {
            "the count must come before the moves, unless --count says otherwise"
        }
        Cause::CountLate => {
            "the count comes late: it is printed last (see --count), or through another buffer, \
             as cout beside printf"
        }
        Cause::CountTwice => "the count is printed twice",
        Cause::CountUnwanted => "this is the count, which --count does not put here",
        Cause::Unflushed => "a buffer was not flushed, or the program stopped early",
        Cause::LeavesOutTwenty => "the test for printing moves leaves out N = 20",
        Cause::MovesUnwanted if task.layout == Layout::Count(CountLine::Only) => {
            "no moves are wanted with --count only"
        }
        Cause::MovesUnwanted => "no moves are wanted above 20 disks",
        Cause::ResultPrinted => "the function's result is printed too",
        Cause::OtherNames => &format!(
            "pegs are {}; for another spelling, see --names, --format and --loose",
            match names.are_numbers() {
                true => format!("numbered 1 to {}", names.all().len()),
                false => format!("named {}", names.choices()),
            }
        ),
        Cause::OtherSpelling => {
            "the moves look spelled in another way; say how with --format, --names and --loose"
        }
        Cause::Recursion(slip) => &recursion(task, slip),
    };
    text.to_owned()
}

fn recursion(task: &Task, slip: Slip) -> String {
    let text = match slip {
        Slip::TooDeep => {
            "the base case is one level too deep: it moves one disk more than there is"
        }
        Slip::TooShallow => "the base case is one level too shallow: it returns without a move",
        Slip::PrintedBackwards => "source and target are printed the wrong way round",
        Slip::Order { call, way } => {
            let place = |role: usize| match (call, task.textbook_pegs()) {
                (Call::Outer, Some(pegs)) => format!("peg {}", &task.notation.names[pegs[role]]),
                _ => ROLES[role].to_owned(),
            };
            let [actual, right] = [way, call.right_way()]
                .map(|(from, to)| format!("{} to {}", place(from), place(to)));
            let name = match call {
                Call::Outer => "outer",
                Call::First => "first recursive",
                Call::Second => "second recursive",
            };
            &format!(
                "the {name} call sends the disks from {actual}, but should send them from {right}"
            )
        }
    };
    text.to_owned()
}
