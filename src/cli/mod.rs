//! Streams in, exit code out. The one place that touches the process and classifies failures.

mod arguments;
mod draw;
mod streams;
mod submission;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use self::arguments::{CheckArgs, Command};
use self::streams::{unreadable, with_file};
use crate::check::check;
use crate::check::verdict::Verdict;
use crate::error::Error;
use crate::puzzle::route::Listing;
use crate::solver;

const WRONG_ANSWER: u8 = 1;
const TROUBLE: u8 = 2;

/// Runs the `hanoi` command on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    execute().unwrap_or_else(|error| {
        // If standard error fails too, the exit code is all that is left to tell with.
        let _ = writeln!(io::stderr(), "hanoi: {error}");
        ExitCode::from(TROUBLE)
    })
}

fn execute() -> Result<ExitCode, Error> {
    let mut output = streams::output()?;
    let command = match arguments::parse() {
        Ok(command) => command,
        Err(error) if error.use_stderr() => return Err(arguments::usage_error(error)),
        Err(help) => return finish(write!(output, "{help}"), ExitCode::SUCCESS),
    };
    let written = match command {
        None => solver::write_answer(solver::read_disks(streams::input()?)?, output),
        Some(Command::Submission) => output.write_all(submission::source().as_bytes()),
        Some(Command::Check(arguments)) => {
            let verdict = judge_output(arguments)?;
            let code = if matches!(verdict, Verdict::Wrong(_)) { WRONG_ANSWER } else { 0 };
            return finish(write!(output, "{verdict}"), code.into());
        }
        Some(Command::Count(route)) => writeln!(output, "{}", route.plan()?.length()),
        Some(Command::Moves { route, window, with_disks }) => {
            let limit = window.limit();
            let rest = route.plan()?.skip(&window.skip)?;
            rest.write_moves(Listing { limit, with_disks }, output)
        }
        Some(Command::State { route, after }) => {
            writeln!(output, "{}", route.plan()?.skip(&after)?.start())
        }
        Some(Command::Draw { route, window, delay }) => {
            let frames = draw::frames(route.plan()?, &window.skip, window.limit())?;
            let in_place = delay.is_some() && io::stdout().is_terminal();
            draw::play(&frames, Duration::from_millis(delay.unwrap_or(0)), in_place, output)
        }
    };
    finish(written, ExitCode::SUCCESS)
}

fn judge_output(arguments: CheckArgs) -> Result<Verdict, Error> {
    if let Some(disks) = arguments.disks {
        return check(disks, streams::input()?).map_err(unreadable);
    }
    // Without N, clap has required the two paths.
    let disks = with_file(&arguments.files[0], solver::read_disks)?;
    with_file(&arguments.files[1], |file| check(disks, file).map_err(unreadable))
}

fn finish(written: io::Result<()>, code: ExitCode) -> Result<ExitCode, Error> {
    streams::delivered(written).map(|()| code)
}
