//! The temporary folder, and whether its disk has room for a run.

use std::env;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::error::{Error, excerpt, quoted};

/// A disk with less room counts as full, since ext4 refuses a large write with up to 2 MiB left.
const SPARE_BYTES: u64 = 4 << 20;
/// Others may fill the disk and free it between two of our looks, but hardly so much of it.
pub const AMPLE_BYTES: u64 = 128 << 20;
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
const AT_SIZE_LIMIT: &str =
    "the program's streams are files, and one reached the limit of ulimit -f; raise that limit";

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
    if room < spare {
        return Err(io::Error::new(ErrorKind::StorageFull, "it is full, or nearly so"));
    }
    Ok(room)
}

/// Words a failure of one of the program's files, with a step that helps if there is one.
pub fn unusable(reason: io::Error) -> Error {
    let advice = match reason.kind() {
        // Our files stay far below the largest that a file system takes.
        ErrorKind::FileTooLarge => return Error(AT_SIZE_LIMIT.into()),
        ErrorKind::NotFound
        | ErrorKind::NotADirectory
        | ErrorKind::InvalidFilename
        | ErrorKind::PermissionDenied
        | ErrorKind::ReadOnlyFilesystem
        | ErrorKind::Unsupported
        | ErrorKind::StorageFull
        | ErrorKind::QuotaExceeded => format!("; set {VARIABLE} to another"),
        // A lack of handles or of memory would be the same in any folder.
        _ => String::new(),
    };
    // Some reasons hold a path of their own.
    let reason = excerpt(&reason.to_string());
    Error(format!("cannot use the temporary folder {}: {reason}{advice}", quoted_path()))
}

/// Words a failure that a lost write may have caused, and that a later run did not repeat.
pub fn runs_differed() -> String {
    format!(
        "the runs differed, and the disk of the temporary folder {} has little room; set \
         {VARIABLE} to a folder with {} MiB free",
        quoted_path(),
        AMPLE_BYTES >> 20
    )
}

fn quoted_path() -> String {
    quoted(&path().to_string_lossy())
}
