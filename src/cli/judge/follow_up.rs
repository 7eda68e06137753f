//! What `test` adds after a verdict. It gathers the evidence, which may take one more run.

use std::ops::Range;
use std::path::Path;

use super::run::Run;
use super::trial::{AtFault, Trial};
use super::verdict::Verdict;
use super::{report, standard_error};
use crate::cli::advice::{advice, likely};
use crate::cli::arguments::TestArgs;
use crate::cli::line_to_try::Asked;
use crate::explain::runtime_error::{self, Exit};
use crate::explain::slowness::{self, Timing};
use crate::explain::{EXTRA_DISKS, Evidence, MAX_COMPARED_DISKS, Output};

const POINTER_TO_INPUT: &str = "if it wants more than N, see --input";
const POINTER_TO_XARGS: &str = "if it wants N as an argument, put xargs before it";
const POINTER_TO_FREOPEN: &str =
    "if it calls freopen, keep that under #ifndef ONLINE_JUDGE, and compile with -DONLINE_JUDGE";
const AFTER_ASKING: &str =
    "if it wants more than N, such as an answer to a question, see --input\n";

/// The lines that explain the `verdict` on `trial`. The `passes` are those of the sizes before it.
pub fn follow_up(
    trial: Trial,
    verdict: Verdict,
    arguments: &TestArgs,
    passes: &[Timing],
) -> String {
    match verdict {
        Verdict::MemoryLimit => String::new(),
        Verdict::RuntimeError => after_runtime_error(trial, arguments),
        Verdict::TimeLimit => {
            let cause = slowness::cause(&trial.task, &trial.timing(), trial.run.silence(), passes);
            cause.map(likely).unwrap_or_default()
        }
        Verdict::WrongAnswer => after_wrong_answer(trial, arguments),
    }
}

fn after_runtime_error(trial: Trial, arguments: &TestArgs) -> String {
    let failed = Output::new(trial.task, &trial.sample, trial.fault);
    let exit = exit(&trial.run);
    if gave_up(&failed, arguments) {
        if trial.run.has_not_started() {
            return String::new();
        }
        return after_giving_up(&trial.run, Extra::after(&failed, arguments).as_ref(), arguments);
    }
    let has_passed = !passed(&failed, arguments).is_empty();
    let mut text = runtime_error::cause(&failed, &exit).map(likely).unwrap_or_default();
    if runtime_error::may_want_input(&failed, &exit, has_passed) {
        text += AFTER_ASKING;
    }
    text
}

fn exit(run: &Run) -> Exit<'_> {
    Exit { has_own_code: run.has_own_exit_code(), errors: &run.errors }
}

fn after_wrong_answer(trial: Trial, arguments: &TestArgs) -> String {
    let failed = Output::new(trial.task, &trial.sample, trial.fault);
    if stops_at_error(&failed, &trial.run) {
        return after_hidden_error(&failed, &trial.run, arguments);
    }
    let extra = Extra::after(&failed, arguments);
    let breakdown = extra.as_ref().and_then(|extra| extra.breakdown.as_deref());
    let evidence = Evidence {
        failed: &failed,
        extra: extra.as_ref().map(|extra| &extra.output),
        has_extra_broken: breakdown.is_some(),
        passed: passed(&failed, arguments),
        is_only_size: arguments.sizes.start() == arguments.sizes.end(),
        task_for: &|disks| arguments.answer.task(disks).ok(),
    };
    let pointer = match &extra {
        _ if gave_up(&failed, arguments) => after_giving_up(&trial.run, extra.as_ref(), arguments),
        Some(extra) if extra.may_want_input => AFTER_ASKING.to_owned(),
        _ => String::new(),
    };
    let advice = advice(&evidence, &Asked::Test(arguments), &arguments.answer);
    [breakdown.unwrap_or_default(), &pointer, &advice].concat()
}

/// Whether the output only stops too soon, and standard error tells why. The exit code is 0 after
/// an error in a thread, where contestants run `main` for a larger stack, or after one that is
/// caught.
fn stops_at_error(output: &Output, run: &Run) -> bool {
    output.fault.as_ref().is_some_and(|fault| fault.is_cut_short) && run.names_error()
}

/// The program's own words beat any cause that we could guess from the output that it left.
fn after_hidden_error(failed: &Output, run: &Run, arguments: &TestArgs) -> String {
    let mut text = standard_error::quote(&run.errors);
    let has_passed = !passed(failed, arguments).is_empty();
    if exit(run).blames_end_of_input(has_passed) {
        text += AFTER_ASKING;
    }
    text
}

/// The sizes before the one that `failed`.
fn passed(failed: &Output, arguments: &TestArgs) -> Range<usize> {
    *arguments.sizes.start()..failed.disks
}

/// A program that finds too little to read, or that prints to a file of its own, gives us nothing
/// from the very first size on.
fn gave_up(failed: &Output, arguments: &TestArgs) -> bool {
    failed.is_empty() && passed(failed, arguments).is_empty()
}

