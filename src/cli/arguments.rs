//! The commands and flags, and usage errors on one line.

use std::path::PathBuf;

use clap::error::{ContextKind, ContextValue};
use clap::{ArgAction, Args, Parser, Subcommand};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::error::{Error, excerpt};
use crate::puzzle::position::Position;
use crate::puzzle::route::Route;
use crate::solver::parse_disks;

const EXAMPLES: &str = "\
Examples:
  echo 3 | hanoi                        the count, then the moves
  hanoi submission > Main.rs            one file to send to a judge
  echo 20 | ./a.out | hanoi check 20    where your own output goes wrong
  hanoi count 3 --from 112 --to 221     the distance between two positions
  hanoi moves 60 --skip 999 --limit 1   move 1000 of 60 disks
  hanoi state 3 --after 4               where the disks are after 4 moves
  hanoi draw 4 --delay 500              watch the solution";

/// Solves the Tower of Hanoi.
///
/// With no command, reads N from standard input and prints 2^N-1. For N <= 20 it then
/// prints the moves from peg 1 to peg 3, one `A B` to a line.
#[derive(Parser)]
#[command(version, verbatim_doc_comment, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the solver as one Rust file that needs no crates
    Submission,
    /// Judge a solution's output, and explain its first fault
    #[command(
        override_usage = "hanoi check <N>\n       hanoi check --files <INPUT> <OUTPUT> [ANSWER]"
    )]
    Check(CheckArgs),
    /// Print the fewest moves from one position to another
    Count(RouteArgs),
    /// Print the moves alone, one `A B` to a line, for any N
    Moves {
        #[command(flatten)]
        route: RouteArgs,
        #[command(flatten)]
        window: Window,
        /// Print `D A B`, where D is the disk and 1 is the smallest
        #[arg(long = "disks")]
        with_disks: bool,
    },
    /// Print the position after K moves
    State {
        #[command(flatten)]
        route: RouteArgs,
        /// How many moves have been made
        #[arg(long, value_name = "K", value_parser = parse_decimal, allow_negative_numbers = true)]
        after: BigUint,
    },
    /// Draw the towers before the first move and after each, for N <= 12
    Draw {
        #[command(flatten)]
        route: RouteArgs,
        #[command(flatten)]
        window: Window,
        /// Pause this many milliseconds between pictures; a terminal plays them in place
        #[arg(long, value_name = "MS", allow_negative_numbers = true)]
        delay: Option<u64>,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct CheckArgs {
    /// The number of disks; the output to judge comes on standard input
    #[arg(value_name = "N", value_parser = parse_disks, allow_negative_numbers = true)]
    pub disks: Option<usize>,
    /// Read N from INPUT and judge OUTPUT; ANSWER is accepted and not read
    #[arg(long, num_args = 2..=3, action = ArgAction::Set)]
    #[arg(value_names = ["INPUT", "OUTPUT", "ANSWER"])]
    pub files: Vec<PathBuf>,
}

#[derive(Args)]
pub struct RouteArgs {
    /// The number of disks
    #[arg(value_name = "N", value_parser = parse_disks, allow_negative_numbers = true)]
    disks: usize,
    /// The peg of each disk, smallest disk first, or one peg for all
    #[arg(long, value_name = "POSITION", default_value = "1")]
    from: String,
    /// The goal, written the same way
    #[arg(long, value_name = "POSITION", default_value = "3")]
    to: String,
}

impl RouteArgs {
    pub fn plan(&self) -> Result<Route, Error> {
        let position = |flag: &str, text: &str| -> Result<Position, Error> {
            Position::parse(text, self.disks).map_err(|error| Error(format!("{flag}: {error}")))
        };
        Route::new(&position("--from", &self.from)?, &position("--to", &self.to)?)
    }
}

#[derive(Args)]
pub struct Window {
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(value_parser = parse_decimal, allow_negative_numbers = true)]
    pub skip: BigUint,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = parse_decimal, allow_negative_numbers = true)]
    limit: Option<BigUint>,
}

impl Window {
    /// A limit too large for 64 bits could never be reached, so it is no limit.
    pub fn limit(&self) -> Option<u64> {
        self.limit.as_ref()?.to_u64()
    }
}

/// `BigUint` alone would also take `1_0` and `+1`.
fn parse_decimal(text: &str) -> Result<BigUint, &'static str> {
    match text.parse() {
        Ok(number) if text.bytes().all(|byte| byte.is_ascii_digit()) => Ok(number),
        _ => Err("expected a whole number, in digits only"),
    }
}

pub fn parse() -> Result<Option<Command>, clap::Error> {
    // Building the parser would add about 2% to the main job, which has no arguments.
    if std::env::args_os().len() == 1 {
        return Ok(None);
    }
    Ok(Cli::try_parse()?.command)
}

/// Clap's complaint without its usage text, and with the user's words made safe to print.
pub fn usage_error(mut error: clap::Error) -> Error {
    let mut advice = "see hanoi --help";
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        if let Some(ContextValue::String(word)) = error.get(kind) {
            if kind == ContextKind::InvalidSubcommand && word.parse::<usize>().is_ok() {
                advice = "N goes on standard input, as in: echo 3 | hanoi";
            }
            error.insert(kind, ContextValue::String(excerpt(word)));
        }
    }
    let rendered = error.to_string();
    let complaint: Vec<&str> = rendered
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    Error(format!("{}; {advice}", complaint.join(" ")))
}
