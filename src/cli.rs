//! The commands and flags, and usage errors on one line.

use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};

use crate::error::{Error, excerpt};

const EXAMPLES: &str = "\
Examples:
  echo 3 | hanoi                  the count, then the moves
  hanoi submission > Main.rs      one file to send to a judge";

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
}

/// Clap's complaint without its usage text, and with the user's words made safe to print.
pub fn usage_error(mut error: clap::Error) -> Error {
    let mut advice: &str = "see hanoi --help";
    for kind in [
        ContextKind::InvalidArg,
        ContextKind::InvalidSubcommand,
        ContextKind::InvalidValue,
    ] {
        if let Some(ContextValue::String(word)) = error.get(kind) {
            if kind == ContextKind::InvalidSubcommand && word.parse::<usize>().is_ok() {
                advice = "N goes on standard input, as in: echo 3 | hanoi";
            }
            error.insert(kind, ContextValue::String(excerpt(word)));
        }
    }
    let rendered: String = error.to_string();
    let complaint: Vec<&str> = rendered
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    Error(format!("{}; {advice}", complaint.join(" ")))
}
