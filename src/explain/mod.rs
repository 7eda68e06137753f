//! Evidence in, likely causes and a spelling to try out. It guesses, and never judges.
//!
//! Each folder imports only from those below it:
//!
//! - [`causes`] holds small models of faulty programs, and names those that fit all that was seen.
//! - [`spelling`] guesses the flags under which an output in another spelling can be judged.
//! - [`evidence`] holds what was seen, and plain facts about it.
//!
//! In the sample outputs that the comments here quote, `/` is a line end.

mod causes;
mod evidence;
mod flag;
mod spelling;

pub use self::causes::{runtime_error, slowness};
pub use self::evidence::{EXTRA_DISKS, Evidence, MAX_COMPARED_DISKS, Output, Sample};
pub use self::flag::flag;
pub use self::spelling::Guess;

pub struct Explanation {
    /// The likeliest comes first.
    pub causes: Vec<String>,
    pub guess: Option<Guess>,
    /// Whether nothing explains some unreadable text, which may be moves in another spelling.
    pub may_have_unread_moves: bool,
}

pub fn explain(evidence: &Evidence) -> Explanation {
    let guess = spelling::guess(evidence);
    // A program that ignores N has been asked for just its own size. That is then no fault, and the
    // extra run is only a copy of the one that failed.
    let fixed_disks = guess.as_ref().and_then(Guess::fixed_disks);
    if evidence.is_only_size && fixed_disks == Some(evidence.failed.disks) {
        return explain(&evidence.without_extra());
    }
    let causes = causes::likely(evidence, guess.as_ref());
    let may_have_unread_moves =
        causes.is_empty() && guess.is_none() && evidence.may_have_unread_moves();
    let guess = guess.filter(|guess| !guess.hides_a_fault);
    Explanation { causes, guess, may_have_unread_moves }
}

#[cfg(test)]
mod tests;
