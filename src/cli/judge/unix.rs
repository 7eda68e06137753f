//! A program and all that it starts, kept in a process group so that they can be ended together.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fs, io, process, thread};

use nix::sys::signal::{self, Signal};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use wait4::Wait4;

pub const REPORTS_MEMORY: bool = true;

static GROUP: Mutex<Option<Pid>> = Mutex::new(None);
/// A shell that replaces itself with `hanoi` leaves it children that are not the program's.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// In a group of its own the program gets no Ctrl-C, so it is ended here before `hanoi` is.
pub fn prepare() -> io::Result<()> {
    // Descendants that leave the group then become our children when their parents end.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    INHERITED.get_or_init(children);
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Held to the end, so that nothing more is started or judged.
            let _group = kill_group();
            kill_strays();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut group = lock();
    let child = command.process_group(0).spawn()?;
    *group = Some(Pid::from_raw(child.id().cast_signed()));
    Ok(child)
}

pub fn kill() {
    drop(kill_group());
}

/// The program's status and its peak resident bytes. Whatever outlives it is ended.
pub fn wait(mut child: Child) -> io::Result<(ExitStatus, u64)> {
    // `getrusage` would count the compiler too, after `cc a.c && hanoi test` in a script.
    let ended = child.wait4();
    let _group = kill_group();
    kill_strays();
    ended.map(|ended| (ended.status, ended.rusage.maxrss))
}

fn lock() -> MutexGuard<'static, Option<Pid>> {
    GROUP.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill_group() -> MutexGuard<'static, Option<Pid>> {
    let mut group = lock();
    if let Some(leader) = group.take() {
        // It fails if the group is already empty.
        let _ = signal::killpg(leader, Signal::SIGKILL);
    }
    group
}

/// Each one that ends hands its own children up to us.
fn kill_strays() {
    let is_stray = |pid: &Pid| INHERITED.get().is_some_and(|inherited| !inherited.contains(pid));
    let is_killed = |pid: &Pid| signal::kill(*pid, Signal::SIGKILL).is_ok();
    while let Some(stray) = children().into_iter().filter(is_stray).find(is_killed) {
        let _ = waitpid(stray, None);
    }
}

/// Only Linux lists them.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    list.unwrap_or_default().split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
