//! The commands and their flags.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, Parser, Subcommand};
use num_bigint::BigUint;

use crate::error::Error;
use crate::notation::{CountLine, PegIndex, Template};
use crate::puzzle::rule::{MAX_PEGS, Restriction};
use crate::solver::parse_disks;

pub const SIZE_FIELD: &str = "{n}";
/// Clap prints `{n}` in a help text as a line end, so the texts below have this in its place.
const SIZE_FIELD_IN_HELP: &str = "{size}";
const MAX_INPUT_BYTES: usize = 4096;
const EXAMPLES: &str = "\
Examples:
  echo 3 | hanoi                        the count, then the moves
  hanoi submission > Main.rs            one file to send to a judge
  hanoi test 100 -- ./a.out             judge your own program, and name its bug
  hanoi check 20 < output.txt           where an output goes wrong
  hanoi count 3 --from 112 --to 221     the distance between two positions
  hanoi count 64 --pegs 4               the moves that four pegs need
  hanoi moves 60 --skip 999 --limit 1   move 1000 of 60 disks
  hanoi state 3 --after 4               where the disks are after 4 moves
  hanoi draw 4 --delay 500              watch the solution";

/// Solves the Tower of Hanoi.
///
/// With no command, reads N from standard input and prints 2^N-1. For N <= 20 it then
/// prints the moves from peg 1 to peg 3, one `A B` to a line.
#[derive(Parser)]
#[command(version, verbatim_doc_comment, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the solver as one Rust file that needs no crates
    Submission,
    /// Run a program for each N, and judge it as a judge would
    #[command(mut_arg("from", one_peg("The peg on which the tower starts [default: the first]")))]
    #[command(mut_arg("to", one_peg("The peg on which it must end [default: the last]")))]
    Test(TestArgs),
    /// Judge an output that you already have, and explain its first fault
    #[command(override_usage = "hanoi check [OPTIONS] <N>\n       \
                                hanoi check [OPTIONS] --files <INPUT> <OUTPUT> [ANSWER]")]
    Check {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        answer: AnswerArgs,
    },
    /// Print the number of moves from one position to another
    Count(RouteArgs),
    /// Print the moves, one to a line, for N up to 1,000,000
    Moves {
        #[command(flatten)]
        window: Window,
        #[command(flatten)]
        route: RouteArgs,
        #[command(flatten)]
        spelling: SpellingArgs,
    },
    /// Print the position after K moves
    State {
        /// How many moves have been made
        #[arg(long, value_name = "K", value_parser = parse_decimal, allow_negative_numbers = true)]
        after: BigUint,
        #[command(flatten)]
        route: RouteArgs,
    },
    /// Draw the towers before the first move and after each; they must fit in 80 columns
    Draw {
        #[command(flatten)]
        window: Window,
        /// Pause this many milliseconds between pictures; a terminal plays them in place
        #[arg(long, value_name = "MS", allow_negative_numbers = true)]
        delay: Option<u64>,
        #[command(flatten)]
        route: RouteArgs,
    },
}

#[derive(Args)]
pub struct TestArgs {
    /// The largest number of disks to try, from 1 up, or a range with both its ends, as 0..5
    #[arg(value_name = "N", value_parser = parse_sizes, allow_negative_numbers = true)]
    pub sizes: RangeInclusive<usize>,
    /// The program and its arguments, run with no shell; it reads N from standard input
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
    /// The program's standard input, with {size} for N, and \n for a line end
    #[arg(long, value_name = "TEMPLATE", default_value = SIZE_FIELD)]
    #[arg(value_parser = parse_input, allow_hyphen_values = true)]
    pub input: String,
    /// Time for each run, less any wait for a processor [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = parse_positive, allow_negative_numbers = true)]
    pub time_limit: Option<f64>,
    /// Peak resident memory for each run
    #[arg(long, value_name = "MB", value_parser = parse_positive, allow_negative_numbers = true)]
    pub memory_limit: Option<f64>,
    #[command(flatten)]
    pub answer: AnswerArgs,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Source {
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
    pub disks: usize,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// The peg of each disk, smallest disk first, or one peg for all [default: the first]
    #[arg(long, value_name = "POSITION")]
    pub from: Option<String>,
    /// The goal, written the same way [default: the last peg]
    #[arg(long, value_name = "POSITION")]
    pub to: Option<String>,
    /// The number of pegs. From 5 up, the count is Frame-Stewart's, the best known
    #[arg(long, value_name = "P", default_value = "3")]
    #[arg(value_parser = parse_pegs, allow_negative_numbers = true)]
    pub pegs: PegIndex,
    /// On three pegs, move only between neighbours, or only from 1 to 2, 2 to 3 and 3 to 1
    #[arg(long)]
    pub rule: Option<Restriction>,
    /// The pegs' names [default: their numbers]
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true, help_heading = "Spelling")]
    pub names: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Spelling")]
