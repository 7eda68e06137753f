//! A program and all that it starts, kept in a process group so that they can be ended together.

mod family;
mod signals;

use std::io::PipeReader;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{self, Signal};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use wait4::Wait4;

use self::family::Family;
pub use self::signals::stay_if_ending;
use super::child::Usage;

pub const REPORTS_USAGE: bool = true;

struct Program {
    family: Option<Family>,
    /// For how long Ctrl-Z has stopped the program and `hanoi` together, over all runs.
    suspended: Duration,
    /// Whether that happened in this run.
    was_suspended: bool,
}

impl Program {
    /// Signals both the program and its group, since it may have left that.
    fn send(&self, signal: Signal) {
        if let Some(Family { leader, .. }) = self.family {
            let _ = signal::killpg(leader, signal);
            let _ = signal::kill(leader, signal);
        }
    }

    /// Ends the program and whatever it left running.
    fn end(&mut self) {
        self.send(Signal::SIGKILL);
        self.was_suspended = false;
        if let Some(family) = self.family.take() {
            family.end();
        }
    }
}

static PROGRAM: Mutex<Program> =
    Mutex::new(Program { family: None, suspended: Duration::ZERO, was_suspended: false });

pub fn prepare() -> io::Result<()> {
    family::adopt_orphans()?;
    signals::pass_on()
}

/// A clock that stands still while Ctrl-Z holds the program.
pub fn now() -> Instant {
    let program = lock();
    Instant::now() - program.suspended
}

/// The `command` prints to the `output`, and its standard error is piped.
pub fn spawn(command: &mut Command, output: &PipeReader) -> io::Result<Child> {
    let mut program = lock();
    let child = command.process_group(0).spawn()?;
    let errors = child.stderr.as_ref().expect("it is piped");
    program.family = Some(Family::new(pid_of(&child), [output.as_raw_fd(), errors.as_raw_fd()]));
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

pub fn is_stopped_by_terminal() -> bool {
    lock().family.as_ref().is_some_and(Family::is_stopped_by_terminal)
}

/// The most processor time of any one of the program's threads so far. Only Linux tells it.
pub fn longest_work() -> Duration {
    lock().family.as_ref().map(Family::longest_work).unwrap_or_default()
}

pub fn kill() {
    lock().send(Signal::SIGKILL);
}

/// Whether a read from `pipe` would wait.
pub fn is_empty(pipe: &PipeReader) -> Option<bool> {
    Some(events(pipe).is_empty())
}

/// Whether some process can still write to `pipe`.
pub fn is_held_open(pipe: &PipeReader) -> bool {
    !events(pipe).contains(PollFlags::POLLHUP)
}

fn events(pipe: &PipeReader) -> PollFlags {
    let mut polled = [PollFd::new(pipe.as_fd(), PollFlags::POLLIN)];
    // A signal makes this fail only if there is no event to tell of.
    let _ = poll(&mut polled, PollTimeout::ZERO);
    polled[0].revents().unwrap_or(PollFlags::empty())
}

/// Waits for the program's end, calls `at_its_end`, and then ends whatever it left running.
pub fn wait<T>(
    mut child: Child,
    at_its_end: impl FnOnce() -> T,
) -> io::Result<(ExitStatus, Usage, T)> {
    let before = processor_time()?;
    #[cfg(target_os = "linux")]
    let result = {
        use nix::sys::wait::{Id, WaitPidFlag, waitid};
        // The program stays unreaped meanwhile, so that its number, which we may still signal, goes
        // to no other process. If the wait really fails, so does the one below.
        let _ = waitid(Id::Pid(pid_of(&child)), WaitPidFlag::WEXITED | WaitPidFlag::WNOWAIT);
        at_its_end()
    };
    // The peak comes from `wait4`. After `cc a.c && hanoi test` in a script, `getrusage` would
    // count the compiler's memory too.
    let ended = child.wait4();
    #[cfg(not(target_os = "linux"))]
    let result = at_its_end();
    lock().end();
    let ended = ended?;
    let processor = processor_time()? - before;
    Ok((ended.status, Usage { peak_bytes: ended.rusage.maxrss, processor }, result))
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

fn lock() -> MutexGuard<'static, Program> {
    PROGRAM.lock().unwrap_or_else(PoisonError::into_inner)
}

fn pid_of(child: &Child) -> Pid {
    Pid::from_raw(child.id().cast_signed())
}
