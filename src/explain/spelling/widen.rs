//! A template that starts as a candidate's two pegs, and takes in the text around them a token at a
//! time, for as long as it reads no worse. The wider it gets, the less it matches by accident.

use std::ops::Range;

use super::candidates::{Candidate, Pair};
use super::is_list;
use super::probe::Probe;
use super::reading::{Rank, Reading};
use super::tokens::Token;
use crate::error::is_printable;
use crate::explain::evidence::text::line_around;
use crate::notation::{Notation, Template};

/// No sentence for a move has more tokens than this on one side of its pegs.
const MAX_TOKENS_ON_A_SIDE: usize = 40;

/// What stays the same while one template is widened.
struct Widening<'a> {
    probes: &'a [Probe<'a>],
    /// The text of the largest probe, to which every span refers.
    text: &'a str,
    candidate: &'a Candidate,
    names_target_first: bool,
}

/// A template under way, as the part of the text that it is made of.
struct Draft {
    span: Range<usize>,
    /// The number in that part that has become `{disk}`.
    disk: Option<Token>,
    /// It is `None` if the part makes no template, or one that reads no move.
    reading: Option<Reading>,
}

impl Draft {
    /// A draft with no reading ranks below all others.
    fn rank(&self) -> Option<Rank> {
        self.reading.as_ref().map(|reading| reading.rank)
    }
}

/// The widest template around `candidate`. It and the `tokens` are of the last of the `probes`.
pub fn widen(probes: &[Probe], tokens: &[Token], candidate: &Candidate) -> Option<Reading> {
    let text = &probes.last()?.text;
    let names_target_first = candidate.pair.names_target_first(text);
    let widening = Widening { probes, text, candidate, names_target_first };
    let Pair { from, to } = &candidate.pair;
    let mut draft = widening.draft(from.start..to.end, None);

    // The tokens between the pegs are in the template already, but one of them may be the disk.
    let between = tokens.iter().filter(|token| token.start >= from.end && token.end <= to.start);
    for token in between.filter(|token| widening.may_be_disk(token)) {
        draft = widening.take_in(&draft, token).unwrap_or(draft);
    }
    let leftwards = tokens.iter().rev().filter(|token| token.end <= from.start);
    let draft = widening.spread(draft, leftwards);
    let rightwards = tokens.iter().filter(|token| token.end > to.end);
    widening.spread(draft, rightwards).reading
}

impl Widening<'_> {
    /// Takes in the tokens of one `side`, nearest first, up to the first that does not fit.
    fn spread<'t>(&self, mut draft: Draft, side: impl Iterator<Item = &'t Token>) -> Draft {
        for token in side.take(MAX_TOKENS_ON_A_SIDE) {
            let Some(wider) = self.take_in(&draft, token) else { break };
            draft = wider;
        }
        draft
    }

    /// The `draft` with `token` in it, as text or as `{disk}`, unless both ways read worse.
    fn take_in(&self, draft: &Draft, token: &Token) -> Option<Draft> {
        let span = draft.span.start.min(token.start)..draft.span.end.max(token.end);
        let mut wider = self.successor(draft, span.clone(), draft.disk.clone());
        if draft.disk.is_none() && self.may_be_disk(token) {
            let with_disk = self.successor(draft, span, Some(token.clone()));
            if with_disk.rank() >= wider.rank() {
                wider = with_disk;
            }
        }
        (wider.rank() >= draft.rank()).then_some(wider)
    }

    /// A token holds the target if the name is only its stem, and then it is no field of its own.
    fn may_be_disk(&self, token: &Token) -> bool {
        let holds_target = token.contains(&self.candidate.pair.to.start);
        !holds_target && self.text[token.clone()].parse::<usize>().is_ok()
    }

    /// A draft to follow `earlier`. In a list, a template that took in the comma would lose the
    /// last move, which may be the bug. So there, a draft that reads fewer moves gets no reading.
    fn successor(&self, earlier: &Draft, span: Range<usize>, disk: Option<Token>) -> Draft {
        let mut draft = self.draft(span, disk);
        let line = line_around(self.text, self.candidate.pair.from.start);
        if let Some(old) = &earlier.reading
            && let Some(new) = &draft.reading
            && new.rank.moves < old.rank.moves
            && is_list(line, &old.notation)
        {
            draft.reading = None;
        }
        draft
    }

    fn draft(&self, span: Range<usize>, disk: Option<Token>) -> Draft {
        let reading = self.template(&span, disk.as_ref()).and_then(|template| {
            let notation = Notation { names: self.candidate.names.clone(), template };
            Reading::new(self.probes, notation, self.candidate.order)
        });
        Draft { span, disk, reading }
    }

    /// The text of `span` with fields in place of the pegs and the `disk`, if that may be offered.
    fn template(&self, span: &Range<usize>, disk: Option<&Token>) -> Option<Template> {
        let Pair { from, to } = &self.candidate.pair;
        let (from, to) = if self.names_target_first { (to, from) } else { (from, to) };
        let mut fields = vec![(from, "{from}"), (to, "{to}")];
        fields.extend(disk.map(|disk| (disk, "{disk}")));
        fields.sort_by_key(|(place, _)| place.start);

        let mut template = String::new();
        let mut copied = span.start;
        for (place, field) in fields {
            template += &self.text[copied..place.start];
            template += field;
            copied = place.end;
        }
        template += &self.text[copied..span.end];
        let template = template.replace('\t', " ");

        // With a number in its text, a template would read the moves that have it and hide the
        // rest.
        let has_number = template.contains(char::is_numeric);
        if !is_printable(&template) || has_number {
            return None;
        }
        // In `12. Move` and `12: Move`, the mark belongs to the step's number.
        template.trim_start_matches(". ").trim_start_matches(": ").parse().ok()
    }
}
