//! Faulty programs, each run in memory over the sizes that `test` would run. Each must get its own
//! cause, and no cause that contradicts it.

mod count;
mod printing;
mod recursion;
mod slowness;

use super::{EXTRA_DISKS, Evidence, Output, Sample, explain};
use crate::check::{Layout, Task};
use crate::notation::{Names, Notation, Template};
use crate::puzzle::Puzzle;
use crate::puzzle::rule::Rule;

/// For a program whose bug has no model. It must only get no false cause.
const UNNAMED: &str = "";

/// A program with one bug.
struct Faulty {
    /// Words that its cause holds.
    cause: String,
    output: Box<dyn Fn(usize) -> String>,
}

fn faulty(cause: &str, output: impl Fn(usize) -> String + 'static) -> Faulty {
    Faulty { cause: cause.to_owned(), output: Box::new(output) }
}

/// The judges' task under `rule`.
fn task(rule: Rule, disks: usize) -> Task {
    let puzzle = Puzzle::new(rule, vec![0; disks], vec![rule.pegs() - 1; disks]).unwrap();
    let notation = Notation { names: Names::numbered(rule.pegs()), template: Template::plain() };
    Task::new(puzzle, notation, Layout { count: None, is_loose: false })
}

fn classic(disks: usize) -> Task {
    task(Rule::Classic, disks)
}

struct Outcome {
    sizes_run: Vec<usize>,
    causes: Vec<String>,
}

fn run(task: Task, text: &str) -> Output {
    let mut sample = Sample::new(&task);
    sample.add(text.as_bytes());
    sample.add(&[]);
    let fault = task.judge(text.as_bytes()).unwrap().fault();
    Output::new(task, &sample, fault)
}

fn test(task: &dyn Fn(usize) -> Task, first_size: usize, program: &Faulty) -> Outcome {
    let run_with = |disks| run(task(disks), &(program.output)(disks));
    let failed =
        (first_size..=130).map(run_with).find(|run| !run.is_right()).expect("it has a bug");
    let extra = (failed.disks < EXTRA_DISKS).then(|| run_with(EXTRA_DISKS));
    let evidence = Evidence {
        failed: &failed,
        extra: extra.as_ref(),
        has_extra_broken: false,
        passed: first_size..failed.disks,
        is_only_size: false,
        task_for: &|disks| Some(task(disks)),
    };
    let sizes_run =
        evidence.passed.clone().chain(evidence.sampled().map(|run| run.disks)).collect();
    Outcome { sizes_run, causes: explain(&evidence).causes }
}

/// Asserts that each of the `programs` gets its cause. Every other cause that it gets must be that
/// of some `known` program which prints the same at each size that was run.
#[track_caller]
fn assert_named(
    task: impl Fn(usize) -> Task,
    first_size: usize,
    programs: &[Faulty],
    known: &[Faulty],
) {
    for program in programs {
        let Outcome { sizes_run, causes } = test(&task, first_size, program);
        let own = &program.cause;
        let is_named = causes.iter().any(|cause| cause.contains(own));
        assert!(own == UNNAMED || is_named, "{own}: {causes:?}");

        let prints_the_same =
            |other: &Faulty| sizes_run.iter().all(|&n| (other.output)(n) == (program.output)(n));
        for cause in causes {
            let mut with_that_cause =
                known.iter().filter(|other| other.cause != UNNAMED && cause.contains(&other.cause));
            assert!(
                with_that_cause.any(prints_the_same),
                "{own:?} at {sizes_run:?} contradicts: {cause}"
            );
        }
    }
}

/// As [`assert_named`], for programs that are given the classic task from one disk up.
#[track_caller]
fn assert_named_among_all(programs: &[Faulty]) {
    assert_named(classic, 1, programs, &all_programs());
}

fn all_programs() -> Vec<Faulty> {
    let families = [
        recursion::wrong_structure,
        recursion::wrong_printed_pegs,
        recursion::wrong_calls,
        printing::missing_output,
        printing::misplaced_count,
        printing::other_output,
    ];
    families.into_iter().flat_map(|family| family()).collect()
}
