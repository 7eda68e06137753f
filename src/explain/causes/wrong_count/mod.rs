//! Programs that work out the count wrongly.

mod floats;
mod formulas;
mod overflow;
mod splits;

use num_bigint::BigInt;

use super::Model;
use crate::explain::evidence::text::lines;
use crate::explain::evidence::{Evidence, Output, Part, skipped};
use crate::notation::CountLine;
use crate::puzzle::rule::{Restriction, Rule};

pub fn models(evidence: &Evidence) -> Vec<Model<'static>> {
    let failed = evidence.failed;
    // A program that prints the right count has worked it out. Among other text, that number may
    // also be N or the number of pegs, so there every run must have it.
    let has_right_count =
        failed.outline.contains(&Part::Count) || evidence.sampled().all(skipped::has_right_count);
    if !failed.fails_at_count() || has_right_count {
        return Vec::new();
    }
    let base = base_of_count(failed);
    let advice = "a counter is printed before the recursion has run: print it after";
    let mut models = vec![Model::new(advice, prints_counter_too_soon)];
    models.extend(floats::models(base));
    models.extend(base.into_iter().flat_map(formulas::models));
    models.extend(overflow::models());
    models.push(splits::model());
    models
}

/// B, if the right count is B^N - 1. That holds for a whole tower under two of the rules.
fn base_of_count(run: &Output) -> Option<u32> {
    let base = match run.task.puzzle.rule {
        Rule::Classic => 2,
        Rule::Restricted(Restriction::Adjacent) => 3,
        Rule::Restricted(Restriction::Cyclic) | Rule::Pegs(_) => return None,
    };
    (&run.right_count + 1 == BigInt::from(base).pow(run.disks as u32)).then_some(base)
}

/// Whether the output is as `0 / 1 3`.
fn prints_counter_too_soon(run: &Output) -> bool {
    let lists_moves =
        run.task.count_line() == CountLine::First && run.outline.contains(&Part::Moves);
    // More numbers come from a counter that every call prints, which is another slip.
    let numbers = lines(&run.text).filter(|line| line.parse::<u64>().is_ok());
    run.count.text == "0" && (lists_moves || run.task.moves == 0) && numbers.count() <= 1
}
