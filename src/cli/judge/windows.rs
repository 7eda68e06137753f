//! A program and all that it starts, kept in a job so that they can be ended together.

use std::fs::{File, OpenOptions};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use win32job::{ExtendedLimitInfo, Job};

use super::stdio::Streams;
use super::usage::{ThreadTimes, Usage};

pub const REPORTS_USAGE: bool = false;
const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

static JOB: Mutex<Option<Job>> = Mutex::new(None);

/// Ctrl-C needs no handler: the job is closed when `hanoi` ends, however it ends.
pub fn prepare() -> io::Result<()> {
    Ok(())
}

/// Each job is closed with its run, so nothing is left.
pub fn clean_up() {}

pub fn now() -> Instant {
    Instant::now()
}

/// Windows does not tell how long a thread waited for a processor.
pub fn thread_times() -> Vec<ThreadTimes> {
    Vec::new()
}

/// Makes a file that goes with its last handle. Gives ours, and one opened with these `options`.
pub fn open_twice(folder: &Path, options: &OpenOptions) -> io::Result<(File, File)> {
    let mut creating = File::options();
    creating.read(true).write(true).create_new(true).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    let mut builder = tempfile::Builder::new();
    let named = builder.disable_cleanup(true).make_in(folder, |path| creating.open(path))?;
    let other = options.open(named.path())?;
    Ok((named.into_file(), other))
}

/// A lock would keep us from reading here, so the output is taken to end with the program.
pub fn lock_until_closed(_: &File) -> io::Result<()> {
    Ok(())
}

pub fn is_closed(_: &File) -> Option<bool> {
    None
}

pub fn spawn(mut command: Command, streams: Streams) -> io::Result<Child> {
    command.stdin(streams.input).stdout(streams.output).stderr(streams.errors);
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

/// Closing the job kills all that is in it.
pub fn kill() -> io::Result<()> {
    drop(JOB.lock().unwrap_or_else(PoisonError::into_inner).take());
    Ok(())
}

pub struct Ended(io::Result<ExitStatus>);

impl Ended {
    pub fn wait_for(mut child: Child) -> Self {
        Self(child.wait())
    }
}

pub fn reap(ended: Option<Ended>) -> io::Result<(Option<ExitStatus>, Option<Usage>)> {
    Ok((ended.map(|Ended(status)| status).transpose()?, None))
}

/// A program's memory is not known here, so none of ours can be taken for it.
pub fn own_peak_bytes() -> u64 {
    0
}

/// Windows has no signals.
pub fn is_segmentation_fault(_: ExitStatus) -> bool {
    false
}
