//! Arguments and streams in, exit code out. Nothing outside this folder touches the process.

mod advice;
mod arguments;
mod check;
mod draw;
mod judge;
mod line_to_try;
mod recorder;
mod request;
mod streams;
mod submission;
mod usage;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use self::arguments::{Cli, Command};
use self::draw::Placing;
use self::streams::{Input, delivered, say};
use crate::engine::blocks::BUFFER_SIZE;
use crate::error::Error;
use crate::notation::CountLine;
use crate::solver;

const SUCCESS: u8 = 0;
const WRONG: u8 = 1;
const TROUBLE: u8 = 2;

/// Runs the `hanoi` command on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let start = || interpret(&words, streams::input()?, streams::output()?, &mut io::stderr());
    ExitCode::from(start().unwrap_or_else(|error| {
        // If standard error fails too, the exit code is all that is left to tell with.
        let _ = io::stderr().write_all(format!("hanoi: {error}\n").as_bytes());
        TROUBLE
    }))
}

/// It is public only so that the integration tests can run commands in memory. It drops any note.
#[doc(hidden)]
pub fn run_on(
    words: &[OsString],
    input: impl Read + Send + 'static,
    output: impl Write,
) -> Result<u8, Error> {
    interpret(words, input, output, &mut io::sink())
}

fn interpret(
    words: &[OsString],
    input: impl Read + Send + 'static,
    mut output: impl Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    // Building the parser would add about 2% to the main job, which has no arguments.
    if words.len() <= 1 {
        return solve(input, output);
    }
    match Cli::try_parse_from(words) {
        Ok(cli) => execute(cli.command, Box::new(input), &mut output, notes),
        Err(error) if error.use_stderr() => Err(usage::one_line(error, words)),
        Err(help) => say(&mut output, &arguments::help_text(&help)).map(|()| SUCCESS),
    }
}

fn solve(input: impl Read, output: impl Write) -> Result<u8, Error> {
    let disks = solver::read_disks(input)?;
    delivered(solver::write_answer(disks, output)).map(|()| SUCCESS)
}

fn execute(
    command: Option<Command>,
    input: Input,
    output: &mut dyn Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    let written = match command {
        None => return solve(input, output),
        Some(Command::Submission) => output.write_all(submission::source().as_bytes()),
        Some(Command::Test(arguments)) => return judge::test(&arguments, output, notes),
        Some(Command::Check { source, answer }) => {
            return check::check(&source, &answer, input, output, notes);
        }
        Some(Command::Count(route)) => {
            let (whole, _) = route.solve()?;
            writeln!(output, "{}", whole.length())
        }
        Some(Command::Moves { route, window, spelling }) => {
            let (whole, names) = route.solve()?;
            let count_line = spelling.count.unwrap_or(CountLine::None);
            let notation = spelling.notation(names);
            let length = whole.length();
            let rest = request::after(whole, "--skip", &window.skip)?;
            let mut output = BufWriter::with_capacity(BUFFER_SIZE, output);
            rest.write_answer(&notation, &length, count_line, window.limit(), &mut output)
        }
        Some(Command::State { route, after }) => {
            let (whole, names) = route.solve()?;
            let position = request::after(whole, "--after", &after)?.position();
            writeln!(output, "{}", names.write_pegs(&position))
        }
        Some(Command::Draw { route, window, delay }) => {
            let (whole, names) = route.solve()?;
            let frames = draw::frames(whole, &window, &names)?;
            let is_watched = delay.is_some() && io::stdout().is_terminal();
            let placing = if is_watched { Placing::InPlace } else { Placing::Below };
            draw::play(frames, Duration::from_millis(delay.unwrap_or(0)), placing, output)
        }
    };
    delivered(written).map(|()| SUCCESS)
}
