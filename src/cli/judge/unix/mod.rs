//! A program and all that it starts, kept in a process group so that they can be ended together.

mod family;
mod handles;
mod signals;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{self, Signal};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;
use wait4::{ResUse, Wait4};

use self::family::Family;
pub use self::handles::{is_closed, lock_until_closed, open_twice};
pub use self::signals::stay_if_ending;
use super::files::Streams;
use super::process::Usage;

pub const REPORTS_USAGE: bool = true;

struct Program {
    family: Option<Family>,
    /// For how long Ctrl-Z has stopped the program and `hanoi` together, over all runs.
    suspended: Duration,
    /// Whether that happened in this run.
    was_suspended: bool,
}

impl Program {
    /// Signals both the program and its group, since it may have left that. Gives whether the
    /// program got the signal, which one that has become another user's does not.
    fn send(&self, signal: Signal) -> bool {
        let Some(Family { leader, .. }) = self.family else { return false };
        let _ = signal::killpg(leader, signal);
        signal::kill(leader, signal).is_ok()
    }

    /// The family comes first, since the program's death would hide whose its children were.
    fn kill(&mut self) -> bool {
        if let Some(family) = &mut self.family {
            family.kill();
        }
        self.send(Signal::SIGKILL)
    }

    fn reap(&mut self) {
        self.was_suspended = false;
        if let Some(family) = self.family.take() {
            family.reap();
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

/// It drops our copies of the `streams`, which would hold the output open.
pub fn spawn(mut command: Command, streams: Streams) -> io::Result<Child> {
    let output = handles::name(&streams.output);
    let errors = handles::name(&streams.errors);
    command.stdin(streams.input).stdout(streams.output).stderr(streams.errors);
    let mut program = lock();
    let child = command.process_group(0).spawn()?;
    program.family = Some(Family::new(pid_of(&child), output, errors));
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

/// Kills the program and all that it started. Gives whether the program's end is to be expected.
pub fn kill() -> bool {
    lock().kill()
}

/// A program that has ended. On Linux it is not reaped yet, so that its number, which we may still
/// signal, goes to no other process.
pub struct Ended {
    child: Child,
    reaped: Option<io::Result<ResUse>>,
    earlier_processor: io::Result<Duration>,
}

impl Ended {
    #[cfg(target_os = "linux")]
    pub fn wait_for(child: Child) -> Self {
        use nix::sys::wait::{Id, WaitPidFlag, waitid};
        // If this wait really fails, so does the one that reaps.
        let _ = waitid(Id::Pid(pid_of(&child)), WaitPidFlag::WEXITED | WaitPidFlag::WNOWAIT);
        Self { child, reaped: None, earlier_processor: processor_time() }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn wait_for(mut child: Child) -> Self {
        let earlier_processor = processor_time();
        Self { reaped: Some(child.wait4()), child, earlier_processor }
    }
}

/// Waits for what was killed. It tells nothing of a program that has not `ended`.
pub fn reap(ended: Option<Ended>) -> io::Result<(Option<ExitStatus>, Option<Usage>)> {
    let Some(Ended { mut child, reaped, earlier_processor }) = ended else {
        lock().reap();
        return Ok((None, None));
    };
    // The peak comes from `wait4`. After `cc a.c && hanoi test` in a script, `getrusage` would
    // count the compiler's memory too.
    let reaped = reaped.unwrap_or_else(|| child.wait4());
    lock().reap();
    let ResUse { status, rusage } = reaped?;
    let processor = processor_time()? - earlier_processor?;
    Ok((Some(status), Some(Usage { peak_bytes: rusage.maxrss, processor })))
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
