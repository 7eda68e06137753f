//! A program and all that it starts, kept in a job so that they can be ended together.

use std::io::{self, PipeReader};
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use win32job::{ExtendedLimitInfo, Job};

use super::child::Usage;

pub const REPORTS_USAGE: bool = false;

static JOB: Mutex<Option<Job>> = Mutex::new(None);

/// Ctrl-C needs no handler: the job is closed when `hanoi` ends, however it ends.
pub fn prepare() -> io::Result<()> {
    Ok(())
}

pub fn now() -> Instant {
    Instant::now()
}

pub fn spawn(command: &mut Command, _: &PipeReader) -> io::Result<Child> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.spawn()?;
    if let Err(reason) = job.assign_process(child.as_raw_handle() as isize) {
        // A quick program has already ended, and cannot join.
        if child.try_wait()?.is_none() {
            child.kill()?;
            return Err(reason.into());
        }
    }
    *JOB.lock().unwrap_or_else(PoisonError::into_inner) = Some(job);
    Ok(child)
}

/// Windows has no Ctrl-Z, so nothing has stopped the program.
pub fn keep_running() {}

/// Ctrl-C is not caught here, so the system itself ends `hanoi`.
pub fn stay_if_ending() {}

/// A console stops no program for being in the background.
pub fn is_stopped_by_terminal() -> bool {
    false
}

/// Safe code cannot look into a pipe here.
pub fn is_empty(_: &PipeReader) -> Option<bool> {
    None
}

/// Safe code cannot tell this either, so the output is taken to end with the program.
pub fn is_held_open(_: &PipeReader) -> bool {
    false
}

/// A program's processor time is not known here.
pub fn longest_work() -> Duration {
    Duration::ZERO
}

pub fn kill() {
    *JOB.lock().unwrap_or_else(PoisonError::into_inner) = None;
}

/// Waits for the program's end, calls `at_its_end`, and then ends whatever it left running.
pub fn wait<T>(
    mut child: Child,
    at_its_end: impl FnOnce() -> T,
) -> io::Result<(ExitStatus, Usage, T)> {
    let status = child.wait();
    let result = at_its_end();
    kill();
    Ok((status?, Usage::default(), result))
}

/// A program's memory is not known here, so none of ours can be taken for it.
pub fn own_peak_bytes() -> u64 {
    0
}

/// Windows has no signals.
pub fn is_segmentation_fault(_: ExitStatus) -> bool {
    false
}
