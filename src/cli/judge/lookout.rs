//! A thread that reads the output while it grows, so that a wrong program can be ended early.
//!
//! The verdict does not come from here, but from a second reading once the run is over. A program
//! may write over its output or empty it, so what this thread sees depends on when it reads.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clock::TICK;
use crate::check::Task;
use crate::cli::recorder::{BYTES_FOR_CAUSE, TIME_FOR_CAUSE};

/// Runs the checker on the output of a running program, and tells whether it has found a fault.
///
/// The thread reads through a copy of our handle, and copies share one position in the file. So
/// nothing else may read that handle until the lookout is dropped, which stops the thread.
pub struct Lookout<'a> {
    task: &'a Task,
    output: &'a File,
    reader: Option<Reader>,
    fault_seen_at: Option<Duration>,
}

struct Reader {
    thread: JoinHandle<()>,
    /// Nothing is ever sent. Dropping this is what tells the thread that the run has ended.
    running: Sender<()>,
}

impl<'a> Lookout<'a> {
    pub fn new(task: &'a Task, output: &'a File) -> Self {
        Self { task, output, reader: None, fault_seen_at: None }
    }

    /// Whether there is a fault, and enough has followed it to look for its cause. By `now`, the
    /// program has printed so many `bytes`.
    pub fn has_seen_enough(&mut self, now: Duration, bytes: u64) -> bool {
        // Most runs are over within a tick, and need no thread. If the thread cannot start, a wrong
        // program runs to its end or its limit, and gets the same verdict.
        if self.reader.is_none() && now >= TICK {
            self.reader = self.start().ok();
        }
        // The checker never meets the end of a growing file, so if it has returned, it saw a fault.
        if !self.reader.as_ref().is_some_and(|reader| reader.thread.is_finished()) {
            return false;
        }
        let since_fault = now - *self.fault_seen_at.get_or_insert(now);
        since_fault >= TIME_FOR_CAUSE || bytes > BYTES_FOR_CAUSE
    }

    fn start(&self) -> io::Result<Reader> {
        let task = self.task.clone();
        let (running, has_ended) = mpsc::channel();
        let growing = Growing { file: self.output.try_clone()?, has_ended };
        let thread = thread::Builder::new().spawn(move || drop(task.judge(growing)))?;
        Ok(Reader { thread, running })
    }
}

impl Drop for Lookout<'_> {
    fn drop(&mut self) {
        if let Some(Reader { thread, running }) = self.reader.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}

/// A file whose reads wait for more bytes, and fail once the run has ended.
struct Growing {
    file: File,
    has_ended: Receiver<()>,
}

impl Read for Growing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut pause = Duration::ZERO;
        while self.has_ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            match self.file.read(buffer)? {
                0 => pause = TICK,
                size => return Ok(size),
            }
        }
        Err(io::Error::other("the run has ended"))
    }
}
