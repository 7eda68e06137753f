//! A thread that reads the output while it grows, so that a wrong program can be ended early.
//!
//! It gives no verdict. A program may go back in its file or empty it, and then what we read
//! meanwhile depends on when we read it.

use std::fs::File;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clock::TICK;
use crate::check::Task;
use crate::cli::recorder::{BYTES_FOR_CAUSE, TIME_FOR_CAUSE};

/// It moves the position of the output's handle until it is dropped.
pub struct Lookout<'a> {
    task: &'a Task,
    output: &'a File,
    /// Nothing is ever sent. The thread hears of the run's end when the sender is dropped.
    reading: Option<(JoinHandle<()>, Sender<()>)>,
    fault_seen_at: Option<Duration>,
}

impl<'a> Lookout<'a> {
    pub fn new(task: &'a Task, output: &'a File) -> Self {
        Self { task, output, reading: None, fault_seen_at: None }
    }

    /// Whether there is a fault, and enough has followed it to look for its cause. By `now`, the
    /// program has printed so many `bytes`.
    pub fn has_seen_enough(&mut self, now: Duration, bytes: u64) -> bool {
        // Most runs are over within a tick. If no thread can start, a wrong one only lasts longer.
        if self.reading.is_none() && now >= TICK {
            self.reading = self.start().ok();
        }
        // A growing file has no end, so only a fault stops the checker.
        if !self.reading.as_ref().is_some_and(|(thread, _)| thread.is_finished()) {
            return false;
        }
        let since_fault = now - *self.fault_seen_at.get_or_insert(now);
        since_fault >= TIME_FOR_CAUSE || bytes > BYTES_FOR_CAUSE
    }

    fn start(&self) -> io::Result<(JoinHandle<()>, Sender<()>)> {
        let task = self.task.clone();
        let (running, has_ended) = mpsc::channel();
        let growing = Growing { file: self.output.try_clone()?, has_ended };
        Ok((thread::Builder::new().spawn(move || drop(task.judge(growing)))?, running))
    }
}

impl Drop for Lookout<'_> {
    fn drop(&mut self) {
        if let Some((thread, running)) = self.reading.take() {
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
