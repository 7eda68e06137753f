//! How long a program ran, as far as `hanoi` can know it.
//!
//! The program may wait for us to read its output. And `hanoi` may itself be stopped or starved, in
//! which gap the program may have worked, ended or waited. So a run's time is a pair of bounds.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::outlet::Outlet;
use super::system;

const TICK: Duration = Duration::from_millis(10);
const SHORTEST_TICK: Duration = Duration::from_millis(1);
/// Whatever a tick takes beyond this is a gap, in which `hanoi` was not watching.
const LONGEST_TICK: Duration = Duration::from_millis(20);
/// A run that is past its limit only by waiting for us may yet show a fault, or use up its own
/// time. But its output may be endless, so we give up after this much waiting.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// None of its parts holds time for which Ctrl-Z stopped the program too.
#[derive(Clone, Copy, Default)]
pub struct Time {
    /// The time for which the program was seen to run, which leaves out the gaps and the waiting.
    pub at_least: Duration,
    /// The time from its start until its end was seen.
    pub at_most: Duration,
    /// The time, outside the gaps, for which it may have waited for us to read.
    pub waited: Duration,
}

impl Time {
    pub fn is_over(self, limit: Duration) -> bool {
        self.at_least >= limit
    }

    /// Whether the program may have kept the limit, and may have broken it.
    pub fn is_in_doubt(self, limit: Duration) -> bool {
        self.at_least < limit && limit <= self.at_most
    }

    /// Whether it would be in doubt even with no gap, so that another run would not help.
    pub fn is_in_doubt_by_waiting(self, limit: Duration) -> bool {
        self.at_least < limit && limit <= self.at_least + self.waited
    }

    /// Takes in that the program has waited for no longer than `most`.
    pub fn bound_wait(&mut self, most: Duration) {
        let own = self.waited.saturating_sub(most);
        self.at_least += own;
        self.waited -= own;
    }

    /// A program goes on working until the pipe is full, so `waited` may hold time of its own. It
    /// needed at least as long as one of its threads was at `work`.
    fn learn_of_work(&mut self, work: Duration) {
        self.bound_wait((self.at_least + self.waited).saturating_sub(work));
    }

    /// Whether the program is given no more time.
    pub fn has_run_out(self, limit: Duration) -> bool {
        self.is_over(limit) || (self.waited >= LONGEST_WAIT && self.is_in_doubt_by_waiting(limit))
    }
}

pub struct Clock {
    pub time: Time,
    /// Whether the terminal held the program when its time ran out.
    pub was_stopped_by_terminal: bool,
    started: Instant,
    limit: Duration,
    outlet: Outlet,
}

impl Clock {
    pub fn start(limit: Duration, outlet: Outlet) -> Self {
        let started = system::now();
        Self { time: Time::default(), was_stopped_by_terminal: false, started, limit, outlet }
    }

    /// Times the program until it ends, and ends it once its time has run out.
    pub fn watch(mut self, has_ended: &Receiver<()>) -> Self {
        loop {
            let left = self.limit - self.time.at_least;
            let heard = has_ended.recv_timeout(left.clamp(SHORTEST_TICK, TICK));
            self.tick();
            if heard == Err(RecvTimeoutError::Disconnected) {
                return self;
            }
            if self.time.is_in_doubt_by_waiting(self.limit) {
                self.time.learn_of_work(system::longest_work());
            }
            if self.has_run_out() {
                self.was_stopped_by_terminal = system::is_stopped_by_terminal();
                system::kill();
                return self;
            }
            system::keep_running();
        }
    }

    /// Runs on after the program's end, while more output `is_awaited` and there is time. If the
    /// limit comes first, the wait was in vain, and the time stays that of the program.
    pub fn run_on_while(&mut self, is_awaited: impl Fn() -> bool) {
        let at_its_end = self.time;
        while !self.has_run_out() && is_awaited() {
            thread::sleep(SHORTEST_TICK);
            self.tick();
        }
        if self.time.is_over(self.limit) {
            self.time = at_its_end;
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.time.has_run_out(self.limit)
    }

    fn tick(&mut self) {
        let tick = (system::now() - self.started).saturating_sub(self.time.at_most);
        self.time.at_most += tick;
        // What was seen is the program's own only as far as waiting cannot account for it.
        self.time.waited += tick.min(LONGEST_TICK);
        self.time.bound_wait(self.outlet.waited());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_waits_for_us_is_given_up_only_past_its_limit_and_after_a_long_wait() {
        let has_run_out = |waited: Duration, limit: u64| {
            let at_least = Duration::from_secs(1);
            let time = Time { at_least, at_most: at_least + waited, waited };
            time.has_run_out(Duration::from_secs(limit))
        };
        assert!(has_run_out(LONGEST_WAIT, 2));
        assert!(!has_run_out(LONGEST_WAIT / 2, 2));
        assert!(!has_run_out(LONGEST_WAIT, 60));
    }

    #[test]
    fn work_that_was_done_while_we_read_is_the_programs_own() {
        let [one, two, four] = [1, 2, 4].map(Duration::from_secs);
        let mut time = Time { at_least: one, at_most: four, waited: two };
        for (work, at_least) in [(one / 2, one), (two, two), (four, one + two)] {
            time.learn_of_work(work);
            assert_eq!((time.at_least, time.at_least + time.waited), (at_least, one + two));
        }
    }
}
