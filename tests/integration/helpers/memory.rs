//! Commands run in memory, for the tests whose point is not the process.

use std::io::{Cursor, Read};

use super::{Run, words};

pub fn hanoi_on(arguments: &str, input: impl Read + Send + 'static) -> Run {
    let words: Vec<_> = words(&format!("hanoi {arguments}")).into_iter().map(Into::into).collect();
    let mut output = Vec::new();
    let (code, stderr) = match hanoi::run_on(&words, input, &mut output) {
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
