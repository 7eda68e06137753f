//! A cause is a small model of a faulty program, and is named only if it would have printed all
//! that we saw. Where several bugs would print the same, each is named, unless it takes three slips
//! to do what one does.
//!
//! Each family of models has a file or a folder. A family proposes its models for the case at hand,
//! and leaves out those that cannot apply to the puzzle or that the runs are too small to show.
//! [`survivors`] then drops each model that some run contradicts. [`other_target`] goes by where
//! the tower went, and checks the runs itself. Where it accounts for all that was printed, it is
//! wrapped as a model, to take its rank among them. The other causes are not models: one puts the
//! guessed spelling into words, [`slowness`] goes by times, and [`runtime_error`] by how the
//! program ended.

mod misplaced_count;
mod missing_output;
mod other_question;
mod other_spelling;
mod other_target;
pub mod runtime_error;
pub mod slowness;
mod surplus_output;
mod wrong_count;
mod wrong_recursion;

use self::other_target::OtherTarget;
use super::evidence::{Evidence, Output};
use super::spelling::Guess;
use crate::check::Task;
use crate::check::fault::Judgement;

/// A program with one bug, as far as its output shows.
struct Model<'a> {
    /// What is wrong and what to change. Models that differ only in detail share it.
    advice: String,
    /// Whether the model could have printed this output.
    predicts: Box<dyn Fn(&Output) -> bool + 'a>,
}

impl<'a> Model<'a> {
    fn new(advice: impl Into<String>, predicts: impl Fn(&Output) -> bool + 'a) -> Self {
        Self { advice: advice.into(), predicts: Box::new(predicts) }
    }

    /// A bug that `shows` in every run that has a move to make. Without one, the run may be right.
    fn whenever_moving(advice: &str, shows: fn(&Output) -> bool) -> Self {
        Self::new(advice, move |run| shows(run) || (run.task.moves == 0 && run.is_right()))
    }
}

/// The causes to name, likeliest first.
pub fn likely(evidence: &Evidence, guess: Option<&Guess>) -> Vec<String> {
    let recursions = wrong_recursion::fitting(evidence);
    let mut other_target = OtherTarget::find(evidence, guess, recursions.outer_call);
    let names = &evidence.failed.task.notation.names;

    let mut models = missing_output::models(evidence);
    models.extend(misplaced_count::models(evidence.failed));
    models.extend(surplus_output::models(evidence.failed));
    models.extend(other_question::models(evidence, guess));
    if let Some(target) = other_target.take_if(|target| target.explains_all()) {
        // It ranks among the models, and has been held against every run already.
        models.push(Model::new(target.advice(names), |_| true));
    }
    models.extend(wrong_count::models(evidence));
    models.extend(recursions.models);

    let mut causes: Vec<_> =
        survivors(models, evidence).into_iter().map(|model| model.advice).collect();
    causes.dedup();
    // A model that survives accounts for any stray text, but not for moves in another spelling.
    if let Some(guess) = guess {
        let is_news = !guess.hides_a_fault && (causes.is_empty() || guess.is_respelled());
        if is_news || guess.fixed_disks().is_some() {
            causes.push(other_spelling::advice(guess, &evidence.failed.task));
        }
    }
    causes.extend(other_target.map(|target| target.advice(names)));
    causes
}

/// The models that predict every run, those that passed too.
fn survivors<'a>(mut models: Vec<Model<'a>>, evidence: &Evidence) -> Vec<Model<'a>> {
    models.retain(|model| evidence.sampled().all(&model.predicts));
    // There may be thousands of passes, so none is made up once there is no model left to try.
    let mut passes = evidence.passes();
    while !models.is_empty()
        && let Some(pass) = passes.next()
    {
        models.retain(|model| (model.predicts)(&pass));
    }
    models
}

fn is_right_answer(task: &Task, text: &str) -> bool {
    matches!(task.judge(text.as_bytes()), Ok(Judgement::Right(_)))
}
