//! Slips in writing down B^N - 1.

use num_bigint::BigInt;

use crate::explain::causes::Model;
use crate::explain::evidence::Output;

const XOR: &str = "^ is XOR, not a power: use a shift or a loop";

/// What a formula may be made of.
struct Terms {
    base: i64,
    disks: i64,
    /// The base to the power of the disks.
    power: BigInt,
}

pub fn models(base: u32) -> Vec<Model<'static>> {
    let model = |advice: String, formula: fn(Terms) -> BigInt| {
        Model::new(advice, move |run| has_count_by(formula, base, run))
    };
    vec![
        model(format!("this is {base}^N: the -1 is missing"), |terms| terms.power),
        model(
            format!(
                "this is {base}^(N-1): put the -1 after the power, or count every move, not just \
                 the base case's"
            ),
            |terms| terms.power / terms.base,
        ),
        model(
            format!(
                "this is {base}^(N-1) - 1: raise the exponent by one, or count the base case's \
                 move too"
            ),
            |terms| terms.power / terms.base - 1,
        ),
        model(
            format!(
                "this is {base}^(N+1) - 1: lower the exponent by one, or count moves and not calls"
            ),
            |terms| terms.power * terms.base - 1,
        ),
        model(format!("this is {base}*N - 1: * is a product, not a power"), |terms| {
            BigInt::from(terms.base * terms.disks - 1)
        }),
        model(XOR.into(), |terms| BigInt::from((terms.base ^ terms.disks) - 1)),
        // Without brackets, C and Python take the 1 off before they apply `^`.
        model(XOR.into(), |terms| BigInt::from(terms.base ^ (terms.disks - 1))),
    ]
}

fn has_count_by(formula: fn(Terms) -> BigInt, base: u32, run: &Output) -> bool {
    let terms = Terms { base: base.into(), disks: run.disks as i64, power: &run.right_count + 1 };
    // If a wrong count is the number of moves that were printed, the slip is in the moves.
    let is_wrong = run.count.text != run.task.count;
    let counts_own_moves =
        run.moves.as_ref().is_some_and(|moves| moves.len().to_string() == run.count.text);
    run.count.value == Some(formula(terms)) && !(is_wrong && counts_own_moves)
}
