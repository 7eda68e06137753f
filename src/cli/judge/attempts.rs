//! The runs of one size, and when they add up to a verdict. A failure that was seen in one of them
//! never ends as a pass.

use super::verdict::Verdict;
use super::{folder, trouble};
use crate::error::Error;

/// A failure on a disk with little room must be seen this often. That disk may have been full for a
/// moment, unseen, but hardly at the same move in every run.
const AGREEING_RUNS: usize = 3;
/// After so many runs whose time is not known, there is no verdict.
const UNTIMED_RUNS: usize = 3;

/// What must be the same in two failures for them to agree.
#[derive(Clone, Copy, PartialEq)]
pub struct Likeness {
    pub verdict: Verdict,
    /// It is there only for a wrong answer, since a crash or a limit may cut the output anywhere.
    pub right_moves: Option<u64>,
}

/// What one run showed.
#[derive(Clone, Copy)]
pub enum Attempt {
    Passed,
    Failed,
    FailedWithLittleRoom(Likeness),
    /// `hanoi` was held up, so the program may or may not have kept its limit.
    Untimed {
        /// Whether it crashed or stopped too soon, and so failed in either case.
        has_failed: bool,
    },
}

pub struct Attempts {
    disks: usize,
    /// The failures with little room, which are all alike.
    failures: Vec<Likeness>,
    untimed: usize,
    has_failed_untimed: bool,
}

impl Attempts {
    pub fn new(disks: usize) -> Self {
        Self { disks, failures: Vec::new(), untimed: 0, has_failed_untimed: false }
    }

    /// Whether this latest `attempt` gives the verdict, or another is needed. It fails if there can
    /// be no verdict.
    pub fn are_settled_by(&mut self, attempt: Attempt) -> Result<bool, Error> {
        let differed = || trouble::no_verdict(self.disks, folder::runs_differed());
        match attempt {
            Attempt::Failed => Ok(true),
            Attempt::Passed if !self.failures.is_empty() => Err(differed()),
            Attempt::Passed if self.has_failed_untimed => Err(trouble::failed_untimed(self.disks)),
            Attempt::Passed => Ok(true),
            Attempt::FailedWithLittleRoom(likeness) => {
                if self.failures.iter().any(|&earlier| earlier != likeness) {
                    return Err(differed());
                }
                self.failures.push(likeness);
                Ok(self.failures.len() == AGREEING_RUNS)
            }
            Attempt::Untimed { has_failed } => {
                self.has_failed_untimed |= has_failed;
                self.untimed += 1;
                if self.untimed == UNTIMED_RUNS {
                    return Err(trouble::untimed(self.disks, UNTIMED_RUNS));
                }
                Ok(false)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Attempt::{Failed, FailedWithLittleRoom, Passed, Untimed};
    use super::*;

    const UNTIMED: Attempt = Untimed { has_failed: false };
    const CRASH: Attempt =
        FailedWithLittleRoom(Likeness { verdict: Verdict::RuntimeError, right_moves: None });
    const LATE: Attempt =
        FailedWithLittleRoom(Likeness { verdict: Verdict::TimeLimit, right_moves: None });

    fn wrong_after(moves: u64) -> Attempt {
        FailedWithLittleRoom(Likeness { verdict: Verdict::WrongAnswer, right_moves: Some(moves) })
    }

    /// What the last of these attempts leads to. Each one before it must ask for another.
    #[track_caller]
    fn after(all: &[Attempt]) -> String {
        let mut attempts = Attempts::new(5);
        let (&last, earlier) = all.split_last().unwrap();
        for &attempt in earlier {
            assert!(!attempts.are_settled_by(attempt).unwrap());
        }
        match attempts.are_settled_by(last) {
            Ok(true) => "settled".into(),
            Ok(false) => "again".into(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_pass_or_a_failure_with_ample_room_needs_no_other_run() {
        for all in [&[Passed][..], &[Failed], &[UNTIMED, Passed], &[CRASH, Failed]] {
            assert_eq!(after(all), "settled");
        }
    }

    #[test]
    fn a_failure_with_little_room_stands_only_if_three_runs_agree() {
        assert_eq!(after(&[wrong_after(7); 3]), "settled");
        for all in [
            &[CRASH, Passed][..],
            &[CRASH, CRASH, Passed],
            &[CRASH, UNTIMED, Passed],
            &[CRASH, LATE],
            &[wrong_after(7), wrong_after(7), wrong_after(8)],
        ] {
            assert!(after(all).starts_with("no verdict at N = 5: the runs differed, and the disk"));
        }
    }

    #[test]
    fn an_untimed_run_neither_agrees_nor_differs() {
        assert_eq!(after(&[UNTIMED, UNTIMED, CRASH]), "again");
        assert_eq!(after(&[CRASH, UNTIMED, CRASH, UNTIMED, CRASH]), "settled");
        assert!(after(&[UNTIMED, CRASH, UNTIMED, UNTIMED]).contains("time is not known"));
    }

    #[test]
    fn a_failure_in_an_untimed_run_does_not_end_as_a_pass() {
        let crash = Untimed { has_failed: true };
        assert!(after(&[crash, UNTIMED, Passed]).contains("the runs differed: one failed"));
        assert_eq!(after(&[crash, Failed]), "settled");
    }
}
