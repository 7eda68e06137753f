//! Refusals, and how other people's text is shown inside a message.

use std::fmt;

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

/// The most characters of one text that a message shows.
const EXCERPT_LENGTH: usize = 80;

/// Why a request was refused. It prints as one line for a person to read.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) String);

impl Error {
    /// The same error, said of a flag or a file.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self(format!("{subject}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub fn quoted(text: &str) -> String {
    format!("'{}'", excerpt(text))
}

pub fn excerpt(text: &str) -> String {
    shortened(text, EXCERPT_LENGTH)
}

/// `text`, safe to print on one line. A long one keeps both ends, where paths and numbers differ.
pub fn shortened(text: &str, most: usize) -> String {
    let length = text.chars().count();
    if length <= most {
        return escaped(text);
    }
    let head: String = text.chars().take(most / 2).collect();
    let tail: String = text.chars().skip(length - most / 2).collect();
    format!("{}...{}", escaped(&head), escaped(&tail))
}

/// Whether `text` has no character that a message would show by its number.
pub fn is_printable(text: &str) -> bool {
    !escaped(text).contains("\\u{")
}

fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        // Quotation marks do no harm on a screen, and look like garbage after a backslash.
        let is_quote = matches!(character, '\'' | '"');
        // Many scripts cannot be read without their combining marks. One at the very start would
        // join the message's own text, so it is escaped.
        let is_mark = character.general_category_group() == GeneralCategoryGroup::Mark;
        if is_quote || (is_mark && !shown.is_empty()) {
            shown.push(character);
        } else {
            shown.extend(character.escape_debug());
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_screen_would_hide_or_obey_is_escaped() {
        for text in ["cafe\u{301}", "मध्य", "❤\u{fe0f}", "'a' \"b\""] {
            assert_eq!(excerpt(text), text);
        }
        assert_eq!(excerpt("\u{301}a\u{202e}\x1b\n"), r"\u{301}a\u{202e}\u{1b}\n");
    }
}
