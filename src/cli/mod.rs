//! Arguments and streams in, exit code out. Nothing outside this folder touches the process.

mod arguments;
mod draw;
mod judge;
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
use num_bigint::BigUint;

use self::arguments::{Cli, Command, Source};
use self::recorder::Recorder;
use self::streams::{Input, delivered, say};
use crate::check::{Task, wording};
use crate::decode::decode;
use crate::engine::blocks::BUFFER_SIZE;
use crate::error::Error;
use crate::explain::{self, Output};
use crate::notation::{CountLine, Notation};
use crate::puzzle::Solution;
use crate::solver;

const SUCCESS: u8 = 0;
const WRONG: u8 = 1;
const TROUBLE: u8 = 2;

/// Runs the `hanoi` command on this process's arguments and standard streams.
pub fn run() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let start = || run_on(&words, streams::input()?, streams::output()?);
    ExitCode::from(start().unwrap_or_else(|error| {
        // If standard error fails too, the exit code is all that is left to tell with.
        let _ = io::stderr().write_all(format!("hanoi: {error}\n").as_bytes());
        TROUBLE
    }))
}

/// Public only so that the integration tests can run commands in memory.
#[doc(hidden)]
pub fn run_on(
    words: &[OsString],
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> Result<u8, Error> {
    // Building the parser would add about 2% to the main job, which has no arguments.
    if words.len() <= 1 {
        return solve(input, output);
    }
    match Cli::try_parse_from(words) {
        Ok(cli) => execute(cli.command, Box::new(input), &mut output),
        Err(error) if error.use_stderr() => Err(usage::one_line(error, words)),
        Err(help) => say(&mut output, &help.to_string()).map(|()| SUCCESS),
    }
}

fn solve(input: impl Read, output: impl Write) -> Result<u8, Error> {
    let disks = solver::read_disks(input)?;
    delivered(solver::write_answer(disks, output)).map(|()| SUCCESS)
}

fn execute(command: Option<Command>, input: Input, output: &mut dyn Write) -> Result<u8, Error> {
    let written = match command {
        None => return solve(input, output),
        Some(Command::Submission) => output.write_all(submission::source().as_bytes()),
        Some(Command::Test(arguments)) => return judge::test(&arguments, output),
        Some(Command::Check { source: Source { disks: Some(disks), .. }, answer }) => {
            return check(answer.task(disks)?, (input, "standard input".into()), output);
        }
        // Without N, clap has required the two paths.
        Some(Command::Check { source: Source { files, .. }, answer }) => {
            let (file, name) = streams::open(&files[0])?;
            let disks = only_case(file).map_err(|error| error.about(&name))?;
            return check(answer.task(disks)?, streams::open(&files[1])?, output);
        }
        Some(Command::Count(route)) => writeln!(output, "{}", route.solve()?.0.length()),
        Some(Command::Moves { route, window, spelling }) => {
            let (whole, names) = route.solve()?;
            let length = whole.length();
            let rest = request::after(whole, "--skip", &window.skip)?;
            let count_line = spelling.count.unwrap_or(CountLine::None);
            list(rest, window.limit(), &spelling.notation(names), &length, count_line, output)
        }
        Some(Command::State { route, after }) => {
            let (whole, names) = route.solve()?;
            let position = request::after(whole, "--after", &after)?.position();
            writeln!(output, "{}", names.write_pegs(&position))
        }
        Some(Command::Draw { route, window, delay }) => {
            let (whole, names) = route.solve()?;
            let frames = draw::frames(whole, &window, &names)?;
            let in_place = delay.is_some() && io::stdout().is_terminal();
            draw::play(frames, Duration::from_millis(delay.unwrap_or(0)), in_place, output)
        }
    };
    delivered(written).map(|()| SUCCESS)
}

/// N from a judge's input file. The output of several cases would be judged as that of the first.
fn only_case(file: Input) -> Result<usize, Error> {
    let mut bytes = Vec::new();
    let read = file.take(BUFFER_SIZE as u64).read_to_end(&mut bytes);
    read.map_err(|reason| Error(format!("cannot read N: {reason}")))?;
    let (disks, text) = (solver::read_disks(&bytes[..])?, decode(&bytes));
    let is_number = |line: &&str| line.trim().parse::<i128>().is_ok();
    if text.split(['\n', '\r']).filter(is_number).count() > 1 {
        return Err(Error("it holds several cases; check judges one N at a time".into()));
    }
    Ok(disks)
}

fn check(task: Task, (answer, name): (Input, String), output: &mut dyn Write) -> Result<u8, Error> {
    let mut recorder = Recorder::new(answer);
    let Some(fault) = task.first_fault(&mut recorder).map_err(|error| error.about(&name))? else {
        return say(output, &wording::right(&task)).map(|()| SUCCESS);
    };
    say(output, &wording::wrong(&task, &fault))?;
    let failed = Output::new(task, &recorder.finish(), Some(fault));
    say(output, &explain::explanation(&failed)).map(|()| WRONG)
}

fn list(
    solution: Solution,
    limit: Option<u64>,
    notation: &Notation,
    count: &BigUint,
    count_line: CountLine,
    output: impl Write,
) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_SIZE, output);
    if matches!(count_line, CountLine::First | CountLine::Only) {
        writeln!(output, "{count}")?;
    }
    if count_line != CountLine::Only {
        solution.write(notation, limit, &mut output)?;
    }
    if count_line == CountLine::Last {
        writeln!(output, "{count}")?;
    }
    output.flush()
}
