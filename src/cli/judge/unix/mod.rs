//! A program and all that it starts, kept in a process group so that they can be ended together.

mod family;
mod guard;
mod handles;
mod own_status;
mod proc;
mod program;
mod signals;

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::Signal;
use nix::sys::time::TimeValLike;
use wait4::{ResUse, Wait4};

use self::family::{Family, pid_of};
use self::guard::Guard;
pub use self::handles::{is_closed, lock_until_closed, open_twice};
pub use self::own_status::own_peak_bytes;
use self::program::lock;
pub use self::signals::stay_if_ending;
use super::stdio::Streams;
use super::usage::{ThreadTimes, Usage};

pub const REPORTS_USAGE: bool = true;

pub fn prepare() -> io::Result<()> {
    family::adopt_orphans()?;
    signals::pass_on()?;
    // The guard comes last. Any sooner it would count as a stranger, and SIGTSTP would not be
    // blocked.
    let mut program = lock();
    program.guard = Guard::start().ok();
    Ok(())
}

/// Ends the guard, once the last run is over.
pub fn clean_up() {
    lock().guard = None;
}

/// A clock that stands still while Ctrl-Z holds the program.
pub fn now() -> Instant {
    let program = lock();
    Instant::now() - program.suspended
}

/// The times of every thread of the program and of all that it started. Only Linux tells them.
pub fn thread_times() -> Vec<ThreadTimes> {
    lock().family.as_ref().map(Family::thread_times).unwrap_or_default()
}

/// It drops our copies of the `streams`, which would hold the output open.
pub fn spawn(mut command: Command, streams: Streams) -> io::Result<Child> {
    let output = handles::name(&streams.output);
    let errors = handles::name(&streams.errors);
    command.stdin(streams.input).stdout(streams.output).stderr(streams.errors);
    let mut program = lock();
    let child = command.process_group(0).spawn()?;
    let leader = pid_of(&child);
    if let Some(guard) = &mut program.guard {
        guard.watch(leader);
    }
    let guard = program.guard.as_ref().map(Guard::pid);
    program.family = Some(Family::new(leader, guard, output, errors));
    // A new child is in our group for an instant, so a Ctrl-Z may reach it too. The signal is
    // blocked there and stays pending. If the program later unblocked it, as `sh` does, it would
    // stop with nobody to continue it. SIGCONT discards a pending stop. The Ctrl-Z is not lost,
    // since `hanoi` got it as well, and passes it on.
    program.send(Signal::SIGCONT);
    Ok(child)
}

/// Continues the program, if Ctrl-Z has stopped it in this run. A process whose `fork` lasted from
/// the stop until after the SIGCONT is born stopped. Nothing tells us when that happens, so this is
/// called at every tick for the rest of the run.
pub fn keep_running() {
    let program = lock();
    if program.was_suspended {
        program.resume();
    }
}

pub fn is_stopped_by_terminal() -> bool {
    lock().family.as_ref().is_some_and(Family::is_stopped_by_terminal)
}

/// Kills the program and all that it started. It fails if we may not signal the program.
pub fn kill() -> io::Result<()> {
    Ok(lock().kill()?)
}

/// A program that has ended. On Linux it is not reaped yet, so that its number, which we may still
/// signal, goes to no other process.
pub struct Ended {
    #[cfg(target_os = "linux")]
    child: Child,
    #[cfg(not(target_os = "linux"))]
    reaped: io::Result<ResUse>,
    /// The system keeps one total of processor time for all the children that we have reaped. This
    /// is that total before any process of this run is reaped, so what is added to it is the run's.
    processor_before_run: io::Result<Duration>,
}

impl Ended {
    #[cfg(target_os = "linux")]
    pub fn wait_for(child: Child) -> Self {
        use nix::sys::wait::{Id, WaitPidFlag, waitid};
        // If this wait really fails, so does the one that reaps.
        let _ = waitid(Id::Pid(pid_of(&child)), WaitPidFlag::WEXITED | WaitPidFlag::WNOWAIT);
        Self { child, processor_before_run: processor_time() }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn wait_for(child: Child) -> Self {
        let processor_before_run = processor_time();
        Self { reaped: child.wait4(), processor_before_run }
    }
}

/// Waits for what was killed. It tells nothing of a program that has not `ended`.
pub fn reap(ended: Option<Ended>) -> io::Result<(Option<ExitStatus>, Option<Usage>)> {
    let Some(ended) = ended else {
        lock().reap();
        return Ok((None, None));
    };
    // The peak comes from `wait4`. After `cc a.c && hanoi test` in a script, `getrusage` would
    // count the compiler's memory too.
    let reaped = cfg_select! {
        target_os = "linux" => ended.child.wait4(),
        _ => ended.reaped,
    };
    lock().reap();
    let ResUse { status, rusage } = reaped?;
    let processor = processor_time()? - ended.processor_before_run?;
    Ok((Some(status), Some(Usage { peak_bytes: rusage.maxrss, processor })))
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
