//! The temporary files that are a program's standard streams, and their limits.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};

use super::stdio::Streams;
use super::{folder, system};
use crate::cli::streams::Input;
use crate::error::Error;

const MAX_GIB: u64 = 1;
const MAX_BYTES: u64 = MAX_GIB << 30;
/// A file that a quota has cut short cannot grow by this much.
const PROBE_BYTES: usize = 64 * 1024;
/// So much of standard error is kept, to reach back past the frames of a stack overflow.
const ERROR_TAIL_BYTES: u64 = 256 * 1024;
const PIPE_INSTEAD: &str =
    "use echo N | PROGRAM | hanoi check N, with your flags for the puzzle and the spelling";

/// Our handles. Each has a position of its own, so our reading never moves the program's.
pub struct Files {
    pub output: File,
    errors: File,
}

impl Files {
    pub fn create(input_text: &str) -> io::Result<(Self, Streams)> {
        folder::room()?;
        let folder = folder::path();
        let (mut input, its_input) = system::open_twice(&folder, File::options().read(true))?;
        let (output, its_output) = system::open_twice(&folder, File::options().write(true))?;
        let (errors, its_errors) = system::open_twice(&folder, File::options().write(true))?;
        input.write_all(input_text.as_bytes())?;
        system::lock_until_closed(&its_output)?;
        let streams = Streams { input: its_input, output: its_output, errors: its_errors };
        Ok((Self { output, errors }, streams))
    }

    pub fn lengths(&self) -> io::Result<Lengths> {
        Ok(Lengths { output: self.output.metadata()?.len(), errors: self.errors.metadata()?.len() })
    }

    /// Fails if a limit that the disk's free room does not show may have cut a file short. It adds
    /// bytes to the longer file, so the run must be over, and its standard error must have been
    /// read.
    pub fn check_growth(&self) -> io::Result<()> {
        let lengths = self.lengths()?;
        let mut longer = if lengths.output > lengths.errors { &self.output } else { &self.errors };
        longer.seek(SeekFrom::End(0))?;
        // `ulimit -f` lets a write through up to the last byte that it allows. So a file that takes
        // one more byte was not cut by it, even if the rest of the probe does not fit.
        longer.write_all(&[0])?;
        match longer.write_all(&[0; PROBE_BYTES]) {
            Err(reason) if reason.kind() == ErrorKind::FileTooLarge => Ok(()),
            written => written,
        }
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

pub struct Lengths {
    output: u64,
    errors: u64,
}

impl Lengths {
    /// How much of the output may be judged.
    pub fn judged(&self) -> u64 {
        self.output.min(MAX_BYTES)
    }

    pub fn check(&self) -> Result<(), Error> {
        let (name, instead) = if self.output > MAX_BYTES {
            ("output", PIPE_INSTEAD)
        } else if self.errors > MAX_BYTES {
            ("standard error", "print less there")
        } else {
            return Ok(());
        };
        Err(Error(format!("the program's {name} passed the limit of {MAX_GIB} GiB; {instead}")))
    }
}
