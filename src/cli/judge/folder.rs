//! The temporary folder, and whether its disk has room for a run.

use std::path::{Path, PathBuf};
use std::{env, io};

use crate::error::{Error, excerpt, quoted};

/// A disk with less room counts as full, since ext4 refuses a large write with up to 2 MiB left.
const SPARE_BYTES: u64 = 4 << 20;
/// Others may fill the disk and free it between two of our looks, but hardly so much of it.
const AMPLE_BYTES: u64 = 64 << 20;
/// A short answer is soon written, so for it less room is ample. A move in words fits in this.
const AMPLE_BYTES_A_MOVE: u64 = 64;

pub fn path() -> PathBuf {
    // An empty TMPDIR thus names the current folder, and not one that is absent.
    Path::new(".").join(env::temp_dir())
}

/// The bytes that are free in the folder. It fails if that is as good as full.
pub fn room() -> io::Result<u64> {
    let disk = fs4::statvfs(path())?;
    // A tiny disk could never spare the usual room, and one with no limit gives its size as zero.
    let spare = SPARE_BYTES.min(disk.total_space() / 2);
    let room = if disk.total_space() == 0 { u64::MAX } else { disk.available_space() };
    if room < spare { Err(full()) } else { Ok(room) }
}

/// Fails if an answer of so many `moves` may have lost a write, although we never saw a full disk.
pub fn check_ample(least_room: u64, moves: u64) -> Result<(), Error> {
    let ample = moves.saturating_mul(AMPLE_BYTES_A_MOVE).min(AMPLE_BYTES);
    if least_room < ample { Err(unusable(full())) } else { Ok(()) }
}

fn full() -> io::Error {
    io::Error::other("it is full, or nearly so")
}

pub fn unusable(reason: io::Error) -> Error {
    let folder = quoted(&path().to_string_lossy());
    // Some reasons hold a path of their own.
    let reason = excerpt(&reason.to_string());
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Error(format!("cannot use the temporary folder {folder}: {reason}; set {variable} to another"))
}