pub struct SpellingArgs {
    /// One move, with {from}, {to} and optionally {disk} [default: '{from} {to}']
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub format: Option<Template>,
    /// Short for --format '{disk} {from} {to}'; disk 1 is the smallest
    #[arg(long = "disks", conflicts_with = "format")]
    pub with_disks: bool,
    /// Where the count's line stands; `only` means no moves
    #[arg(long, value_name = "WHERE")]
    pub count: Option<CountLine>,
}

#[derive(Args)]
pub struct AnswerArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub spelling: SpellingArgs,
    /// Take every match of the template and ignore other text; a count is read only with --count
    #[arg(long, help_heading = "Spelling")]
    pub loose: bool,
}

#[derive(Args)]
pub struct Window {
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value = "0")]
    #[arg(value_parser = parse_decimal, allow_negative_numbers = true)]
    pub skip: BigUint,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = parse_decimal, allow_negative_numbers = true)]
    pub limit: Option<BigUint>,
}

/// The help or the version, which clap hands over as an error.
pub fn help_text(help: &clap::Error) -> String {
    help.to_string().replace(SIZE_FIELD_IN_HELP, SIZE_FIELD)
}

/// Under `test` N varies, so a position can only be one peg for all disks.
fn one_peg(help: &'static str) -> impl FnOnce(Arg) -> Arg {
    move |position| position.value_name("PEG").help(help)
}

/// `BigUint` alone would also take `1_0` and `+1`.
fn parse_decimal(text: &str) -> Result<BigUint, &'static str> {
    match text.parse() {
        Ok(number) if text.bytes().all(|byte| byte.is_ascii_digit()) => Ok(number),
        _ => Err("expected a whole number, in digits only"),
    }
}

fn parse_pegs(text: &str) -> Result<PegIndex, String> {
    let pegs = text.parse().ok().filter(|pegs| (3..=MAX_PEGS).contains(pegs));
    pegs.ok_or(format!("expected a whole number from 3 to {MAX_PEGS}"))
}

fn parse_positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite() && *number > 0.0);
    number.ok_or("expected a positive number, such as 1 or 0.5")
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<usize>, Error> {
    let (first, last) = text.split_once("..").unwrap_or(("1", text));
    let first = parse_disks(first)?;
    let last = parse_disks(last)?;
    if last < first {
        return Err(Error(format!("N must be at least {first}, since the runs go up from there")));
    }
    Ok(first..=last)
}

fn parse_input(text: &str) -> Result<String, String> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(format!("a template holds at most {MAX_INPUT_BYTES} bytes"));
    }
    text.contains(SIZE_FIELD).then(|| text.to_owned()).ok_or(format!("{SIZE_FIELD} is missing"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_has_two_seconds_and_any_memory_by_default() {
        let Some(Command::Test(test)) = Cli::parse_from(["hanoi", "test", "3", "--", "x"]).command
        else {
            panic!("not the test command")
        };
        assert_eq!((test.time_limit().as_secs_f64(), test.memory_limit), (2.0, None));
    }
}
