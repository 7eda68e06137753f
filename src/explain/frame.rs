//! Slips around the solving: when it runs, what is printed beside it, and in which order.

use super::output::Part::{Count, Moves};
use super::output::{MAX_COMPARED_DISKS, lines};
use super::positions::lists_positions;
use super::{Evidence, Guess, Model, Output};
use crate::check::Task;
use crate::check::fault::{Fault, Judgement, Kind, Shape};
use crate::notation::{CountLine, PegIndex};
use crate::puzzle::rule::Rule;
use crate::solver::MAX_LISTED_DISKS;

/// How Python, JavaScript and their kin print the result of a function that has none.
const EMPTY_RESULTS: [&str; 4] = ["None", "undefined", "null", "nil"];
/// No library's buffer is smaller, so a slip that needs a full one does not show before this.
const SMALLEST_BUFFER: usize = 1024;
const UNFLUSHED: &str =
    "a buffer was not flushed, or the program stopped early: flush before it ends";
const TWO_BUFFERS: &str =
    "the count comes late, through another buffer, as cout beside printf: print all in one way";

pub fn models<'a>(evidence: &'a Evidence, guess: Option<&Guess>) -> Vec<Model<'a>> {
    let (failed, disks) = (&evidence.failed, evidence.failed.disks);
    let made = failed.fault.as_ref().map_or(0, |fault| fault.made);
    let has_judges_layout = failed.task.layout.count.is_none() && !failed.task.layout.is_loose;
    let fills_buffer = failed.text.len() >= SMALLEST_BUFFER;
    // After a few sizes with their moves, it is no accident that they stop.
    let is_edge = has_judges_layout && (disks == MAX_LISTED_DISKS || evidence.passed.len() > 3);
    let unwanted = match has_judges_layout {
        true => {
            "no moves are wanted above 20 disks: leave them out, or say --count first to have them"
        }
        false => "no moves are wanted with --count only: leave them out, or say --count first",
    };
    // With no move to make, a program with any of these slips may be right.
    let slip = |advice: &str, shows: fn(&Output) -> bool| {
        Model::new(advice, move |run| shows(run) || (run.task.moves == 0 && run.is_right()))
    };
    let mut models = vec![
        // `1048575`
        Model::new(format!("the test for printing moves leaves out N = {disks}"), move |run| {
            if run.disks < disks {
                run.is_right()
            } else {
                is_edge && stops_early(run) && run.outline == [Count]
            }
        }),
        // Nothing, or `7`
        slip("the function that solves it is never called", |run| {
            stops_early(run) && matches!(run.outline[..], [] | [Count])
        }),
        // `7 / 1 3 / 1`
        slip(UNFLUSHED, stops_early),
        // The same, once the output outgrows a buffer
        Model::new(UNFLUSHED, move |run| {
            fills_buffer && if run.task.moves > made { stops_early(run) } else { run.is_right() }
        }),
        // `1 3 / 1`
        slip("the count comes late: print it before the moves, or say --count last", |run| {
            lacks_count(run) && run.outline == [Moves, Count]
        }),
        // `1 2 / 1 3 / 3 / 2 3`, at every size or once the moves outgrow their buffer
        slip(TWO_BUFFERS, is_late),
        Model::new(TWO_BUFFERS, move |run| {
            fills_buffer && if run.disks < disks { run.is_right() } else { is_late(run) }
        }),
        // `1 3`
        slip("the count must come before the moves, unless --count says otherwise", |run| {
            lacks_count(run) && !run.outline.contains(&Count)
        }),
        // `1 1 3`, `11 3`, or `1n / 1 3`
        slip("the count must stand alone on a line that ends in LF or CRLF", |run| {
            is_crowded(run)
                || run.fails(|fault| {
                    matches!(fault.kind, Kind::Count) && fault.found.has_tail_on(&run.task.count)
                })
        }),
        // `1 / 1 3 / 1 / 1 3 / 1`
        Model::new("its loop misses the end of the input: stop when reading N fails", repeats),
        // `1 / 1 3 / 1`
        Model::new("the count is printed twice", |run| {
            stray_counts(run) == 2 && (run.task.count_line() == CountLine::Only || !repeats(run))
        }),
        // `1 / 1 3`, with `--count last`
        slip("this is the count, which --count does not put here", |run| stray_counts(run) == 1),
        // `1 / 1 3 / None`
        Model::new("the function's result is printed too: call it without printing", |run| {
            run.fails(|fault| EMPTY_RESULTS.contains(&&*fault.found.text))
        }),
        // `2097151 / 1 3 / 1 2`
        Model::new(unwanted, |run| match run.task.count_line() {
            CountLine::Only if run.task.moves > 0 => {
                !run.is_right() && run.outline.starts_with(&[Count, Moves])
            }
            _ => run.is_right(),
        }),
    ];
    // One disk has one position, which shows nothing.
    if evidence.largest().disks > 1 && guess.is_none_or(|guess| !guess.asks_for_moves()) {
        let advice = "positions are printed, not moves: print each move's two pegs";
        models.push(slip(advice, |run| {
            run.is_unreadable() && (run.disks == 1 || lists_positions(run))
        }));
    }
    // `7`, whatever N is
    if evidence.has_one_output() && guess.is_none() && !evidence.has_extra_broken {
        let advice = "two sizes gave the same output: it does not read N, or does not use it";
        models.push(Model::new(advice, |run| !run.is_right() || passes(&run.task, &failed.text)));
    }
    let Task { puzzle, notation, .. } = &failed.task;
    if puzzle.rule != Rule::Classic && disks <= MAX_COMPARED_DISKS {
        for peg in (0..puzzle.rule.pegs()).filter(|peg| !puzzle.start.contains(peg)) {
            let name = &notation.names[peg];
            let advice =
                format!("the tower ends on peg {name} (if that is meant, say --to {name})");
            models.push(Model::new(advice, move |run| ends_on(run, peg)));
        }
    }
    models
}

