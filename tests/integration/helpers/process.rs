//! Ways to run the real binary.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::{Run, words};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub fn piped(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn binary(arguments: &str) -> Command {
    let mut command = piped(HANOI);
    command.args(words(arguments));
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    feed_from(command, input.as_ref())
}

/// Runs `command` on a stream, which may be endless.
pub fn feed_from(command: &mut Command, mut input: impl Read + Send) -> Run {
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.take();
    thread::scope(|scope| {
        // The program is free to stop reading, so this copy may fail.
        scope.spawn(move || stdin.map(|mut pipe| io::copy(&mut input, &mut pipe)));
        child.wait_with_output().unwrap().into()
    })
}

/// Types `input` and leaves the pipe open. The deadline only turns a hang into a failure.
pub fn type_into(command: &mut Command, input: &[u8]) -> Run {
    let mut child: Child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input).unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while child.try_wait().unwrap().is_none() {
        assert!(Instant::now() < deadline, "still waiting for more input");
        thread::sleep(Duration::from_millis(2));
    }
    child.wait_with_output().unwrap().into()
}

pub fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

#[cfg(target_os = "linux")]
pub fn full_disk() -> fs::File {
    fs::File::options().write(true).open("/dev/full").unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A handle that opens but cannot be read.
pub fn write_only(name: &str) -> fs::File {
    fs::File::create(scratch("write-only").join(name)).unwrap()
}

/// A terminal: its end for a program, and a way to read all that was shown once the program ended.
#[cfg(unix)]
pub fn terminal() -> (std::os::fd::OwnedFd, impl FnOnce() -> String) {
    let pty = nix::pty::openpty(None, None).unwrap();
    let shown = move || {
        let mut text = Vec::new();
        // Linux reports the end of a terminal as an error.
        let _ = fs::File::from(pty.master).read_to_end(&mut text);
        String::from_utf8(text).unwrap().replace("\r\n", "\n")
    };
    (pty.slave, shown)
}

/// Runs a script in which `hanoi` is the binary.
#[cfg(unix)]
pub fn shell(folder: &Path, script: &str) -> Run {
    let binaries = Path::new(HANOI).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    feed(piped("sh").args(["-c", script]).env("PATH", path).current_dir(folder), "")
}
