//! Which processes the program started. Only Linux lists processes, so elsewhere none is found.
//!
//! An orphan becomes our child, and nothing shows whose child it was before. Usually `hanoi` has no
//! descendants but the guard and the program's. Where it may have others, it goes by marks that
//! only the program's can bear: holding its output or its standard error, or being a member's child
//! or in a member's group. It leaves the rest alone.

use std::path::PathBuf;
use std::process::Child;
use std::sync::OnceLock;
use std::time::Duration;
use std::{process, thread};

use nix::sys::signal::{self, Signal};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getpgid};

use super::proc::{self, holds, own_children};
use crate::cli::judge::usage::ThreadTimes;

/// A process that hangs in the kernel may never stop or end, so we wait for only so many pauses.
const MOST_PAUSES: usize = 5000;
const PAUSE: Duration = Duration::from_millis(1);

static HAS_STRANGERS: OnceLock<bool> = OnceLock::new();

/// Makes the program's orphans our children, so that we can find them and count their time.
pub fn adopt_orphans() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    // A shell that replaces itself with `hanoi` leaves it its jobs, and later their orphans. The
    // first process of a container is handed every orphan in it.
    HAS_STRANGERS.get_or_init(|| process::id() == 1 || !own_children().is_empty());
    Ok(())
}

pub struct Family {
    /// The program, whose number is also that of its group.
    pub leader: Pid,
    /// This child of ours is neither a member nor a stranger.
    guard: Option<Pid>,
    /// These are the names that Linux gives to the files to which the program prints.
    output: Option<PathBuf>,
    errors: Option<PathBuf>,
    /// The members that got our latest signal. They stay members when its effect takes their marks.
    signalled: Vec<Pid>,
}

impl Family {
    pub fn new(
        leader: Pid,
        guard: Option<Pid>,
        output: Option<PathBuf>,
        errors: Option<PathBuf>,
    ) -> Self {
        Self { leader, guard, output, errors, signalled: Vec::new() }
    }

    /// Stops every member. One may start another before it stops, so they are listed again until no
    /// new one is found.
    pub fn stop(&mut self) {
        self.signalled.clear();
        loop {
            let mut running = self.members();
            running.retain(|pid| !self.signalled.contains(pid));
            running.retain(|&pid| stop_and_wait(pid).is_ok());
            if running.is_empty() {
                return;
            }
            self.signalled.extend(running);
        }
    }

    /// Children go on before their parents, so that no parent finds its child stopped.
    pub fn resume(&self) {
        for pid in self.members().into_iter().rev() {
            let _ = signal::kill(pid, Signal::SIGCONT);
        }
    }

    /// It stops the members first, so that none starts a child between our listing and its death. A
    /// child whose `fork` was already under way is found later, by its group.
    pub fn kill(&mut self) {
        for signal in [Signal::SIGSTOP, Signal::SIGKILL] {
            self.signalled = self.members();
            self.signalled.retain(|&pid| signal::kill(pid, signal).is_ok());
        }
    }

    /// Waits for the members that were killed, and kills any that has come to light meanwhile.
    pub fn reap(mut self) {
        let try_reaping = |pid: &&Pid| waitpid(**pid, Some(WaitPidFlag::WNOHANG)).is_ok();
        for _ in 0..MOST_PAUSES {
            let our_children = self.signalled.iter().filter(try_reaping).count();
            if our_children == 0 {
                return;
            }
            thread::sleep(PAUSE);
            self.kill();
        }
    }

    pub fn holds_output(&self) -> bool {
        self.members().into_iter().any(|pid| holds(pid, &self.output))
    }

    /// Whether a member is stopped for using the terminal from the background, where we put it.
    pub fn is_stopped_by_terminal(&self) -> bool {
        self.members().into_iter().any(proc::is_stopped_by_terminal)
    }

    pub fn thread_times(&self) -> Vec<ThreadTimes> {
        self.members().into_iter().flat_map(proc::thread_times).collect()
    }

    /// Each comes after its parent.
    fn members(&self) -> Vec<Pid> {
        let has_strangers = HAS_STRANGERS.get() != Some(&false);
        let mut members = Vec::new();
        let children = own_children().into_iter().filter(|&pid| Some(pid) != self.guard);
        let mut unvisited: Vec<_> = children.map(|pid| (pid, false)).collect();
        while let Some((pid, has_member_as_parent)) = unvisited.pop() {
            let is_member = !has_strangers || has_member_as_parent || self.is_marked(pid);
            if is_member {
                members.push(pid);
            }
            unvisited.extend(proc::children(pid).map(|child| (child, is_member)));
        }
        members
    }

    fn is_marked(&self, pid: Pid) -> bool {
        let is_known = |pid: Pid| pid == self.leader || self.signalled.contains(&pid);
        is_known(pid)
            || getpgid(Some(pid)).is_ok_and(is_known)
            || holds(pid, &self.output)
            || holds(pid, &self.errors)
    }
}

/// Stops a process, and waits for that to take effect. By then any `fork` of its own is over, and
/// it can no longer notice that we stop its children, which a shell would take for a failure.
fn stop_and_wait(pid: Pid) -> nix::Result<()> {
    signal::kill(pid, Signal::SIGSTOP)?;
    for _ in 0..MOST_PAUSES {
        if !proc::is_running(pid) {
            break;
        }
        thread::sleep(PAUSE);
    }
    Ok(())
}

pub fn pid_of(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}
