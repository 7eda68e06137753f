//! Files with no name, and whether anybody still holds the program's handle on one.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::family::Family;
use super::program::lock;

/// Makes a file that goes with its last handle. Gives ours, and one opened with these `options`.
pub fn open_twice(folder: &Path, options: &OpenOptions) -> io::Result<(File, File)> {
    let nameless = tempfile::tempfile_in(folder)?;
    if let Ok(other) = options.open(link_to(&nameless)) {
        return Ok((nameless, other));
    }
    // Without Linux's /proc, a file can be opened again only by name, so it has one for an instant.
    let named = NamedTempFile::new_in(folder)?;
    let other = options.open(named.path())?;
    Ok((named.into_file(), other))
}

/// Every copy of a handle shares its lock, which the system lifts when the last of them is closed.
pub fn lock_until_closed(handle: &File) -> io::Result<()> {
    handle.lock()
}

/// Whether all have closed the `output`. On Linux, whoever opens /dev/stdout gets a new handle with
/// no lock, so we also look at the files that the family holds.
pub fn is_closed(output: &File) -> Option<bool> {
    let is_unlocked = output.try_lock_shared().is_ok();
    Some(is_unlocked && !lock().family.as_ref().is_some_and(Family::holds_output))
}

/// What Linux calls this `file` among those that a process holds.
pub fn name(file: &File) -> Option<PathBuf> {
    fs::read_link(link_to(file)).ok()
}

fn link_to(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}
