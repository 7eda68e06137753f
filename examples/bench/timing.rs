//! Whole processes, timed in turn. A ratio is the median of the rounds' ratios, which holds on a
//! noisy machine.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub enum Sink {
    File,
    Pipe,
}

pub struct Job {
    program: OsString,
    arguments: Vec<OsString>,
    exit_code: i32,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, words: &str) -> Self {
        let arguments = words.split_whitespace().map(OsString::from).collect();
        Self { program: program.as_ref().into(), arguments, exit_code: 0 }
    }

    /// Adds one argument, which may hold spaces.
    pub fn with(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments.push(argument.as_ref().into());
        self
    }

    /// For a job that must find a fault.
    pub fn failing(self) -> Self {
        Self { exit_code: 1, ..self }
    }

    pub fn output(&self) -> io::Result<String> {
        let output = Command::new(&self.program).args(&self.arguments).output()?;
        exited(output.status, self.exit_code)?;
        String::from_utf8(output.stdout).map_err(io::Error::other)
    }

    fn seconds(&self, input: &Path, sink: Sink) -> io::Result<f64> {
        let path = input.with_file_name("output");
        let file = File::create(&path)?;
        // Unlinked, the file is new each time and is never written back to the disk.
        fs::remove_file(path)?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("LC_ALL", "C").stdin(File::open(input)?);
        // The note of a loose pass would break up the table.
        command.stderr(Stdio::null());
        match sink {
            Sink::File => command.stdout(file),
            Sink::Pipe => command.stdout(Stdio::piped()),
        };
        let mut block = vec![0; 64 * 1024];
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some(pipe) = &mut child.stdout {
            while pipe.read(&mut block)? > 0 {}
        }
        exited(child.wait()?, self.exit_code)?;
        Ok(start.elapsed().as_secs_f64())
    }

    fn peak_megabytes(&self, input: &Path) -> io::Result<f64> {
        let report = Command::new("time")
            .args(["--quiet", "-f", "%M"])
            .arg(&self.program)
            .args(&self.arguments)
            .stdin(File::open(input)?)
            .stdout(Stdio::null())
            .output()
            .map_err(|reason| io::Error::other(format!("cannot run GNU time: {reason}")))?;
        // The figure follows whatever the job itself wrote to standard error.
        let report = String::from_utf8_lossy(&report.stderr);
        let kibibytes = report.lines().last().unwrap_or_default().parse::<f64>();
        Ok(kibibytes.map_err(io::Error::other)? / 1024.0)
    }
}

/// How two jobs are compared.
pub struct Race {
    /// Standard input for both.
    pub input: PathBuf,
    pub sink: Sink,
    pub rounds: usize,
}

impl Race {
    /// Prints the job's time over the rival's, its own time, and its peak memory.
    pub fn run(&self, label: &str, job: &Job, rival: &Job) -> io::Result<()> {
        let mut times = Vec::new();
        let mut ratios = Vec::new();
        for round in 0..self.rounds {
            let mut pair = [0.0; 2];
            for index in [round % 2, 1 - round % 2] {
                pair[index] = [job, rival][index].seconds(&self.input, self.sink)?;
            }
            times.push(pair[0] * 1e3);
            ratios.push(pair[0] / pair[1]);
        }
        let ratio = median(ratios);
        let time = median(times);
        let peak = job.peak_megabytes(&self.input)?;
        writeln!(
            io::stdout(),
            "{:<64}{ratio:>7.2}{time:>9.1}{peak:>9.1}",
            format!("{:?}: {label}", self.sink)
        )?;
        Ok(())
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn exited(status: ExitStatus, code: i32) -> io::Result<()> {
    if status.code() == Some(code) { Ok(()) } else { Err(io::Error::other(status.to_string())) }
}
