//! The temporary files that are a program's standard streams, and their limits.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::system;
use crate::cli::streams::Input;
use crate::error::{Error, excerpt, quoted};

const MAX_GIB: u64 = 1;
const MAX_BYTES: u64 = MAX_GIB << 30;
/// A disk with less room counts as full, since ext4 refuses a large write with up to 2 MiB left.
const SPARE_BYTES: u64 = 4 << 20;
/// Others may fill the disk and free it between two of our looks, but hardly so much of it.
const AMPLE_BYTES: u64 = 64 << 20;
/// A short answer is soon written, so for it less room is ample. A move in words fits in this.
const AMPLE_BYTES_A_MOVE: u64 = 64;
/// A file that a quota or `ulimit -f` has cut short cannot grow by this much.
const PROBE_BYTES: usize = 64 * 1024;
/// So much of standard error is kept, to reach back past the frames of a stack overflow.
const ERROR_TAIL_BYTES: u64 = 256 * 1024;

/// The program's handles, opened as a shell opens them for `<` and `>`.
pub struct Streams {
    pub input: File,
    pub output: File,
    pub errors: File,
}

/// Our handles. Each has a position of its own, so our reading never moves the program's.
pub struct Files {
    pub output: File,
    errors: File,
}

impl Files {
    pub fn create(input_text: &str) -> io::Result<(Self, Streams)> {
        room()?;
        let (mut input, its_input) = system::open_twice(&folder(), File::options().read(true))?;
        let (output, its_output) = system::open_twice(&folder(), File::options().write(true))?;
        let (errors, its_errors) = system::open_twice(&folder(), File::options().write(true))?;
        input.write_all(input_text.as_bytes())?;
        system::lock_until_closed(&its_output)?;
        let streams = Streams { input: its_input, output: its_output, errors: its_errors };
        Ok((Self { output, errors }, streams))
    }

    /// How much of the output may be judged.
    pub fn printed_bytes(&self) -> io::Result<u64> {
        Ok(self.output.metadata()?.len().min(MAX_BYTES))
    }

    pub fn check_lengths(&self) -> Result<(), Error> {
        for (file, name, instead) in [
            (&self.output, "output", "pipe the program into hanoi check"),
            (&self.errors, "standard error", "print less there"),
        ] {
            if file.metadata().map_err(bad_folder)?.len() > MAX_BYTES {
                let fact = format!("the program's {name} passed the limit of {MAX_GIB} GiB");
                return Err(Error(format!("{fact}; {instead}")));
            }
        }
        Ok(())
    }

    /// Finds the limits that the disk's free room does not show. It adds bytes to the longer file,
    /// so the run must be over, and its standard error must have been read.
    pub fn check_growth(&self) -> io::Result<()> {
        let is_output_longer = self.output.metadata()?.len() > self.errors.metadata()?.len();
        let mut longer = if is_output_longer { &self.output } else { &self.errors };
        longer.seek(SeekFrom::End(0))?;
        longer.write_all(&[0; PROBE_BYTES])
    }

    pub fn end_of_errors(&self) -> io::Result<String> {
        let mut errors = &self.errors;
        let start = errors.metadata()?.len().saturating_sub(ERROR_TAIL_BYTES);
        errors.seek(SeekFrom::Start(start))?;
        let mut tail = Vec::new();
        errors.take(ERROR_TAIL_BYTES).read_to_end(&mut tail)?;
        Ok(String::from_utf8_lossy(&tail).into_owned())
    }

    pub fn into_output(mut self, bytes: u64) -> io::Result<Input> {
        self.output.rewind()?;
        Ok(Box::new(self.output.take(bytes)))
    }
}

fn folder() -> PathBuf {
    // An empty TMPDIR thus names the current folder, and not one that is absent.
    Path::new(".").join(env::temp_dir())
}

/// The bytes that are free in the folder. It fails if that is as good as full.
pub fn room() -> io::Result<u64> {
    let disk = fs4::statvfs(folder())?;
    // A tiny disk could never spare the usual room, and one with no limit gives its size as zero.
    let spare = SPARE_BYTES.min(disk.total_space() / 2);
    let room = if disk.total_space() == 0 { u64::MAX } else { disk.available_space() };
    if room < spare { Err(full()) } else { Ok(room) }
}

/// Fails if an answer of so many `moves` may have lost a write, although we never saw a full disk.
pub fn check_ample(least_room: u64, moves: u64) -> Result<(), Error> {
    let ample = moves.saturating_mul(AMPLE_BYTES_A_MOVE).min(AMPLE_BYTES);
    if least_room < ample { Err(bad_folder(full())) } else { Ok(()) }
}

fn full() -> io::Error {
    io::Error::other("it is full, or nearly so")
}

pub fn bad_folder(reason: io::Error) -> Error {
    let folder = quoted(&folder().to_string_lossy());
    // Some reasons hold a path of their own.
    let reason = excerpt(&reason.to_string());
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Error(format!("cannot use the temporary folder {folder}: {reason}; set {variable} to another"))
}
