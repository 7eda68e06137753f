//! Why a program whose output was right so far ran out of time.

use std::ops::Range;
use std::time::Duration;

use crate::check::Task;
use crate::notation::CountLine;

const SLOW_WRITING: &str = "output is written or flushed a move at a time, as by endl, println or \
                            print: collect it, and write it once";
const COUNTING_BY_RECURSING: &str = "it counts by recursing, so each disk multiplies the time: use \
                                     a formula or a table, and recurse only to print moves";

/// With a smaller share of its time on a processor, a program slept or was held up.
const BUSY_SHARE: f64 = 1.0 / 4.0;
/// A program that was silent for this share of its time had stalled, and was not writing.
const STALLED_SHARE: f64 = 1.0 / 5.0;
/// One write takes from a quick system call to a slow one. At any other pace, the cost is
/// elsewhere.
const WRITE_SECONDS: Range<f64> = 0.2e-6..200e-6;
/// Times are noisy, so a smaller size counts as just as slow if it was at most this much quicker.
const PACE_NOISE: f64 = 4.0;
/// Among this many passes, the quickest did next to no work, so its time is the start-up's.
const PASSES_THAT_SHOW_START_UP: usize = 5;
/// Only the last passes ran for long enough to show how the time grows.
const PASSES_THAT_SHOW_GROWTH: usize = 3;
/// One disk more doubles the work, or triples it under `--rule`. The rest is room for noise.
const GROWTH_BY_A_DISK: Range<f64> = 1.4..4.5;
/// If the last pass took a smaller share of the failed run's time, growth alone did not lead there.
const LAST_PASS_SHARE: f64 = 1.0 / 6.0;

pub struct Timing {
    pub disks: usize,
    /// How many right moves were printed.
    pub made: u64,
    /// It is the time that is held against the limit.
    pub time: Duration,
    /// It is zero where the system does not tell.
    pub processor: Duration,
}

/// `silence` is how long before its end the `failed` run last printed anything. The `passes` are in
/// order of size.
pub fn cause(
    task: &Task,
    failed: &Timing,
    silence: Duration,
    passes: &[Timing],
) -> Option<&'static str> {
    if failed.processor < failed.time.mul_f64(BUSY_SHARE) {
        return None;
    }
    if task.count_line() == CountLine::Only {
        return grew_by_each_disk(failed, passes).then_some(COUNTING_BY_RECURSING);
    }
    let was_still_writing =
        failed.made < task.moves && silence < failed.time.mul_f64(STALLED_SHARE);
    (was_still_writing && has_pace_of_single_writes(failed, passes)).then_some(SLOW_WRITING)
}

/// Whether each move took about as long as one write does, at every size.
fn has_pace_of_single_writes(failed: &Timing, passes: &[Timing]) -> bool {
    let seconds_a_move = processor_seconds(failed) / failed.made as f64;
    let was_as_slow =
        |pass: &Timing| processor_seconds(pass) >= pass.made as f64 * seconds_a_move / PACE_NOISE;
    WRITE_SECONDS.contains(&seconds_a_move) && passes.iter().all(was_as_slow)
}

/// Whether the last sizes, which printed only a count, took times such as 0.3, 0.6 and 1.2 s.
fn grew_by_each_disk(failed: &Timing, passes: &[Timing]) -> bool {
    let start_up = if passes.len() >= PASSES_THAT_SHOW_START_UP {
        passes.iter().map(processor_seconds).fold(f64::INFINITY, f64::min)
    } else {
        0.0
    };
    let last_passes = passes.iter().rev().take(PASSES_THAT_SHOW_GROWTH);
    let without_moves = last_passes.take_while(|pass| pass.made == 0);
    let latest_first: Vec<_> =
        without_moves.map(|pass| processor_seconds(pass) - start_up).collect();

    let [last_work, _, ..] = latest_first[..] else { return false };
    let grew = |[later, earlier]: &[f64; 2]| GROWTH_BY_A_DISK.contains(&(later / earlier));
    latest_first.array_windows().all(grew)
        && last_work > processor_seconds(failed) * LAST_PASS_SHARE
}

fn processor_seconds(run: &Timing) -> f64 {
    run.processor.as_secs_f64()
}