/// There is no pointer if the `extra` run printed anything, since its input was then enough.
fn after_giving_up(failed: &Run, extra: Option<&Extra>, arguments: &TestArgs) -> String {
    if extra.is_some_and(|extra| !extra.output.is_empty()) {
        return String::new();
    }
    let about_input = if Path::new(&arguments.command[0]).ends_with("xargs") {
        POINTER_TO_INPUT.to_owned()
    } else {
        format!("{POINTER_TO_INPUT}; {POINTER_TO_XARGS}")
    };
    // An error explains the silence, while a program that prints to a file of its own names none.
    if failed.names_error() || extra.is_some_and(|extra| extra.names_error) {
        return format!("{about_input}\n");
    }
    format!("{about_input}\n{POINTER_TO_FREOPEN}\n")
}

/// The run with [`EXTRA_DISKS`], which is evidence and gets no verdict.
///
/// After a wrong answer, it shows the cause, and we tell if it ends badly or has to be ended. After
/// a silent crash at the first size, it only shows whether the program lacks input, and it is not
/// made if the exit code says that the program never started.
struct Extra {
    output: Output,
    /// In words, how it ended badly, met an error or did not end.
    breakdown: Option<String>,
    names_error: bool,
    may_want_input: bool,
}

impl Extra {
    /// Makes the run, unless the one that `failed` is too large or that size has been run.
    fn after(failed: &Output, arguments: &TestArgs) -> Option<Self> {
        let passed = passed(failed, arguments);
        let was_run = passed.contains(&EXTRA_DISKS) || failed.disks == EXTRA_DISKS;
        if was_run || failed.disks > MAX_COMPARED_DISKS {
            return None;
        }
        // The verdict is given, so trouble with this run costs only its evidence.
        let Trial { task, fault, mut sample, run, .. } =
            Trial::once(arguments, EXTRA_DISKS, AtFault::EndEarly).ok()?;
        if run.is_short_of_room() {
            return None;
        }
        // If we had to end it, it counts as unended even though it may have closed its output.
        sample.has_ended &= run.status.is_some();
        let output = Output::new(task, &sample, fault);
        let names_error = run.names_error();
        // An error just after a prompt gives the same wrong output at every size.
        let repeats_after_error = output.text == failed.text && names_error;
        let breakdown = if !output.has_ended {
            Some(report::unended_with(EXTRA_DISKS, &run, output.has_gap()))
        } else if let Some(status) = run.bad_status() {
            Some(report::ended_badly_with(EXTRA_DISKS, &run, status))
        } else if stops_at_error(&output, &run) || repeats_after_error {
            Some(report::error_with(EXTRA_DISKS, &run))
        } else {
            None
        };
        let has_passed = !passed.is_empty();
        let may_want_input = runtime_error::may_want_input(&output, &exit(&run), has_passed);
        Some(Self { output, breakdown, names_error, may_want_input })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use clap::Parser;

    use super::*;
    use crate::cli::arguments::{Cli, Command};
    use crate::cli::judge::clock::Time;
    use crate::cli::judge::usage::Usage;
    use crate::cli::judge::watch::{Cut, Printed, Seen};
    use crate::explain::Sample;

    /// What follows the verdict on a run of 2 s that printed 50,000 moves, and then was silent.
    fn after_time_limit(processor: Duration, silence: Duration) -> String {
        let Some(Command::Test(arguments)) =
            Cli::parse_from(["hanoi", "test", "20..20", "--", "x"]).command
        else {
            panic!("not the test command")
        };
        let task = arguments.answer.task(20).unwrap();
        let mut answer = Vec::new();
        crate::solver::write_answer(20, &mut answer).unwrap();
        answer.truncate("1048575\n".len() + 50_000 * "1 3\n".len());
        let fault = task.judge(&answer[..]).unwrap().fault();

        let wall = arguments.time_limit();
        let time = |time| Time { at_least: time, at_most: time };
        let seen = Seen {
            cut: Some(Cut::Time),
            time: time(wall),
            printed: Printed { bytes: answer.len() as u64, time: time(wall - silence) },
            least_room: u64::MAX,
            has_printed_all: false,
        };
        let usage = Some(Usage { peak_bytes: 0, processor });
        let run = Run { status: None, seen, usage, errors: String::new(), obstacle: None };
        let trial = Trial { task, fault, note: None, sample: Sample::default(), run };
        let verdict = trial.failure(&arguments).unwrap().unwrap().verdict;
        assert_eq!(verdict.name(), "time limit");
        follow_up(trial, verdict, &arguments, &[])
    }

    #[test]
    fn slow_writing_is_named_unless_the_program_slept_or_stalled() {
        let [little, much] = [100, 1900].map(Duration::from_millis);
        assert!(after_time_limit(much, little).contains("a move at a time"));
        assert_eq!(after_time_limit(little, little), "");
        assert_eq!(after_time_limit(much, much), "");
    }
}
