//! Places in a text that may be a move's two pegs: tokens that stand the same way apart many times.
//!
//! A name is one token or its stem, so pegs whose names differ in several words are not found.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::names::{NameOrder, in_own_order};
use super::tokens::Token;
use crate::check::number::line_span;
use crate::explain::evidence::text::words;
use crate::notation::Names;

/// Only so many tokens begin a pair. With the next two limits, this bounds the work on any text.
const MAX_TOKENS: usize = 1000;
const MAX_TOKENS_APART: usize = 16;
const MAX_GROUPS: usize = 12;
/// A line such as `1 1 2` has up to three pairs in one group, and any of them may be the pegs.
const CANDIDATES_FROM_A_GROUP: usize = 3;
/// An ending is shared if this many of the commonest words have it, which is all three pegs.
const WORDS_WITH_AN_ENDING: usize = 3;
/// In `to the rod B`, so many words belong to the peg.
const MAX_WORDS_BEFORE_PEG: usize = 3;

/// One place that may hold a move's pegs, and the names that the pegs would then have.
pub struct Candidate {
    pub pair: Pair,
    pub names: Names,
    pub order: NameOrder,
}

/// Where two words stand on one line. The earlier one is taken for the source, unless the line
/// [says otherwise](Pair::names_target_first).
#[derive(Clone, PartialEq)]
pub struct Pair {
    pub from: Range<usize>,
    pub to: Range<usize>,
}

/// What the pairs of one group have in common.
#[derive(PartialEq, Eq, Hash)]
struct Setting<'a> {
    /// The token before the pair, or `None` for the group that takes any.
    before: Option<&'a str>,
    kind: NameKind,
    between: &'a str,
}

/// The pegs of one program are all named alike.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NameKind {
    Number,
    Word,
    /// An emoji or the like. Marks in ASCII are punctuation, and name no peg.
    Symbol,
}

impl Pair {
    /// Whether the later word is called the source, as in `to rod B from rod A` or `B from A`. The
    /// `1 from 2` of `disk 1 from 2 to 3` is no such pair.
    pub fn names_target_first(&self, text: &str) -> bool {
        let line = line_span(text, self.from.start..self.to.end);
        let before = text[line.start..self.from.start].to_lowercase();
        let between = text[self.from.end..self.to.start].to_lowercase();
        let after = text[self.to.end..line.end].to_lowercase();
        // This takes in `onto` and `into` too.
        let is_to = |word: &str| word.ends_with("to");
        if words(&before).rev().take(MAX_WORDS_BEFORE_PEG).any(is_to) {
            return words(&between).any(|word| word == "from") && !words(&between).any(is_to);
        }
        words(&between).next_back() == Some("from") && !words(&after).any(is_to)
    }
}

impl Candidate {
    /// Whether a name is cut out of a word, as the `o` of `rod` is. `AC` and `AtoC` are no words.
    pub fn splits_a_word(&self, text: &str) -> bool {
        let Pair { from, to } = &self.pair;
        let mut edges = vec![from.start, to.end];
        if from.end < to.start {
            edges.extend([from.end, to.start]);
        }
        edges.into_iter().any(|edge| is_inside_word(text, edge))
    }
}

/// Whether the characters on both sides of the byte `at` are letters of the same case.
fn is_inside_word(text: &str, at: usize) -> bool {
    let Some(left) = text[..at].chars().next_back() else { return false };
    let Some(right) = text[at..].chars().next() else { return false };
    (left.is_lowercase() && right.is_lowercase()) || (left.is_uppercase() && right.is_uppercase())
}

/// The candidates of the commonest pairs come first. `asked` holds the names that were asked for.
pub fn candidates(text: &str, tokens: &[Token], asked: &Names) -> Vec<Candidate> {
    let groups = groups(text, tokens);
    let of_each_group = groups.iter().filter_map(|pairs| {
        candidates_of(text, pairs, asked)
            .or_else(|| candidates_of(text, &without_endings(text, pairs), asked))
    });
    of_each_group.take(MAX_GROUPS).flatten().collect()
}

