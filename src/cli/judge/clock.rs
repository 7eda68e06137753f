//! How long a program ran, as far as `hanoi` can know it.
//!
//! `hanoi` may itself be stopped or starved while the program runs. In such a gap the program may
//! have worked, ended, or waited for us to read its output, so a run's time is a pair of bounds.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::system;

const TICK: Duration = Duration::from_millis(10);
/// Whatever a tick takes beyond this is a gap, in which `hanoi` was not watching.
const LONGEST_TICK: Duration = Duration::from_millis(20);

/// Neither bound holds time for which Ctrl-Z stopped the program too.
#[derive(Clone, Copy, Default)]
pub struct Time {
    /// The time for which the program was seen to run, which leaves out the gaps.
    pub at_least: Duration,
    /// The time from its start until its end was seen.
    pub at_most: Duration,
}

impl Time {
    pub fn is_over(self, limit: Duration) -> bool {
        self.at_least >= limit
    }

    /// Whether the program may have kept the limit, and may have broken it.
    pub fn is_in_doubt(self, limit: Duration) -> bool {
        self.at_least < limit && limit <= self.at_most
    }
}

/// Times the program until it ends, and ends it once it is certainly over the `limit`.
pub fn watch(started: Instant, limit: Duration, has_ended: &Receiver<()>) -> Time {
    let mut time = Time::default();
    while !time.is_over(limit) {
        let waited = has_ended.recv_timeout(TICK.min(limit - time.at_least));
        let tick = (system::now() - started).saturating_sub(time.at_most);
        time.at_most += tick;
        time.at_least += tick.min(LONGEST_TICK);
        if waited == Err(RecvTimeoutError::Disconnected) {
            return time;
        }
        system::keep_running();
    }
    system::kill();
    time
}
