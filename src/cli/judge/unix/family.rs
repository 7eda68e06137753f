//! Which processes the program started. Only Linux lists processes, so elsewhere none is found.
//!
//! An orphan becomes our child, and nothing shows whose child it was before. Usually `hanoi` has no
//! descendants but the program's. Where it may have others, it goes by marks that only the
//! program's can bear, and leaves the rest alone.

use std::os::fd::RawFd;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, process};

use nix::sys::signal::{self, Signal};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid};

/// The places of three fields in a process's `stat`, counted from the one after its name.
const STATE: usize = 0;
const TERMINAL: usize = 4;
const STOP_SIGNAL: usize = 49;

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
    /// How Linux names the pipes to which the program prints.
    pipes: Vec<PathBuf>,
}

impl Family {
    /// The `pipes` are our ends of its output and its standard error.
    pub fn new(leader: Pid, pipes: [RawFd; 2]) -> Self {
        let name = |pipe: RawFd| fs::read_link(format!("/proc/self/fd/{pipe}"));
        Self { leader, pipes: pipes.into_iter().flat_map(name).collect() }
    }

    /// Ends every member, and waits for that. One may start another meanwhile, so this goes on
    /// until none is left.
    pub fn end(&self) {
        loop {
            let mut killed = self.members();
            killed.retain(|&pid| signal::kill(pid, Signal::SIGKILL).is_ok());
            let reaped = killed.into_iter().filter(|&pid| waitpid(pid, None).is_ok());
            if reaped.count() == 0 {
                return;
            }
        }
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

    /// The most time that one thread of a member has spent on a processor.
    pub fn longest_work(&self) -> Duration {
        let nanoseconds = |thread: PathBuf| {
            let times = fs::read_to_string(thread.join("schedstat")).ok()?;
            times.split(' ').next()?.parse().ok()
        };
        let all = self.members().into_iter().flat_map(threads).filter_map(nanoseconds);
        Duration::from_nanos(all.max().unwrap_or(0))
    }

    /// Each comes after its parent.
    fn members(&self) -> Vec<Pid> {
        let mut members = descendants();
        if HAS_STRANGERS.get() != Some(&false) {
            members.retain(|&pid| getpgid(Some(pid)) == Ok(self.leader) || self.has_a_pipe(pid));
        }
        members
    }

    fn has_a_pipe(&self, pid: Pid) -> bool {
        let mut files = entries(&format!("/proc/{pid}/fd")).flat_map(fs::read_link);
        files.any(|file| self.pipes.contains(&file))
    }
}

fn descendants() -> Vec<Pid> {
    let mut found = own_children();
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(threads(parent).flat_map(children_of));
        next += 1;
    }
    found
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
