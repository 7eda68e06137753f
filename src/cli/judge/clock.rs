//! How long a program ran, as far as `hanoi` can know it.
//!
//! `hanoi` may itself be stopped or starved while the program runs. In such a gap the program may
//! have worked or ended, so a run's time is a pair of bounds.

use std::time::{Duration, Instant};

use super::system;

pub const TICK: Duration = Duration::from_millis(10);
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

pub struct Clock {
    /// The time up to the latest tick.
    pub time: Time,
    started: Instant,
    limit: Duration,
}

impl Clock {
    pub fn start(limit: Duration) -> Self {
        Self { time: Time::default(), started: system::now(), limit }
    }

    pub fn until_next_tick(&self) -> Duration {
        self.limit.saturating_sub(self.time.at_least).min(TICK)
    }

    pub fn tick(&mut self) {
        let tick = (system::now() - self.started).saturating_sub(self.time.at_most);
        self.time.at_most += tick;
        self.time.at_least += tick.min(LONGEST_TICK);
    }

    pub fn has_run_out(&self) -> bool {
        self.time.is_over(self.limit)
    }
}
