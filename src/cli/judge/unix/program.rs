//! The one program that is running, which the main thread shares with those that pass on signals.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use nix::sys::signal::{self, Signal};

use super::family::Family;
use super::guard::Guard;

static PROGRAM: Mutex<Program> = Mutex::new(Program {
    family: None,
    guard: None,
    suspended: Duration::ZERO,
    was_suspended: false,
});

pub fn lock() -> MutexGuard<'static, Program> {
    PROGRAM.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Program {
    /// There is none between runs.
    pub family: Option<Family>,
    /// One serves all runs. There is none if it could not start.
    pub guard: Option<Guard>,
    /// For how long Ctrl-Z has stopped the program and `hanoi` together, over all runs.
    pub suspended: Duration,
    /// Whether that happened in this run.
    pub was_suspended: bool,
}

impl Program {
    /// Stops the program and all that it started, as far as we may. A wrapper such as `timeout`
    /// makes a group of its own, which would otherwise run on while the clock stands still.
    pub fn stop(&mut self) {
        self.send(Signal::SIGSTOP);
        if let Some(family) = &mut self.family {
            family.stop();
        }
    }

    pub fn resume(&self) {
        if let Some(family) = &self.family {
            family.resume();
        }
        self.send(Signal::SIGCONT);
    }

    /// Signals the program as far as we may, and does not tell whether the signal was refused.
    pub fn send(&self, signal: Signal) {
        let _ = self.try_send(signal);
    }

    /// Signals both the program and its group, since it may have left that. It fails if we may not
    /// signal the program, as when that has become another user's.
    fn try_send(&self, signal: Signal) -> nix::Result<()> {
        let Some(Family { leader, .. }) = self.family else { return Ok(()) };
        let _ = signal::killpg(leader, signal);
        signal::kill(leader, signal)
    }

    /// The family comes first, since the program's death would hide whose its children were.
    pub fn kill(&mut self) -> nix::Result<()> {
        if let Some(family) = &mut self.family {
            family.kill();
        }
        let killed = self.try_send(Signal::SIGKILL);
        if let Some(guard) = &mut self.guard {
            guard.forget();
        }
        killed
    }

    pub fn reap(&mut self) {
        self.was_suspended = false;
        if let Some(family) = self.family.take() {
            family.reap();
        }
    }
}
