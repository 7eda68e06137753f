//! Ways to run the real binary, and oracles that share no code with it.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
pub const SAMPLE: &str = "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Standard output, after asserting a quiet exit with `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        let start: String = self.stdout.chars().take(500).collect();
        assert_eq!((self.code, &*self.stderr), (Some(code), ""), "{start}");
        self.stdout
    }

    /// Asserts exit 2, no output, and one short, printable line that names `cause`.
    #[track_caller]
    pub fn is_trouble(&self, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (Some(2), ""), "{self:?}");
        let line = self.stderr.strip_suffix('\n').unwrap();
        assert!(line.contains(cause), "{line:?} does not name {cause:?}");
        assert!(line.len() < 300 && !line.contains(char::is_control), "{line:?}");
    }
}

pub fn piped(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The binary, with arguments separated by single spaces.
pub fn hanoi(arguments: &str) -> Command {
    let mut command = piped(HANOI);
    command.args(arguments.split_terminator(' '));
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

pub fn full_disk() -> fs::File {
    fs::File::options().write(true).open("/dev/full").unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// `text` as people's tools save it: UTF-8 with and without a mark, and both UTF-16s with one.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

pub fn naive_moves(disks: usize, from: u8, to: u8) -> String {
    if disks == 0 {
        return String::new();
    }
    let spare = 6 - from - to;
    let (clear, cover) = (naive_moves(disks - 1, from, spare), naive_moves(disks - 1, spare, to));
    format!("{clear}{from} {to}\n{cover}")
}

/// The count by its recurrence and the moves by plain recursion, for up to 128 disks.
pub fn naive_answer(disks: usize) -> String {
    let count = (0..disks).fold(0u128, |count, _| 2 * count + 1);
    let listed = if disks <= 20 { disks } else { 0 };
    format!("{count}\n{}", naive_moves(listed, 1, 3))
}

/// A seeded linear congruential generator, with Knuth's MMIX constants.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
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
