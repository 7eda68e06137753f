//! Evidence in, likely causes out. It guesses, and never judges.

mod evidence;
mod frame;
mod wrong_count;
mod wrong_recursion;

pub use self::evidence::{Output, Sample};
use crate::check::wording;

/// What follows a wrong answer's fault: its likely causes, and the towers.
pub fn explanation(failed: &Output) -> String {
    let Some(fault) = &failed.fault else { return String::new() };
    let mut causes = wrong_recursion::causes(failed);
    let mut others = wrong_count::causes(failed, fault);
    if others.is_empty() {
        others = frame::cause(failed, fault)
            .map_or_else(|| frame::foreign_text(failed, fault), |cause| vec![cause]);
    }
    if causes.is_empty() {
        causes.extend(others.into_iter().map(String::from));
    }
    causes.splice(..0, frame::stops_early(fault).map(String::from));
    let towers = wording::towers(&failed.task, fault).unwrap_or_default();
    if causes.is_empty() {
        towers
    } else {
        format!("likely cause: {}\n{towers}", causes.join("; or "))
    }
}
