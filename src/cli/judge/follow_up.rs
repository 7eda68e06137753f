//! What `test` adds after a verdict. It gathers the evidence, which may take one more run.

use super::child::Ending;
use super::report::{self, Verdict};
use super::trial::Trial;
use crate::check::fault::Fault;
use crate::cli::advice::{advice, likely};
use crate::cli::arguments::TestArgs;
use crate::cli::line_to_try::Asked;
use crate::error::Error;
use crate::explain::runtime_error::{self, Exit};
use crate::explain::slowness::{self, Timing};
use crate::explain::{EXTRA_DISKS, Evidence, MAX_COMPARED_DISKS, Output};

const AFTER_GIVING_UP: &str =
    "if it wants more than N, see --input; if it wants N as an argument, put xargs before it\n";
const AFTER_ASKING: &str =
    "if it wants more than N, such as an answer to a question, see --input\n";

/// The lines that explain the `verdict` on `trial`. The `passes` are those of the sizes before it.
pub fn follow_up(
    mut trial: Trial,
    verdict: Verdict,
    arguments: &TestArgs,
    passes: &[Timing],
) -> Result<String, Error> {
    // A program that finds too little to read gives up at once, at the very first size.
    let gave_up = passes.is_empty() && trial.fault.as_ref().is_some_and(Fault::is_empty_output);
    match verdict {
        Verdict::MemoryLimit => Ok(String::new()),
        Verdict::RuntimeError if gave_up => Ok(AFTER_GIVING_UP.to_owned()),
        Verdict::RuntimeError => after_runtime_error(trial),
        Verdict::TimeLimit => {
            let timing = trial.timing()?;
            let cause = slowness::cause(&trial.task, &timing, trial.recorder.silence(), passes);
            Ok(cause.map(likely).unwrap_or_default())
        }
        Verdict::WrongAnswer => after_wrong_answer(trial, arguments, gave_up),
    }
}

fn after_runtime_error(trial: Trial) -> Result<String, Error> {
    let Trial { task, fault, recorder, mut run, .. } = trial;
    let output = Output::new(task, &recorder.finish(), fault);
    let exit = exit(run.wait()?);
    let mut text = runtime_error::cause(&output, &exit).map(likely).unwrap_or_default();
    if runtime_error::may_want_input(&output, &exit) {
        text += AFTER_ASKING;
    }
    Ok(text)
}

fn exit(ending: &Ending) -> Exit<'_> {
    Exit { has_own_code: ending.has_own_exit_code(), errors: &ending.errors }
}

fn after_wrong_answer(trial: Trial, arguments: &TestArgs, gave_up: bool) -> Result<String, Error> {
    let failed = output_of_failed(trial, arguments)?;
    let passed = *arguments.sizes.start()..failed.disks;
    let was_extra_size_run = passed.contains(&EXTRA_DISKS) || failed.disks == EXTRA_DISKS;
    let wants_extra = failed.disks <= MAX_COMPARED_DISKS && !was_extra_size_run;
    let extra = if wants_extra { Extra::run(arguments).ok() } else { None };

    let breakdown = extra.as_ref().and_then(|extra| extra.breakdown.as_deref());
    let evidence = Evidence {
        failed: &failed,
        extra: extra.as_ref().map(|extra| &extra.output),
        has_extra_broken: breakdown.is_some(),
        passed,
        task_for: &|disks| arguments.answer.task(disks).ok(),
    };
    let pointer = match &extra {
        _ if gave_up => AFTER_GIVING_UP,
        Some(extra) if extra.may_want_input => AFTER_ASKING,
        _ => "",
    };
    let advice = advice(&evidence, &Asked::Test(arguments), &arguments.answer);
    Ok([breakdown.unwrap_or_default(), pointer, &advice].concat())
}

/// Ends the program, once it has had a moment to finish.
fn output_of_failed(mut trial: Trial, arguments: &TestArgs) -> Result<Output, Error> {
    let mut sample = trial.recorder.finish();
    // If the time limit ended the output, the program might have printed more.
    sample.has_ended &= !trial.run.stop()?.time.is_over(arguments.time_limit());
    Ok(Output::new(trial.task, &sample, trial.fault))
}

/// The run with [`EXTRA_DISKS`], which is evidence and gets no verdict.
struct Extra {
    output: Output,
    /// In words, how it ended badly or did not end.
    breakdown: Option<String>,
    may_want_input: bool,
}

impl Extra {
    fn run(arguments: &TestArgs) -> Result<Self, Error> {
        let Trial { task, fault, recorder, mut run, .. } = Trial::start(arguments, EXTRA_DISKS)?;
        let mut sample = recorder.finish();
        // A program that has closed its output is about to end, and how it ends is worth knowing.
        let ending = if sample.has_ended { run.wait()? } else { run.stop()? };
        sample.has_ended &= !ending.time.is_over(arguments.time_limit());
        let output = Output::new(task, &sample, fault);
        let breakdown = if output.has_ended {
            report::ended_badly_with(EXTRA_DISKS, ending)
        } else {
            Some(report::unended_with(EXTRA_DISKS, ending, output.has_gap()))
        };
        let may_want_input = runtime_error::may_want_input(&output, &exit(ending));
        Ok(Self { output, breakdown, may_want_input })
    }
}