/// All pairs of like tokens, grouped by their [`Setting`]. The largest group comes first.
fn groups(text: &str, tokens: &[Token]) -> Vec<Vec<Pair>> {
    let word = |token: &Token| &text[token.clone()];
    let mut by_setting: HashMap<Setting, Vec<Pair>> = HashMap::new();
    for (index, from) in tokens.iter().enumerate().take(MAX_TOKENS) {
        let Some(kind) = name_kind(word(from)) else { continue };
        let token_before = tokens[..index].last().map_or("\n", word);
        let later = tokens[index + 1..].iter().take(MAX_TOKENS_APART);
        let on_same_line = later.take_while(|token| !word(token).contains(char::is_control));
        for to in on_same_line.filter(|token| name_kind(word(token)) == Some(kind)) {
            let between = &text[from.end..to.start];
            // In `Move A B`, only the word before tells the pegs from the first two words.
            for before in [None, Some(token_before)] {
                let pairs = by_setting.entry(Setting { before, kind, between }).or_default();
                pairs.push(Pair { from: from.clone(), to: to.clone() });
            }
        }
    }
    let mut groups: Vec<_> = by_setting.into_values().collect();
    // Groups of one size are ordered by where they stand, so that the hash has no say.
    groups.sort_by_cached_key(|pairs| {
        let places: Vec<_> = pairs.iter().map(|pair| (pair.from.start, pair.to.start)).collect();
        (Reverse(pairs.len()), places)
    });
    groups.dedup();
    groups
}

fn name_kind(token: &str) -> Option<NameKind> {
    match token.chars().next()? {
        first if first.is_numeric() => Some(NameKind::Number),
        first if first.is_alphabetic() => Some(NameKind::Word),
        first if first.is_ascii() => None,
        _ => Some(NameKind::Symbol),
    }
}

/// A few of the `pairs` of one group, if the commonest words in them could be the pegs' names.
fn candidates_of(text: &str, pairs: &[Pair], asked: &Names) -> Option<Vec<Candidate>> {
    let pegs = asked.all().len();
    let sources: Vec<_> = pairs.iter().map(|pair| &text[pair.from.clone()]).collect();
    let targets: Vec<_> = pairs.iter().map(|pair| &text[pair.to.clone()]).collect();
    let mut words = commonest_first([&sources[..], &targets].concat());
    words.truncate(pegs);

    let is_left_and_entered = |word: &&str| sources.contains(word) && targets.contains(word);
    let (list, order) = match in_own_order(&words, asked) {
        Some(series) => (series.join(","), NameOrder::Own),
        None if words.len() == pegs && words.iter().any(is_left_and_entered) => {
            (words.join(","), NameOrder::ByRole)
        }
        None => return None,
    };
    // The names must be ones that `--names` takes.
    let names = Names::parse(&list, pegs.try_into().ok()?).ok()?;

    let is_name = |span: &Range<usize>| words.contains(&&text[span.clone()]);
    // The last pairs are taken, since the first may share its line with a prompt.
    let last_pairs = pairs.iter().rev().filter(|pair| is_name(&pair.from) && is_name(&pair.to));
    let candidate = |pair: &Pair| Candidate { pair: pair.clone(), names: names.clone(), order };
    Some(last_pairs.take(CANDIDATES_FROM_A_GROUP).map(candidate).collect())
}

/// The same pairs without the ending that all sources share, and the one that all targets do. In
/// `왼쪽에서 가운데로`, those endings mean "from" and "to".
fn without_endings(text: &str, pairs: &[Pair]) -> Vec<Pair> {
    let from_ending = shared_ending(pairs.iter().map(|pair| &text[pair.from.clone()]).collect());
    let to_ending = shared_ending(pairs.iter().map(|pair| &text[pair.to.clone()]).collect());
    let stem = |span: &Range<usize>, ending: &str| {
        let stem = text[span.clone()].strip_suffix(ending)?;
        Some(span.start..span.start + stem.len())
    };
    let stems = |pair: &Pair| {
        Some(Pair { from: stem(&pair.from, from_ending)?, to: stem(&pair.to, to_ending)? })
    };
    pairs.iter().filter_map(stems).collect()
}

/// The longest ending that the commonest `words` share. It is empty if they are all one word.
fn shared_ending(words: Vec<&str>) -> &str {
    let mut words = commonest_first(words);
    words.truncate(WORDS_WITH_AN_ENDING);
    let [first, _, ..] = words[..] else { return "" };
    let mut endings = first.char_indices().skip(1).map(|(at, _)| &first[at..]);
    endings.find(|ending| words.iter().all(|word| word.ends_with(ending))).unwrap_or_default()
}

/// Each of the `words` once. Those that are equally common are in the order of the alphabet.
fn commonest_first(mut words: Vec<&str>) -> Vec<&str> {
    words.sort_unstable();
    let mut repeats: Vec<_> = words.chunk_by(|word, next| word == next).collect();
    repeats.sort_by_key(|repeats| Reverse(repeats.len()));
    repeats.into_iter().map(|repeats| repeats[0]).collect()
}