fn stops_early(run: &Output) -> bool {
    let is_at_end = |shape| matches!(shape, Shape::End | Shape::Unfinished);
    run.has_ended && run.fails(|fault| fault.is_cut_short && is_at_end(fault.found.shape))
}

fn lacks_count(run: &Output) -> bool {
    let is_wanted_first = run.task.count_line() != CountLine::Last;
    is_wanted_first
        && run.outline.first() == Some(&Moves)
        && run.count.1.is_none()
        && run.fails(|fault| matches!(fault.kind, Kind::Count))
}

fn is_late(run: &Output) -> bool {
    lacks_count(run) && run.outline.contains(&Count)
}

/// How often the count stands, if the fault is a count where none is wanted.
fn stray_counts(run: &Output) -> usize {
    let is_outside_moves = |fault: &Fault| match fault.kind {
        Kind::Move { .. } => fault.made == 0,
        Kind::Extra => true,
        Kind::Count | Kind::NoMoves => false,
    };
    let is_stray = run.fails(|fault| fault.found.is(&run.task.count) && is_outside_moves(fault));
    run.outline.iter().filter(|part| is_stray && **part == Count).count()
}

pub fn is_crowded(run: &Output) -> bool {
    let is_move = |rest: &str| run.task.notation.read_start(rest.trim_start().as_bytes()).is_some();
    run.fails(|Fault { kind, found, .. }| {
        let rest = found.text.strip_prefix(&run.task.count).unwrap_or_default();
        matches!(kind, Kind::Count) && is_move(rest)
    })
}

fn repeats(run: &Output) -> bool {
    let Some(Fault { kind: Kind::Extra, made, .. }) = run.fault else { return false };
    let once = made as usize + usize::from(run.task.count_line() != CountLine::None);
    let lines: Vec<_> = lines(run.head()).collect();
    // The last line of an endless output may be unfinished.
    let end = lines.len().saturating_sub(usize::from(!run.is_whole()));
    once > 0 && end / 2 >= once && lines[once..end] == lines[..end - once]
}

/// `1 / 1 2`, with `--rule cyclic`. Under the classic rule, this is a slip in the outer call.
fn ends_on(run: &Output, peg: PegIndex) -> bool {
    let Task { mut puzzle, notation, layout, .. } = run.task.clone();
    puzzle.goal.fill(peg);
    run.is_whole() && passes(&Task::new(puzzle, notation, layout), &run.text)
}

fn passes(task: &Task, text: &str) -> bool {
    matches!(task.judge(text.as_bytes()), Ok(Judgement::Right(_)))
}
