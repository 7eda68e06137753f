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
use std::{fs, process, thread};

use nix::sys::signal::{self, Signal};
use nix::sys::wait::{WaitPidFlag, waitpid};
use nix::unistd::{Pid, getpgid};

/// The places of three fields in a process's `stat`, counted from the one after its name.
const STATE: usize = 0;
const TERMINAL: usize = 4;
const STOP_SIGNAL: usize = 49;

/// A process that hangs in the kernel may never end, so we wait for only so many pauses.
const PAUSES_TO_DIE: usize = 5000;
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
        for _ in 0..PAUSES_TO_DIE {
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
        let by_hand = (Signal::SIGSTOP as i32).to_string();
        self.members().into_iter().map(stat).any(|fields| {
            let field = |place: usize| fields.get(place).map_or("0", String::as_str);
            // Linux does not always show the signal, so we only rule out the one sent by hand.
            field(STATE) == "T" && field(TERMINAL) != "0" && field(STOP_SIGNAL) != by_hand
        })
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
            unvisited.extend(threads(pid).flat_map(children_of).map(|child| (child, is_member)));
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

pub fn pid_of(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}

fn holds(pid: Pid, file: &Option<PathBuf>) -> bool {
    let mut held = entries(&format!("/proc/{pid}/fd")).flat_map(fs::read_link);
    file.as_ref().is_some_and(|file| held.any(|name| name == *file))
}

/// The main thread starts the program, and Linux hands it the orphans too.
fn own_children() -> Vec<Pid> {
    children_of(format!("/proc/self/task/{}", process::id()).into())
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    entries(&format!("/proc/{pid}/task"))
}

fn children_of(thread: PathBuf) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}

/// The fields that follow the process's name, which may hold any bytes.
fn stat(pid: Pid) -> Vec<String> {
    let bytes = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    let line = String::from_utf8_lossy(&bytes);
    line.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// A process may end at any moment, and its folders are then taken as empty.
fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
