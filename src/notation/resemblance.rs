//! What looks like a move in a spelling that was not asked for. It explains, and never judges.

use super::{Names, Notation};

/// The first name in each usual way of naming pegs.
const FIRST_NAMES: [char; 4] = ['0', '1', 'A', 'a'];
const ARROWS: [&str; 3] = ["->", "=>", "→"];
/// The text may be a flood.
const MAX_WORDS: usize = 100;

impl Notation {
    /// Whether `text` fits the template, with the pegs named in another usual way.
    pub fn fits_other_names(&self, text: &str) -> bool {
        self.usual_namings().any(|names| {
            let other = Self { names: Names::new(names), template: self.template.clone() };
            other.read(text.as_bytes()).is_some_and(|written| written.from != written.to)
        })
    }

    /// Whether `text` has an arrow, says "from" and then "to", or names two pegs.
    pub fn resembles_move(&self, text: &str) -> bool {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect();
        let is_named = |name: &&String| match name.bytes().all(|c| c.is_ascii_alphanumeric()) {
            true => words.contains(&name.as_str()),
            false => text.contains(*name),
        };
        let names_two = |names: &[String]| names.iter().filter(is_named).count() >= 2;
        let has_arrow =
            ARROWS.iter().filter_map(|arrow| text.split_once(arrow)).any(|(from, to)| {
                from.contains(char::is_alphanumeric) && to.contains(char::is_alphanumeric)
            });
        let mut from_on = words.iter().skip_while(|word| !word.eq_ignore_ascii_case("from"));
        let is_number_or_binary = text.parse::<f64>().is_ok() || text.contains('\0');
        !is_number_or_binary
            && (has_arrow
                || from_on.any(|word| word.eq_ignore_ascii_case("to"))
                || names_two(self.names.all())
                || self.usual_namings().any(|names| names_two(&names)))
    }

    fn usual_namings(&self) -> impl Iterator<Item = Vec<String>> {
        // After nine, the digits run out.
        let pegs = self.names.all().len().min(9);
        FIRST_NAMES.into_iter().map(move |first| (first..).take(pegs).map(String::from).collect())
    }
}
