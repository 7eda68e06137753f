//! What a pass or a failure tells of how loose reading went, as data.

#[derive(Clone)]
pub enum Entry {
    /// A line with no move, or a part of a line that is in no move.
    Skipped(Line),
    /// So many skipped lines are not quoted.
    MoreLines(usize),
    /// Text was skipped in so many more places between two moves.
    MorePlaces(u64),
    /// The count was read from this line, which has other text too or comes too soon.
    Count(Line),
    /// The move with this number was read from this line, which has other text too.
    Move(u64, Line),
}

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// It has no spaces around it.
    pub text: String,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.trim_ascii().to_owned() }
    }
}
