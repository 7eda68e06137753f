//! One run of someone's program, against the clock.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clock::{Clock, Time};
use super::outlet::Outlet;
use super::{system, unwatchable};
use crate::error::Error;

/// So much of standard error is kept, to reach back past the frames of a stack overflow.
const ERROR_TAIL_BYTES: usize = 256 * 1024;
/// Linux counts pages on each core and adds them up late, so two readings of one peak may differ.
const PEAK_ERROR_BYTES: u64 = 1 << 20;
/// POSIX gives these to a command that was found but cannot be run, and to one that was not found.
const CANNOT_START_CODES: [i32; 2] = [126, 127];

pub struct Run {
    /// It stays open until the run is dropped, so that the program never meets a broken pipe.
    pub output: Outlet,
    enough: Arc<Enough>,
    waiter: Option<JoinHandle<io::Result<Ending>>>,
    ending: Option<Ending>,
}

/// The reasons to want no more output from what the program has left running.
#[derive(Default)]
struct Enough {
    has_whole_answer: AtomicBool,
    is_stopped: AtomicBool,
}

pub struct Ending {
    pub status: ExitStatus,
    pub time: Time,
    pub usage: Usage,
    /// The end of its standard error.
    pub errors: String,
    pub was_stopped_by_terminal: bool,
    /// Whether it ended by itself, while something that it had started held its output open.
    pub was_outlived: bool,
}

impl Ending {
    /// Whether the program itself gave an exit code other than 0. A signal gives none, and Windows
    /// gives a negative one for a crash.
    pub fn has_own_exit_code(&self) -> bool {
        self.status.code().is_some_and(|code| code > 0)
    }

    /// Whether `xargs`, `env` or a shell says that it could not start the program.
    pub fn has_not_started(&self) -> bool {
        self.status.code().is_some_and(|code| CANNOT_START_CODES.contains(&code))
    }
}

/// Both are zero where the system does not tell.
#[derive(Default)]
pub struct Usage {
    pub peak_bytes: u64,
    pub processor: Duration,
}

impl Usage {
    /// Whether the peak may be that of `hanoi`, and the program's own may be any smaller one.
    pub fn may_be_our_peak(&self) -> bool {
        self.peak_bytes <= system::own_peak_bytes() + PEAK_ERROR_BYTES
    }
}

impl Run {
    pub fn start(command: &[OsString], input: String, limit: Duration) -> io::Result<Self> {
        let (pipe, output_end) = io::pipe()?;
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(Stdio::piped()).stdout(output_end).stderr(Stdio::piped());
        let output = Outlet::new(pipe);
        let clock = Clock::start(limit, output.clone());
        let mut child = system::spawn(&mut program, &output.pipe)?;
        // The command has a copy of the pipe's other end, which would hold it open.
        drop(program);
        let mut feed = child.stdin.take().expect("it is piped");
        let errors = child.stderr.take().expect("it is piped");
        // Nothing is ever sent. The timer hears of the end when `running` is dropped.
        let (running, has_ended) = mpsc::channel();
        let timer = thread::spawn(move || clock.watch(&has_ended));
        let errors = thread::spawn(move || tail(errors));
        let enough = Arc::<Enough>::default();
        let at_its_end = {
            let enough = Arc::clone(&enough);
            let pipe = Arc::clone(&output.pipe);
            move || {
                drop(running);
                let mut clock = join(timer);
                let was_outlived = read_on(&mut clock, &pipe, &enough);
                (clock, was_outlived)
            }
        };
        let waiter = thread::spawn(move || {
            // The program is free to leave its input unread.
            let _ = feed.write_all(input.as_bytes());
            drop(feed);
            let (status, usage, (clock, was_outlived)) = system::wait(child, at_its_end)?;
            let errors = String::from_utf8_lossy(&join(errors)?).into_owned();
            let Clock { time, was_stopped_by_terminal, .. } = clock;
            Ok(Ending { status, time, usage, errors, was_stopped_by_terminal, was_outlived })
        });
        Ok(Self { output, enough, waiter: Some(waiter), ending: None })
    }

    /// Takes note of whether the whole answer has arrived.
    pub fn hear(&self, has_whole_answer: bool) {
        self.enough.has_whole_answer.store(has_whole_answer, Ordering::SeqCst);
    }

    /// Waits until the program ends or its time does. Nothing of it is left running.
    pub fn wait(&mut self) -> Result<&Ending, Error> {
        if let Some(waiter) = self.waiter.take() {
            let mut ending = join(waiter).map_err(unwatchable)?;
            // Our last reads may have shown that the pipe was not full when the program ended.
            ending.time.bound_wait(self.output.waited());
            self.ending = Some(ending);
            system::stay_if_ending();
        }
        self.ending.as_ref().ok_or_else(|| unwatchable(io::ErrorKind::NotFound.into()))
    }

    /// Ends the program now, if it is still running.
    pub fn stop(&mut self) -> Result<&Ending, Error> {
        self.enough.is_stopped.store(true, Ordering::SeqCst);
        system::kill();
        self.wait()
    }
}

#[cfg(test)]
impl Run {
    /// A run that is over, with an `ending` that was recorded.
    pub fn recorded(ending: Ending) -> Self {
        let (pipe, _) = io::pipe().expect("there is a handle to spare");
        Self {
            output: Outlet::new(pipe),
            enough: Arc::default(),
            waiter: None,
            ending: Some(ending),
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

/// After the program's end, lets something such as `tee` pass on the rest of the answer. Gives
/// whether the program [was outlived](Ending::was_outlived).
fn read_on(clock: &mut Clock, pipe: &PipeReader, enough: &Enough) -> bool {
    let may_print = || !enough.is_stopped.load(Ordering::SeqCst) && system::is_held_open(pipe);
    let was_outlived = !clock.has_run_out() && may_print();
    clock.run_on_while(|| !enough.has_whole_answer.load(Ordering::SeqCst) && may_print());
    was_outlived
}

/// Reads `stream` to its end, and gives its last [`ERROR_TAIL_BYTES`].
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_short_output_that_we_read_late_has_made_nobody_wait() {
        let mut run = Run::start(&["echo".into()], String::new(), Duration::MAX).unwrap();
        while !run.waiter.as_ref().unwrap().is_finished() {
            thread::sleep(Duration::from_millis(1));
        }
        io::copy(&mut run.output, &mut io::sink()).unwrap();
        assert_eq!(run.wait().unwrap().time.waited, Duration::ZERO);
    }
}
