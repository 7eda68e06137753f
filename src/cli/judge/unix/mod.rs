//! A program and all that it starts, kept in a process group so that they can be ended together.

mod signals;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io, process};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{self, Signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use wait4::Wait4;

pub use self::signals::stay_if_ending;
use super::child::Usage;

pub const REPORTS_USAGE: bool = true;

struct Program {
    pid: Option<Pid>,
    /// For how long Ctrl-Z has stopped the program and `hanoi` together, over all runs.
    suspended: Duration,
    /// Whether that happened in this run.
    was_suspended: bool,
}

impl Program {
    /// Signals both the program and its group, since it may have left that.
    fn send(&self, signal: Signal) {
        if let Some(pid) = self.pid {
            let _ = signal::killpg(pid, signal);
            let _ = signal::kill(pid, signal);
        }
    }
}

static PROGRAM: Mutex<Program> =
    Mutex::new(Program { pid: None, suspended: Duration::ZERO, was_suspended: false });
/// A shell that replaces itself with `hanoi` leaves it children that are not the program's.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

pub fn prepare() -> io::Result<()> {
    // Descendants that leave the group then become our children when their parents end.
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    INHERITED.get_or_init(children);
    signals::pass_on()
}

/// A clock that stands still while Ctrl-Z holds the program.
pub fn now() -> Instant {
    let program = lock();
    Instant::now() - program.suspended
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut program = lock();
    let child = command.process_group(0).spawn()?;
    program.pid = Some(Pid::from_raw(child.id().cast_signed()));
    // This drops a Ctrl-Z that it got while it was in our group, and would act on once it unblocked
    // that signal. Our own copy of the signal stops it, for only as long as it stops us.
    program.send(Signal::SIGCONT);
    Ok(child)
}

/// Continues the program, if Ctrl-Z has stopped it in this run. A process whose `fork` lasted from
/// the stop until after the SIGCONT is born stopped. Nothing tells us when that happens, so this is
/// called at every tick for the rest of the run.
pub fn keep_running() {
    let program = lock();
    if program.was_suspended {
        program.send(Signal::SIGCONT);
    }
}

pub fn kill() {
    drop(send(Signal::SIGKILL));
}

/// Waits for the program's end, and then ends whatever it left running.
pub fn wait(mut child: Child) -> io::Result<(ExitStatus, Usage)> {
    let before = processor_time()?;
    // The peak comes from `wait4`. After `cc a.c && hanoi test` in a script, `getrusage` would
    // count the compiler's memory too.
    let ended = child.wait4();
    let mut program = send(Signal::SIGKILL);
    program.pid = None;
    program.was_suspended = false;
    kill_strays();
    let processor = processor_time()? - before;
    ended.map(|ended| (ended.status, Usage { peak_bytes: ended.rusage.maxrss, processor }))
}

/// The most memory that `hanoi` has held. Linux counts that for every program that we start, since
/// the two share their memory until the program is loaded. Elsewhere it is zero.
///
/// `getrusage` would not do, as it counts the process that started `hanoi` in the same way.
pub fn own_peak_bytes() -> u64 {
    let kilobytes = own_status("VmHWM:").trim_end_matches(" kB").parse::<u64>();
    kilobytes.unwrap_or_default() * 1024
}

/// One field of this process's status. Only Linux has that, so elsewhere it is empty.
fn own_status(field: &str) -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or_default().trim().to_owned()
}

pub fn is_segmentation_fault(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::SIGSEGV as i32)
}

/// The processor time of all our descendants that have been waited for. Unlike that from `wait4`,
/// it holds the time of a program whose shell was killed first.
fn processor_time() -> io::Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok(Duration::from_micros(
        (usage.user_time() + usage.system_time()).num_microseconds().unsigned_abs(),
    ))
}

/// Signals the program. Gives back the lock, for a caller that must keep other threads out for
/// longer.
fn send(signal: Signal) -> MutexGuard<'static, Program> {
    let program = lock();
    program.send(signal);
    program
}

fn lock() -> MutexGuard<'static, Program> {
    PROGRAM.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the descendants that left the group. Each one that ends hands its own children up to us, so
/// this goes on until none is left.
fn kill_strays() {
    let is_stray = |pid: &Pid| INHERITED.get().is_some_and(|inherited| !inherited.contains(pid));
    let is_killed = |pid: &Pid| signal::kill(*pid, Signal::SIGKILL).is_ok();
    while let Some(stray) = children().into_iter().filter(is_stray).find(is_killed) {
        let _ = waitpid(stray, None);
    }
}

/// This process's children. Only Linux lists them, so elsewhere there are none.
fn children() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", process::id()));
    list.unwrap_or_default().split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
