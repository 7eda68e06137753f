//! How long a program ran, as far as `hanoi` can know it.
//!
//! `hanoi` may itself be stopped or starved while the program runs. In such a gap the program may
//! have worked or ended, so a run's time is a pair of bounds.

use std::time::{Duration, Instant};

use super::system;
use super::waiting::Waiting;

pub const TICK: Duration = Duration::from_millis(10);
/// Whatever a tick takes beyond this is a gap, in which `hanoi` was not watching.
const LONGEST_TICK: Duration = Duration::from_millis(20);

/// Neither bound holds time for which Ctrl-Z stopped the program too, or for which the program was
/// seen to wait for a processor.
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
    /// The wall time up to the latest tick.
    wall: Duration,
    waiting: Waiting,
    limit: Duration,
}

impl Clock {
    pub fn start(limit: Duration) -> Self {
        Self {
            time: Time::default(),
            started: system::now(),
            wall: Duration::ZERO,
            waiting: Waiting::default(),
            limit,
        }
    }

    pub fn until_next_tick(&self) -> Duration {
        self.limit.saturating_sub(self.time.at_least).min(TICK)
    }

    pub fn tick(&mut self) {
        // Most runs are over within a tick, and a look at their threads would slow them down.
        if system::now() - self.started >= TICK && !self.waiting.has_too_many_threads {
            self.waiting.note(system::thread_times());
        }
        self.advance_to(system::now() - self.started);
    }

    fn advance_to(&mut self, wall: Duration) {
        // Linux tells of a wait only once it is over, so a part of it may have been counted
        // already. The time never goes back, but stands still until that part is made up for.
        let counted = wall - self.waiting.excused(wall);
        let tick = counted.saturating_sub(self.time.at_most);
        // Busy threads can take an excuse back, which makes a long tick with no gap in it.
        let gap = tick.min(wall.saturating_sub(self.wall)).saturating_sub(LONGEST_TICK);
        self.wall = wall;
        self.time.at_most += tick;
        self.time.at_least += tick - gap;
    }

    pub fn has_run_out(&self) -> bool {
        self.time.is_over(self.limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::judge::usage::ThreadTimes;

    /// A thread's number, its milliseconds on a processor, and those spent waiting for one.
    type Thread = (u32, u64, u64);

    /// Makes a tick at this `wall` time, and gives both bounds. All are in milliseconds.
    fn tick(clock: &mut Clock, wall: u64, threads: &[Thread]) -> (u128, u128) {
        let times = threads.iter().map(|&(id, running, waiting)| ThreadTimes {
            id,
            running: Duration::from_millis(running),
            waiting: Duration::from_millis(waiting),
        });
        clock.waiting.note(times.collect());
        clock.advance_to(Duration::from_millis(wall));
        (clock.time.at_least.as_millis(), clock.time.at_most.as_millis())
    }

    /// The bounds after a second, if in each of its hundred ticks the threads run and wait so long.
    fn after_a_second(threads: &[Thread]) -> (u128, u128) {
        let mut clock = Clock::start(Duration::MAX);
        let mut bounds = (0, 0);
        for ticks in 1..=100 {
            let so_far = |&(id, running, waiting): &Thread| (id, running * ticks, waiting * ticks);
            bounds = tick(&mut clock, 10 * ticks, &Vec::from_iter(threads.iter().map(so_far)));
        }
        bounds
    }

    #[test]
    fn where_the_system_does_not_tell_it_is_wall_time() {
        assert_eq!(after_a_second(&[]), (1000, 1000));
    }

    #[test]
    fn waiting_for_a_processor_is_not_counted() {
        assert_eq!(after_a_second(&[(1, 2, 8)]), (200, 200));
        assert_eq!(after_a_second(&[(1, 0, 0), (2, 2, 8), (3, 0, 0)]), (200, 200));
    }

    #[test]
    fn sleep_is_counted() {
        assert_eq!(after_a_second(&[(1, 0, 0)]), (1000, 1000));
        assert_eq!(after_a_second(&[(1, 1, 3), (2, 1, 3)]), (700, 700));
    }

    #[test]
    fn a_programs_own_threads_are_no_excuse() {
        let four_on_two_cores = [1, 2, 3, 4].map(|id| (id, 5, 5));
        assert_eq!(after_a_second(&four_on_two_cores), (1000, 1000));
        let four_beside_others = [1, 2, 3, 4].map(|id| (id, 1, 9));
        assert_eq!(after_a_second(&four_beside_others), (400, 400));
    }

    #[test]
    fn a_thread_that_has_ended_keeps_its_times() {
        let mut clock = Clock::start(Duration::MAX);
        assert_eq!(tick(&mut clock, 20, &[(1, 0, 0), (2, 5, 15)]), (5, 5));
        assert_eq!(tick(&mut clock, 30, &[(1, 0, 0)]), (15, 15));
        assert_eq!(tick(&mut clock, 40, &[(1, 12, 0), (3, 12, 0)]), (29, 29));
    }

    #[test]
    fn a_wait_is_taken_out_before_a_long_tick_is_cut() {
        let mut clock = Clock::start(Duration::MAX);
        assert_eq!(tick(&mut clock, 100, &[(1, 15, 85)]), (15, 15));
        assert_eq!(tick(&mut clock, 200, &[(1, 65, 135)]), (35, 65));
    }

    #[test]
    fn a_wait_that_is_told_late_is_made_up_for_and_no_bound_goes_back() {
        let mut clock = Clock::start(Duration::MAX);
        assert_eq!(tick(&mut clock, 20, &[(1, 0, 0)]), (20, 20));
        assert_eq!(tick(&mut clock, 30, &[(1, 5, 25)]), (20, 20));
        assert_eq!(tick(&mut clock, 40, &[(1, 15, 25)]), (20, 20));
        assert_eq!(tick(&mut clock, 50, &[(1, 25, 25)]), (25, 25));
    }

    #[test]
    fn an_excuse_that_is_taken_back_leaves_no_doubt() {
        let mut clock = Clock::start(Duration::MAX);
        assert_eq!(tick(&mut clock, 100, &[(1, 0, 100)]), (0, 0));
        let on_four_cores = [(1, 10, 100), (2, 10, 0), (3, 10, 0), (4, 10, 0)];
        assert_eq!(tick(&mut clock, 110, &on_four_cores), (40, 40));
    }
}
