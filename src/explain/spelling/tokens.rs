//! A text cut into words, numbers and single marks, with the spaces between them left out.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

const ESCAPE: char = '\x1b';

/// Where a token stands in its text.
pub type Token = Range<usize>;

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    ByWord,
    /// Each character is a token. This finds the pegs in `AC`, and in scripts that have no spaces.
    ByLetter,
}

/// Neighbouring characters of one of these classes make one token.
#[derive(PartialEq)]
enum Class {
    Letters,
    Digits,
}

pub fn tokens(text: &str, cut: Cut) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for (at, next) in text.char_indices() {
        let end = at + next.len_utf8();
        match tokens.last_mut() {
            _ if next == ' ' || next == '\t' => {}
            Some(last) if last.end == at && goes_on(&text[last.clone()], next, cut) => {
                last.end = end
            }
            _ => tokens.push(at..end),
        }
    }
    tokens
}

/// Whether `next` belongs to the `token` that it follows.
fn goes_on(token: &str, next: char, cut: Cut) -> bool {
    // A terminal's colour code, such as ESC `[1m`, is one token, so that its number is never taken
    // for a disk. It ends in a letter.
    if token.starts_with(ESCAPE) {
        return next.is_ascii_graphic() && !token.ends_with(|c: char| c.is_ascii_alphabetic());
    }
    let previous = token.chars().next_back().and_then(class_of);
    cut == Cut::ByWord && previous.is_some() && previous == class_of(next)
}

fn class_of(character: char) -> Option<Class> {
    // Accents and vowel signs are no letters to Unicode, but they have no width of their own.
    let is_part_of_letter = character.width() == Some(0);
    if character.is_numeric() {
        Some(Class::Digits)
    } else if character.is_alphabetic() || is_part_of_letter {
        Some(Class::Letters)
    } else {
        None
    }
}
