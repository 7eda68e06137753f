//! Commands run in memory, for the tests whose point is not the process.

use std::ffi::OsString;
use std::io::{self, Cursor, Read, Write};

use super::{Run, words};

fn command_line(arguments: &str) -> Vec<OsString> {
    words(&format!("hanoi {arguments}")).into_iter().map(Into::into).collect()
}

pub fn hanoi_on(arguments: &str, input: impl Read + Send + 'static) -> Run {
    let mut output = Vec::new();
    let (code, stderr) = match hanoi::run_on(&command_line(arguments), input, &mut output) {
        Ok(code) => (code.into(), String::new()),
        Err(error) => (2, format!("{error}\n")),
    };
    Run { code: Some(code), stdout: String::from_utf8(output).unwrap(), stderr }
}

pub fn hanoi(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    hanoi_on(arguments, Cursor::new(input.as_ref().to_vec()))
}

#[track_caller]
pub fn output(arguments: &str) -> String {
    hanoi(arguments, "").exits(0)
}

pub fn check(disks: usize, output: impl AsRef<[u8]>) -> Run {
    hanoi(&format!("check {disks}"), output)
}

/// What `check` says before it looks for causes, for the sweeps that would not read them. It writes
/// that first, so a write that fails ends it there.
pub fn bare_verdict(arguments: &str, input: impl AsRef<[u8]>) -> String {
    struct FailsAtOnce(String);
    impl Write for FailsAtOnce {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += str::from_utf8(bytes).unwrap();
            Err(io::ErrorKind::StorageFull.into())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut output = FailsAtOnce(String::new());
    let input = Cursor::new(input.as_ref().to_vec());
    hanoi::run_on(&command_line(arguments), input, &mut output).unwrap_err();
    output.0
}
