//! One run of someone's program, against the clock.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::system;

/// Enough to reach back past the repeated lines of a stack overflow.
const ERROR_TAIL_BYTES: usize = 64 * 1024;

pub struct Run {
    /// Open until the run is finished, so that the program never meets a broken pipe.
    pub output: ChildStdout,
    pub clock: Clock,
    waiter: Option<JoinHandle<io::Result<Ending>>>,
}

pub struct Clock {
    started: Instant,
    limits: Sender<Duration>,
}

pub struct Ending {
    pub status: ExitStatus,
    pub time: Duration,
    pub peak_bytes: u64,
    pub last_errors: Vec<u8>,
}

impl Run {
    pub fn start(command: &[OsString], input: &str, mut limit: Duration) -> io::Result<Self> {
        let (input_end, mut feed) = io::pipe()?;
        feed.write_all(input.as_bytes())?;
        drop(feed);
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(input_end).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut child = system::spawn(&mut program)?;
        let (output, errors) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");

        let (limits, new_limits) = mpsc::channel();
        let clock = Clock { started, limits: limits.clone() };
        let timer = thread::spawn(move || {
            while let Ok(new) = new_limits.recv_timeout(limit.saturating_sub(started.elapsed())) {
                limit = limit.min(new);
            }
            system::kill();
        });
        let errors = thread::spawn(move || tail(errors));
        let waiter = thread::spawn(move || {
            let ended = system::wait(child);
            let time = started.elapsed();
            // A timer left running would end the next run.
            let _ = limits.send(Duration::ZERO);
            join(timer);
            let (status, peak_bytes) = ended?;
            Ok(Ending { status, time, peak_bytes, last_errors: join(errors)? })
        });
        Ok(Self { output, clock, waiter: Some(waiter) })
    }

    /// Waits until the program ends or its time does. Nothing of it is left running.
    pub fn finish(mut self) -> io::Result<Ending> {
        join(self.waiter.take().expect("only this and `drop` take it"))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if let Some(waiter) = self.waiter.take() {
            system::kill();
            let _ = join(waiter);
        }
    }
}

impl Clock {
    /// Gives the program no more than `time` from now, and says when in the run that is.
    pub fn allow(&self, time: Duration) -> Duration {
        let limit = self.started.elapsed() + time;
        // It fails if the program has ended.
        let _ = self.limits.send(limit);
        limit
    }
}

fn tail(mut stream: impl Read) -> io::Result<Vec<u8>> {
    let mut tail = Vec::new();
    while stream.by_ref().take(ERROR_TAIL_BYTES as u64).read_to_end(&mut tail)? > 0 {
        tail.drain(..tail.len().saturating_sub(ERROR_TAIL_BYTES));
    }
    Ok(tail)
}

fn join<T>(thread: JoinHandle<T>) -> T {
    thread.join().expect("none of these threads panics")
}
