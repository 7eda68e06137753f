//! Places in a text that may be a move's two pegs: words that stand the same way apart many times.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::notation::Names;

/// These bound the work, whatever the text.
const MAX_TOKENS: usize = 1000;
const MAX_TOKENS_APART: usize = 16;
const MAX_GROUPS: usize = 12;

const ESCAPE: char = '\x1b';

/// Where `from` and `to` stand.
pub type Pair = [Range<usize>; 2];

pub struct Seed {
    pub pair: Pair,
    pub names: Names,
    /// Whether the names have an order of their own.
    pub is_natural: bool,
}

/// Words, numbers and single marks. `by_letter` is for scripts without spaces, and for `AC`.
pub fn tokens(text: &str, by_letter: bool) -> Vec<Range<usize>> {
    // Accents and vowel signs have no width.
    let is_in_word = |c: char| c.is_alphanumeric() || c.width() == Some(0);
    let kind = |c: char| (is_in_word(c) && !by_letter).then_some(c.is_numeric());
    let mut tokens: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|(_, c)| !matches!(c, ' ' | '\t')) {
        match tokens.last_mut() {
            Some(last) if is_unfinished_escape(&text[last.clone()]) && c.is_ascii_graphic() => {
                last.end = at + 1
            }
            Some(last)
                if kind(c).is_some()
                    && !text[last.clone()].starts_with(ESCAPE)
                    && text[..at].chars().next_back().map(kind) == Some(kind(c)) =>
            {
                last.end += c.len_utf8()
            }
            _ => tokens.push(at..at + c.len_utf8()),
        }
    }
    tokens
}

/// A terminal's colour code, such as ESC `[1m`, ends in a letter. Its number is no part of a move.
fn is_unfinished_escape(token: &str) -> bool {
    token.starts_with(ESCAPE) && !token.ends_with(|c: char| c.is_ascii_alphabetic())
}

impl Seed {
    /// Whether a name is cut out of a word, as the `o` of `rod` is. `AC` and `AtoC` are no words.
    pub fn splits_a_word(&self, text: &str) -> bool {
        let [from, to] = &self.pair;
        let is_inside_word = |at: usize| {
            let letters = text[..at].chars().next_back().zip(text[at..].chars().next());
            letters.is_some_and(|(left, right)| {
                (left.is_lowercase() && right.is_lowercase())
                    || (left.is_uppercase() && right.is_uppercase())
            })
        };
        let are_apart = from.end < to.start;
        is_inside_word(from.start)
            || is_inside_word(to.end)
            || (are_apart && (is_inside_word(from.end) || is_inside_word(to.start)))
    }
}

pub fn seeds(text: &str, tokens: &[Range<usize>], asked: &Names) -> Vec<Seed> {
    let word = |index: usize| &text[tokens[index].clone()];
    // Letters, digits, and symbols such as emoji, each pair only with their own kind.
    let kind = |index: usize| {
        word(index)
            .chars()
            .next()
            .filter(|c| c.is_alphanumeric() || !c.is_ascii())
            .map(|c| (c.is_numeric(), c.is_alphabetic()))
    };
    let mut groups: HashMap<_, Vec<Pair>> = HashMap::new();
    for from in (0..tokens.len().min(MAX_TOKENS)).filter(|&from| kind(from).is_some()) {
        let later = (from + 1..tokens.len()).take(MAX_TOKENS_APART);
        for to in later
            .take_while(|&to| !word(to).contains(char::is_control))
            .filter(|&to| kind(to) == kind(from))
        {
            // In `Move A B`, only the word before tells the pegs from the first two words.
            for before in [None, Some(from.checked_sub(1).map_or("\n", word))] {
                let key = (before, kind(from), &text[tokens[from].end..tokens[to].start]);
                groups.entry(key).or_default().push([tokens[from].clone(), tokens[to].clone()]);
            }
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_cached_key(|pairs| {
        (
            Reverse(pairs.len()),
            pairs.iter().map(|[from, to]| [from.start, to.start]).collect::<Vec<_>>(),
        )
    });
    groups.dedup();
    let sow = |pairs: &Vec<Pair>| {
        named(text, pairs, asked).or_else(|| named(text, &without_endings(text, pairs), asked))
    };
    groups.iter().filter_map(sow).take(MAX_GROUPS).flatten().collect()
}

/// A few of the pairs, if their commonest words could be the pegs' names.
fn named(text: &str, pairs: &[Pair], asked: &Names) -> Option<Vec<Seed>> {
    let pegs = asked.all().len();
    let mut words = commonest(pairs.iter().flatten().map(|span| &text[span.clone()]));
    words.truncate(pegs);
    let is_on =
        |side: usize, word: &str| pairs.iter().any(|pair| text[pair[side].clone()] == *word);
    let natural = natural_order(&words, asked);
    let is_shared =
        words.len() == pegs && words.iter().any(|word| is_on(0, word) && is_on(1, word));
    let list = natural.clone().or(is_shared.then(|| words.join(",")))?;
    let names = Names::parse(&list, pegs.try_into().ok()?).ok()?;
    // The last ones are past any prompt, and three cover the pairs that a line like `1 1 2` has.
    let pairs = pairs
        .iter()
        .rev()
        .filter(|pair| pair.iter().all(|span| words.contains(&&text[span.clone()])));
    let seed = |pair: &Pair| Seed {
        pair: pair.clone(),
        names: names.clone(),
        is_natural: natural.is_some(),
    };
    Some(pairs.take(3).map(seed).collect())
}

/// The list of names that `words` are from, if they have a natural order.
fn natural_order(words: &[&str], asked: &Names) -> Option<String> {
    let pegs = asked.all().len();
    let series = |stem: &str, first: char| {
        Vec::from_iter((first..=char::MAX).take(pegs).map(|c| format!("{stem}{c}")))
    };
    let numbers = |first: usize| (first..).take(pegs).map(|number| number.to_string()).collect();
    // As `X` to `Z` or `PegA` to `PegC`, of which both ends must show.
    let mut least = words.iter().min()?.chars();
    let own = least.next_back().map(|first| series(least.as_str(), first));
    let own = own.filter(|own| own.len() == pegs && words.contains(&&*own[pegs - 1]));
    let mut lists =
        [asked.all().to_vec(), numbers(1), numbers(0), series("", 'A'), series("", 'a')]
            .into_iter()
            .chain(own);
    lists
        .find(|list| words.iter().all(|word| list.iter().any(|name| name == word)))
        .map(|list| list.join(","))
}

/// Leaves out the ending that each side's commonest words share, as in `왼쪽에서 가운데로`.
fn without_endings(text: &str, pairs: &[Pair]) -> Vec<Pair> {
    let endings = [0, 1].map(|side| {
        let words = commonest(pairs.iter().map(|pair| &text[pair[side].clone()]));
        let mut endings = words[0].char_indices().skip(1).map(|(at, _)| &words[0][at..]);
        endings
            .find(|ending| {
                words.len() > 1 && words.iter().take(3).all(|word| word.ends_with(ending))
            })
            .unwrap_or_default()
    });
    let stem = |span: &Range<usize>, ending: &str| {
        Some(span.start..span.start + text[span.clone()].strip_suffix(ending)?.len())
    };
    pairs
        .iter()
        .filter_map(|[from, to]| Some([stem(from, endings[0])?, stem(to, endings[1])?]))
        .collect()
}

fn commonest<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    let mut runs: Vec<_> = words.chunk_by(|a, b| a == b).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    runs.into_iter().map(|run| run[0]).collect()
}
