//! One run of someone's program: `program < in > out`, against the clock.

use std::process::ExitStatus;
use std::time::Duration;

use super::files::Files;
use super::lookout::Lookout;
use super::process::Process;
use super::trouble::{no_verdict, unwatchable};
use super::usage::Usage;
use super::watch::{Cut, Seen, Watch};
use super::{folder, standard_error};
use crate::check::Task;
use crate::cli::arguments::TestArgs;
use crate::cli::streams::Input;
use crate::error::Error;

/// POSIX gives these to a command that was found but cannot be run, and to one that was not found.
const CANNOT_START_CODES: [i32; 2] = [126, 127];

/// A run that is over.
pub struct Run {
    /// There is none if we ended the program.
    pub status: Option<ExitStatus>,
    pub seen: Seen,
    /// There is none on Windows, or if the program could not be ended.
    pub usage: Option<Usage>,
    /// The end of its standard error.
    pub errors: String,
    /// What kept a file from growing once the run was over, and so may have cost the program a
    /// write.
    pub obstacle: Option<Error>,
}

/// Runs the program, and gives its output too. With a task to `look_out_for`, a fault against that
/// task ends the run early.
pub fn run(
    arguments: &TestArgs,
    disks: usize,
    look_out_for: Option<&Task>,
) -> Result<(Run, Input), Error> {
    let unusable = |reason| no_verdict(disks, folder::unusable(reason));
    let (files, streams) = Files::create(&arguments.input(disks)).map_err(unusable)?;
    let lookout = look_out_for.map(|task| Lookout::new(task, &files.output));
    let mut watch = Watch::start(arguments.time_limit(), &files, lookout);
    let mut process = Process::start(&arguments.command, streams)?;
    let seen = watch.until_over(&mut process);
    let (status, usage) = process.finish().map_err(unwatchable)?;
    // This stops the lookout, which may take a while, so the program is ended first.
    drop(watch);

    let errors = files.end_of_errors().map_err(unusable)?;
    let obstacle = match seen.cut {
        // What came after the shortage is left out, so no write is lost from what is judged.
        Some(Cut::Shortage(_)) => None,
        _ => files.check_growth().err().map(unusable),
    };
    let output = files.into_output(seen.printed.bytes).map_err(unusable)?;
    Ok((Run { status, seen, usage, errors, obstacle }, output))
}

impl Run {
    pub fn is_short_of_room(&self) -> bool {
        matches!(self.seen.cut, Some(Cut::Shortage(_)))
    }

    /// How long before its end the output last grew.
    pub fn silence(&self) -> Duration {
        self.seen.time.at_most - self.seen.printed.time.at_most
    }

    /// How the program ended, if it did so by itself and not with exit code 0.
    pub fn bad_status(&self) -> Option<ExitStatus> {
        self.status.filter(|status| !status.success())
    }

    pub fn names_error(&self) -> bool {
        standard_error::names_error(&self.errors)
    }

    /// Whether the program itself gave an exit code other than 0. A signal gives none, and Windows
    /// gives a negative one for a crash.
    pub fn has_own_exit_code(&self) -> bool {
        self.exit_code().is_some_and(|code| code > 0)
    }

    /// Whether `xargs`, `env` or a shell says that it could not start the program.
    pub fn has_not_started(&self) -> bool {
        self.exit_code().is_some_and(|code| CANNOT_START_CODES.contains(&code))
    }

    fn exit_code(&self) -> Option<i32> {
        self.status?.code()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::arguments::{Cli, Command};

    #[test]
    fn the_silence_begins_with_the_last_byte() {
        let script = "echo 1; sleep 0.2; echo 1 3; sleep 600";
        let words = ["hanoi", "test", "1", "--time-limit", "1", "--", "sh", "-c", script];
        let Some(Command::Test(arguments)) = Cli::parse_from(words).command else {
            panic!("not the test command")
        };
        let (run, _) = run(&arguments, 1, None).unwrap();
        assert!(run.silence() > Duration::ZERO);
        assert!(run.seen.time.at_most - run.silence() >= Duration::from_millis(200));
    }
}
