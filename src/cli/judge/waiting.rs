//! How much of a run's wall time went into waiting for a processor that others held. A judge does
//! not count that time. If we did, a verdict would depend on what else the machine is doing.

use std::collections::HashMap;
use std::time::Duration;

use super::usage::ThreadTimes;

/// Reading the times of many more threads takes longer than a tick, which would leave the program
/// unwatched.
const MAX_THREADS: usize = 250;

/// What has been seen of the program's threads. One that has ended keeps its last reading.
#[derive(Default)]
pub struct Waiting {
    running_by_thread: HashMap<u32, Duration>,
    longest_wait: Duration,
    /// Once it is set, no more readings are worth their cost.
    pub has_too_many_threads: bool,
}

impl Waiting {
    pub fn note(&mut self, threads: Vec<ThreadTimes>) {
        self.has_too_many_threads = threads.len() > MAX_THREADS;
        for ThreadTimes { id, running, waiting } in threads {
            self.running_by_thread.insert(id, running);
            self.longest_wait = self.longest_wait.max(waiting);
        }
    }

    /// The part of the `wall` time so far that is not the program's.
    ///
    /// Threads wait at the same time, so only the longest wait counts. They also wait for each
    /// other, which is no excuse, so the program keeps at least the time for which they all ran.
    pub fn excused(&self, wall: Duration) -> Duration {
        let running = self.running_by_thread.values().sum();
        self.longest_wait.min(wall.saturating_sub(running))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_threads_that_live_at_once_can_be_too_many() {
        let idle = |id| ThreadTimes { id, running: Duration::ZERO, waiting: Duration::ZERO };
        let mut waiting = Waiting::default();
        for (ids, is_too_many) in [(0..250, false), (250..500, false), (0..251, true)] {
            waiting.note(ids.map(idle).collect());
            assert_eq!(waiting.has_too_many_threads, is_too_many);
        }
    }
}
