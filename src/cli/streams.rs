//! The standard streams, and what their failures mean.
//!
//! Files and pipes get the raw handle: `Stdout` splits writes at line ends, `Stdin` reads ahead,
//! and both hide the error of a stream that was opened the wrong way round. A terminal gets std's
//! streams, which convert text for a Windows console.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use crate::engine::blocks::BUFFER_SIZE;
use crate::error::{Error, quoted};

pub type Input = Box<dyn Read + Send>;

pub fn input() -> Result<Input, Error> {
    let stream = io::stdin();
    Ok(if stream.is_terminal() { Box::new(stream) } else { Box::new(raw(stream)?) })
}

pub fn output() -> Result<Box<dyn Write>, Error> {
    let stream = io::stdout();
    if stream.is_terminal() {
        return Ok(Box::new(stream));
    }
    Ok(Box::new(Widening { file: raw(stream)?, bytes_until_long: BUFFER_SIZE }))
}

/// An output that widens its pipe once it turns out to be long. A short one leaves the pipe alone,
/// since all of a user's pipes share one allowance of pages.
struct Widening {
    file: File,
    bytes_until_long: usize,
}

impl Write for Widening {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes_until_long > 0 {
            self.bytes_until_long = self.bytes_until_long.saturating_sub(bytes.len());
            #[cfg(target_os = "linux")]
            if self.bytes_until_long == 0 {
                widen(&self.file);
            }
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// A pipe begins with room for just one of our writes, so we and its reader would take turns. If
/// this is no pipe, or the system refuses, the same bytes are written all the same.
///
/// The input's pipe is left alone, though `check` would gain too. From Linux 5.8 until fixes in
/// 2024, resizing a full pipe could leave its blocked writer asleep for good, which hung
/// `zfs recv`. On the output we are that writer, and are not blocked while we resize.
#[cfg(target_os = "linux")]
fn widen(pipe: &File) {
    use nix::fcntl::{FcntlArg, fcntl};

    /// Measured: 1 MiB is no faster.
    const WIDE_BYTES: i32 = 256 * 1024;

    if fcntl(pipe, FcntlArg::F_GETPIPE_SZ).is_ok_and(|bytes| bytes < WIDE_BYTES) {
        let _ = fcntl(pipe, FcntlArg::F_SETPIPE_SZ(WIDE_BYTES));
    }
}

/// Opens a file, and gives its name as a message would quote it.
pub fn open(path: &Path) -> Result<(Input, String), Error> {
    let name = quoted(&path.to_string_lossy());
    match File::open(path) {
        Ok(file) => Ok((Box::new(file), name)),
        Err(reason) => Err(Error(reason.to_string()).about(&name)),
    }
}

/// It makes one write, so that programs which share a stream do not mix their lines.
pub fn say(output: &mut dyn Write, text: &str) -> Result<(), Error> {
    delivered(output.write_all(text.as_bytes()))
}

/// A note is no part of the answer, so a failure to write it changes nothing.
pub fn remark(notes: &mut dyn Write, note: Option<String>) {
    if let Some(note) = note {
        let _ = notes.write_all(note.as_bytes());
    }
}

/// A reader that closed the pipe has all that it wants. Any other failed write lost output.
pub fn delivered(written: io::Result<()>) -> Result<(), Error> {
    match written {
        Err(reason) if reason.kind() != ErrorKind::BrokenPipe => {
            Err(Error(format!("cannot write the output: {reason}")))
        }
        _ => Ok(()),
    }
}

/// A line on the terminal, if there is one, for as long as this lives.
pub struct Progress(Option<String>);

impl Progress {
    pub fn show(line: String) -> Self {
        let shown = io::stderr().is_terminal() && io::stderr().write_all(line.as_bytes()).is_ok();
        Self(shown.then_some(line))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(line) = &self.0 {
            let _ = io::stderr().write_all(format!("\r{}\r", " ".repeat(line.len())).as_bytes());
        }
    }
}

fn raw(
    #[cfg(unix)] stream: impl std::os::fd::AsFd,
    #[cfg(windows)] stream: impl std::os::windows::io::AsHandle,
) -> Result<File, Error> {
    let copy = cfg_select! {
        unix => stream.as_fd().try_clone_to_owned(),
        windows => stream.as_handle().try_clone_to_owned(),
    };
    copy.map(File::from).map_err(|reason| Error(format!("cannot use a standard stream: {reason}")))
}
