//! What a program wrote to standard error: whether it names an error, and which lines to show.

use crate::error::shortened;

/// This much of standard error is shown, which leaves the verdict on a small screen.
const ERROR_LINES: usize = 6;
const ERROR_LINE_LENGTH: usize = 200;
/// The common languages have one of these in the line that names an error.
const ERROR_WORDS: [&str; 6] = ["Error", "error:", "ERROR", "Exception", "panicked", "panic:"];

pub fn names_error(errors: &str) -> bool {
    errors.lines().any(is_error_line)
}

/// The end of standard error, safe to print.
pub fn quote(errors: &str) -> String {
    let mut lines: Vec<_> =
        errors.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    lines.dedup();
    if lines.is_empty() {
        return String::new();
    }
    let mut text = String::from("standard error ends:\n");
    for line in worth_showing(&lines) {
        text += &format!("  {}\n", shortened(line.trim_start_matches('\t'), ERROR_LINE_LENGTH));
    }
    text
}

/// The last lines. If frames have pushed the one that names the error out of those, it is shown
/// with its first frames, and then only the very last lines are.
fn worth_showing<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let start_of_last = lines.len().saturating_sub(ERROR_LINES);
    match lines.iter().rposition(|line| is_error_line(line)) {
        Some(error) if error < start_of_last => {
            let with_first_frames = &lines[error..][..ERROR_LINES / 2];
            let very_last = &lines[lines.len() - (ERROR_LINES / 2 - 1)..];
            [with_first_frames, &["..."], very_last].concat()
        }
        _ => lines[start_of_last..].to_vec(),
    }
}

fn is_error_line(line: &str) -> bool {
    let is_frame = line.starts_with([' ', '\t']);
    !is_frame && ERROR_WORDS.iter().any(|word| line.contains(word))
}
