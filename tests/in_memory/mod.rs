//! Commands run in memory, for the tests whose point is not the process. Included by `cli`.

mod causes;
mod faults;
#[path = "../common/oracle.rs"]
mod oracle;
#[path = "../common/run.rs"]
mod run;
mod spellings;
mod variants;

use std::io::Read;

use clap::Parser;
use num_bigint::BigUint;

use self::oracle::*;
use self::run::*;
use super::arguments::{Cli, Command};
use super::{TROUBLE, execute, usage};

fn hanoi_on(arguments: &str, input: impl Read) -> Run {
    let mut output = Vec::new();
    let parsed = Cli::try_parse_from(words(&format!("hanoi {arguments}"))).map_err(usage::one_line);
    let (code, stderr) = match parsed.and_then(|cli| execute(cli.command, input, &mut output)) {
        Ok(code) => (code, String::new()),
        Err(error) => (TROUBLE, format!("{error}\n")),
    };
    Run { code: Some(code.into()), stdout: String::from_utf8(output).unwrap(), stderr }
}

fn hanoi(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    hanoi_on(arguments, input.as_ref())
}

#[track_caller]
fn output(arguments: &str) -> String {
    hanoi(arguments, "").exits(0)
}

fn check(disks: usize, output: impl AsRef<[u8]>) -> Run {
    hanoi(&format!("check {disks}"), output)
}

fn power(disks: usize) -> BigUint {
    BigUint::from(1u8) << disks
}

#[test]
fn a_program_has_two_seconds_and_any_memory_by_default() {
    let Some(Command::Test(test)) = Cli::parse_from(words("hanoi test 3 -- x")).command else {
        panic!("not the test command")
    };
    assert_eq!((test.time_limit.as_secs_f64(), test.memory_limit), (2.0, None));
}
