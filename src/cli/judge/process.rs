//! The program as a process, whose end we hear of at once.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use super::clock::TICK;
use super::stdio::Streams;
use super::system::{self, Ended};
use super::trouble::{cannot_start, unwatchable};
use super::usage::Usage;
use crate::error::Error;

/// Freeing much memory takes a killed program seconds, but one that hangs in the kernel may never
/// end. The wait is counted in ticks, so that it is not used up while `hanoi` is stopped.
const TICKS_TO_DIE: usize = 500;

pub struct Process {
    end: Receiver<Ended>,
    ended: Option<Ended>,
}

impl Process {
    pub fn start(words: &[OsString], streams: Streams) -> Result<Self, Error> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let child =
            system::spawn(command, streams).map_err(|reason| cannot_start(&words[0], &reason))?;
        let (tell, end) = mpsc::channel();
        let waiter = thread::Builder::new().spawn(move || tell.send(Ended::wait_for(child)));
        if let Err(reason) = waiter {
            let _ = system::kill();
            return Err(unwatchable(reason));
        }
        Ok(Self { end, ended: None })
    }

    pub fn ends_within(&mut self, time: Duration) -> bool {
        if self.ended.is_none() {
            self.ended = self.end.recv_timeout(time).ok();
        }
        self.ended.is_some()
    }

    /// Ends the program and all that it started. There is a status only if it had ended by itself.
    pub fn finish(mut self) -> io::Result<(Option<ExitStatus>, Option<Usage>)> {
        let has_ended_by_itself = self.ended.is_some();
        // A program that we may not signal runs on, so there is no end to wait for.
        if system::kill().is_ok() {
            (0..TICKS_TO_DIE).find(|_| self.ends_within(TICK));
        }
        let (status, usage) = system::reap(self.ended)?;
        system::stay_if_ending();
        Ok((status.filter(|_| has_ended_by_itself), usage))
    }
}
