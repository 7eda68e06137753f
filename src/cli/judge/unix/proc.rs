//! What Linux tells of other processes. One may end at any moment, and other systems have no /proc,
//! so whatever cannot be read is taken as empty.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

use nix::sys::signal::Signal;
use nix::unistd::Pid;

use crate::cli::judge::usage::ThreadTimes;

/// The places of three fields in a process's `stat`, counted from the one after its name.
const STATE: usize = 0;
const TERMINAL: usize = 4;
const STOP_SIGNAL: usize = 49;

/// The main thread starts the program, and Linux hands it the orphans too.
pub fn own_children() -> Vec<Pid> {
    children_of_thread(format!("/proc/self/task/{}", process::id()).into())
}

pub fn children(pid: Pid) -> impl Iterator<Item = Pid> {
    threads(pid).flat_map(children_of_thread)
}

pub fn thread_times(pid: Pid) -> impl Iterator<Item = ThreadTimes> {
    threads(pid).filter_map(|thread| times_of_thread(&thread))
}

pub fn holds(pid: Pid, file: &Option<PathBuf>) -> bool {
    let mut held = entries(&format!("/proc/{pid}/fd")).flat_map(fs::read_link);
    file.as_ref().is_some_and(|file| held.any(|name| name == *file))
}

/// Whether it is on a processor or waiting for one.
pub fn is_running(pid: Pid) -> bool {
    stat(pid).get(STATE).is_some_and(|state| state == "R")
}

/// Whether it is stopped for using the terminal from the background.
pub fn is_stopped_by_terminal(pid: Pid) -> bool {
    let fields = stat(pid);
    let field = |place: usize| fields.get(place).map_or("0", String::as_str);
    // Linux does not always show the signal, so we only rule out the one sent by hand.
    let by_hand = (Signal::SIGSTOP as i32).to_string();
    field(STATE) == "T" && field(TERMINAL) != "0" && field(STOP_SIGNAL) != by_hand
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    entries(&format!("/proc/{pid}/task"))
}

fn children_of_thread(thread: PathBuf) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}

/// A `schedstat` begins with the nanoseconds on a processor, and those spent waiting for one.
fn times_of_thread(thread: &Path) -> Option<ThreadTimes> {
    let id = thread.file_name()?.to_str()?.parse().ok()?;
    let line = fs::read_to_string(thread.join("schedstat")).ok()?;
    let mut times = line.split_whitespace().flat_map(str::parse).map(Duration::from_nanos);
    Some(ThreadTimes { id, running: times.next()?, waiting: times.next()? })
}

/// The fields that follow the process's name, which may hold any bytes.
fn stat(pid: Pid) -> Vec<String> {
    let bytes = fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
    let line = String::from_utf8_lossy(&bytes);
    line.rsplit(')').next().unwrap_or_default().split_whitespace().map(String::from).collect()
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
