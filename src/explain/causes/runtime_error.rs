//! Why a program whose output was right so far ended with an exit code.

use crate::explain::evidence::Output;
use crate::explain::evidence::text::{lines, words};

const STRAY_EXIT_CODE: &str = "main must return 0, since a judge fails any other exit code: in C, \
                               write int main and not void main";
/// Python and Java's `Scanner` name the end of the input in these ways.
const END_OF_INPUT_ERRORS: [&str; 2] = ["EOFError", "NoSuchElementException"];

/// How a program ended.
pub struct Exit<'a> {
    /// Whether it gave an exit code other than 0, and did not die of a signal.
    pub has_own_code: bool,
    /// The end of its standard error.
    pub errors: &'a str,
}

impl Exit<'_> {
    fn is_silent(&self) -> bool {
        self.errors.trim().is_empty()
    }

    /// Such an error is no lead if the program `has_passed` a size with as much input.
    pub fn blames_end_of_input(&self, has_passed: bool) -> bool {
        !has_passed && END_OF_INPUT_ERRORS.iter().any(|name| self.errors.contains(name))
    }
}

/// With `void main`, the exit code is whatever the last call left behind.
pub fn cause(run: &Output, exit: &Exit) -> Option<&'static str> {
    (run.is_right() && exit.has_own_code && exit.is_silent()).then_some(STRAY_EXIT_CODE)
}

/// Whether the program may have died of reading past the end of its input. If it `has_passed` a
/// size, that input was enough before, and only a new question says otherwise.
pub fn may_want_input(run: &Output, exit: &Exit, has_passed: bool) -> bool {
    // Before the answer, the question may be the one for N, and then any error may follow it.
    let has_other_reason = !run.is_right() && !exit.is_silent();
    let died_asking = ends_in_a_question(run) && !has_other_reason;
    exit.has_own_code && (exit.blames_end_of_input(has_passed) || died_asking)
}

fn ends_in_a_question(run: &Output) -> bool {
    let line = lines(&run.text).next_back().unwrap_or_default();
    let asks = line.contains('?')
        || line.ends_with(':')
        || words(line).any(|word| word.eq_ignore_ascii_case("press"));
    asks && !run.task.notation.has_move(line)
}
