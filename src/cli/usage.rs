//! A usage error on one line.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};

use crate::error::{Error, excerpt};

const USERS_WORDS: [ContextKind; 3] =
    [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue];

/// Clap's complaint without its usage text, and with the user's words made safe to print.
pub fn one_line(mut error: clap::Error, words: &[OsString]) -> Error {
    let mut advice = "see hanoi --help";
    if words[1] == "test" && !words.contains(&"--".into()) {
        advice = "add -- before the program, as in: hanoi test 10 -- ./a.out";
    }
    for kind in USERS_WORDS {
        if let Some(ContextValue::String(word)) = error.get(kind) {
            if kind == ContextKind::InvalidSubcommand && word.parse::<usize>().is_ok() {
                advice = "N goes on standard input, as in: echo 3 | hanoi";
            }
            error.insert(kind, ContextValue::String(excerpt(word)));
        }
    }
    let rendered = error.to_string();
    let lines = rendered.trim_start_matches("error: ").lines().map(str::trim);
    let complaint: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    Error(format!("{}; {advice}", complaint.join(" ")))
}
