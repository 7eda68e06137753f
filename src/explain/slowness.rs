//! Why a program whose output was right so far ran out of time.

use std::time::Duration;

use crate::check::Task;
use crate::notation::CountLine;

/// From a quick system call to a slow one, in seconds. Outside this, writing is not the cost.
const WRITE_SECONDS: std::ops::Range<f64> = 0.2e-6..200e-6;

pub struct Timing {
    pub disks: usize,
    /// How many right moves were printed.
    pub made: u64,
    pub wall: Duration,
    /// Zero where the system does not tell.
    pub processor: Duration,
}

/// `silence` is how long before its end the `failed` run last printed anything.
pub fn cause(
    task: &Task,
    failed: &Timing,
    silence: Duration,
    passes: &[Timing],
) -> Option<&'static str> {
    let seconds = |run: &Timing| run.processor.as_secs_f64();
    // It slept or stalled, or the machine was busy.
    if failed.processor < failed.wall / 4 {
        return None;
    }
    // `1048575 / 1 2 / 1 3`, and still going
    if task.count_line() != CountLine::Only {
        let per_move = seconds(failed) / failed.made as f64;
        let was_as_slow = |pass: &Timing| seconds(pass) >= pass.made as f64 * per_move / 4.0;
        let is_arriving = failed.made < task.moves && silence < failed.wall / 5;
        return (is_arriving && WRITE_SECONDS.contains(&per_move) && passes.iter().all(was_as_slow)).then_some(
            "output is written or flushed a move at a time, as by endl, println or print: collect it, and write it once",
        );
    }
    // Nothing, after 0.3, 0.6 and 1.2 s. Among many runs, the quickest took only its start-up.
    let start_up = passes.iter().map(seconds).reduce(f64::min).filter(|_| passes.len() > 4);
    let counts = passes.iter().rev().take_while(|pass| pass.made == 0).take(3);
    let work: Vec<_> = counts.map(|pass| seconds(pass) - start_up.unwrap_or(0.0)).collect();
    let has_doubled =
        work.len() > 1 && work.windows(2).all(|pair| (1.4..4.5).contains(&(pair[0] / pair[1])));
    (has_doubled && work[0] > seconds(failed) / 6.0)
        .then_some("it counts by recursing, so each disk multiplies the time: use a formula or a table, and recurse only to print moves")
}
