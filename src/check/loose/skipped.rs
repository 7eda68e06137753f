//! What "skipped" means: the text between two finds, but for plain separators.

/// The text between two finds, cut at its first and its last line end.
#[derive(Clone, Copy)]
pub struct Skipped<'a> {
    /// The rest of the earlier find's line.
    pub tail: &'a str,
    /// The lines that have no find, with their line ends. In a list it is all of the text.
    pub middle: &'a str,
    /// The start of the later find's line.
    pub lead: &'a str,
    /// Whether both finds are on one line.
    pub is_in_a_list: bool,
}

impl<'a> Skipped<'a> {
    /// The `text` has no tail if it `begins_a_line`, and no lead if it `is_last` in the output.
    #[inline(always)]
    pub(super) fn new(text: &'a str, begins_a_line: bool, is_last: bool) -> Self {
        let is_line_end = |byte: u8| byte == b'\n';
        let (tail, rest) = match text.bytes().position(is_line_end) {
            _ if begins_a_line => ("", text),
            Some(line_end) => (&text[..line_end], &text[line_end + 1..]),
            None if is_last => (text, ""),
            None => return Self { tail: "", middle: text, lead: "", is_in_a_list: true },
        };
        let start_of_lead = match rest.bytes().rposition(is_line_end) {
            _ if is_last => rest.len(),
            Some(line_end) => line_end + 1,
            None => 0,
        };
        let (middle, lead) = rest.split_at(start_of_lead);
        Self { tail, middle, lead, is_in_a_list: false }
    }

    pub fn has_tail(&self) -> bool {
        !is_separator(self.tail)
    }

    /// A line of its own counts whatever it holds, since a garbled move may look like anything.
    #[inline(always)]
    pub fn has_middle(&self) -> bool {
        if self.is_in_a_list {
            !is_separator(self.middle)
        } else {
            !self.middle.trim_ascii().is_empty()
        }
    }

    pub fn has_lead(&self) -> bool {
        !is_separator(self.lead)
    }

    /// The length of the text as it is quoted, which is without the spaces around each line.
    pub(super) fn length(&self) -> usize {
        let parts = [self.tail, self.middle, self.lead];
        parts.into_iter().flat_map(str::lines).map(|line| line.trim_ascii().len()).sum()
    }

    /// At least the [`Self::length`], and quick enough to work out at every move.
    #[inline(always)]
    pub(super) fn rough_length(&self) -> usize {
        self.tail.trim_ascii().len() + self.middle.trim_ascii().len() + self.lead.trim_ascii().len()
    }

    /// The line on which the middle begins, if the earlier find is on the line `earlier`.
    pub(super) fn line_of_middle(&self, earlier: usize) -> usize {
        earlier + usize::from(!self.is_in_a_list)
    }

    /// As [`Self::line_of_middle`], for the lead and the later find.
    pub(super) fn line_of_lead(&self, earlier: usize) -> usize {
        self.line_of_middle(earlier) + self.middle.bytes().filter(|&byte| byte == b'\n').count()
    }
}

/// Whether `text` is only spaces and punctuation, as `), (` is. One mark from beyond ASCII, such as
/// `、`, is punctuation too, but two may be the names of pegs.
fn is_separator(text: &str) -> bool {
    let mut has_other_mark = false;
    for c in text.chars() {
        if c.is_ascii_whitespace() || c.is_ascii_punctuation() {
            continue;
        }
        if c.is_alphanumeric() || has_other_mark {
            return false;
        }
        has_other_mark = true;
    }
    true
}
