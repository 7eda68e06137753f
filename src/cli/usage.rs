//! A usage error on one line.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};

use crate::error::{Error, excerpt};

/// The parts of clap's error that quote what the user typed.
const USERS_WORDS: [ContextKind; 3] =
    [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue];

/// Clap's complaint without its usage text, and with the user's words made safe to print.
pub fn one_line(mut error: clap::Error, words: &[OsString]) -> Error {
    let advice = advice(&error, words);
    for kind in USERS_WORDS {
        if let Some(word) = quoted_word(&error, kind) {
            error.insert(kind, ContextValue::String(excerpt(word)));
        }
    }
    let rendered = error.to_string();
    let lines = rendered.trim_start_matches("error: ").lines().map(str::trim);
    let complaint: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    Error(format!("{}; {advice}", complaint.join(" ")))
}

/// What to type instead, for the mistakes that are often made. The first of the `words` is `hanoi`.
fn advice(error: &clap::Error, words: &[OsString]) -> &'static str {
    let verb = &words[1];
    let unknown_verb = quoted_word(error, ContextKind::InvalidSubcommand);
    let unexpected = quoted_word(error, ContextKind::InvalidArg)
        .filter(|_| error.kind() == clap::error::ErrorKind::UnknownArgument);
    if unknown_verb.is_some_and(|word| word.parse::<usize>().is_ok()) {
        "N goes on standard input, as in: echo 3 | hanoi"
    } else if verb == "test" && !words.contains(&"--".into()) {
        "add -- before the program, as in: hanoi test 10 -- ./a.out"
    } else if verb == "check" && unexpected.is_some_and(|word| !word.starts_with('-')) {
        "use < to give it a file, as in: hanoi check 3 < out.txt"
    } else if verb == "state" && unexpected == Some("--skip") {
        "state takes --after, as in: hanoi state 3 --after 4"
    } else {
        "see hanoi --help"
    }
}

fn quoted_word(error: &clap::Error, kind: ContextKind) -> Option<&str> {
    match error.get(kind)? {
        ContextValue::String(word) => Some(word),
        _ => None,
    }
}
