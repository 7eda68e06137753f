//! The causes of a time limit, from made-up times.

use std::time::Duration;

use super::classic;
use crate::explain::slowness::{self, Timing};

/// A run that was ended after 2 s. Its times are in seconds.
struct Late {
    disks: usize,
    made: u64,
    processor: f64,
    silence: f64,
}

/// The cause for `late`, after passes whose processor time `cost` gives for each size.
fn cause(late: Late, cost: fn(i32) -> f64) -> &'static str {
    let seconds = Duration::from_secs_f64;
    let Late { disks, made, processor, silence } = late;
    let failed = Timing { disks, made, time: seconds(2.0), processor: seconds(processor) };
    let pass = |disks: usize| Timing {
        disks,
        made: if disks <= 20 { (1 << disks) - 1 } else { 0 },
        time: seconds(1.0),
        processor: seconds(cost(disks as i32)),
    };
    let passes: Vec<_> = (1..disks).map(pass).collect();
    slowness::cause(&classic(disks), &failed, seconds(silence), &passes).unwrap_or("none")
}

#[test]
fn slow_writing_is_named_only_while_moves_arrive_as_they_did_before() {
    let steady = |n| 0.1 + 2f64.powi(n - 19) * 1.2;
    assert!(
        cause(Late { disks: 20, made: 800_000, processor: 1.9, silence: 0.0 }, steady)
            .contains("a move at a time")
    );
    assert_eq!(
        cause(Late { disks: 20, made: 800_000, processor: 1.9, silence: 1.0 }, steady),
        "none",
        "it stalled"
    );
    assert_eq!(
        cause(Late { disks: 20, made: 800_000, processor: 0.1, silence: 0.0 }, steady),
        "none",
        "it slept"
    );
    assert_eq!(
        cause(Late { disks: 20, made: 800_000, processor: 1.9, silence: 0.0 }, |_| 0.01),
        "none",
        "writing was quick before"
    );
    assert_eq!(
        cause(Late { disks: 8, made: 200, processor: 1.9, silence: 0.0 }, |_| 1.5),
        "none",
        "no write is that slow"
    );
    assert_eq!(
        cause(Late { disks: 20, made: 0, processor: 1.9, silence: 2.0 }, steady),
        "none",
        "it printed no move"
    );
}

#[test]
fn counting_by_recursing_is_named_only_if_the_time_doubled_up_to_the_limit() {
    let doubling = |n| 0.4 + 2f64.powi(n - 29);
    assert!(
        cause(Late { disks: 30, made: 0, processor: 2.0, silence: 2.0 }, doubling)
            .contains("counts by recursing")
    );
    assert_eq!(
        cause(Late { disks: 30, made: 0, processor: 0.0, silence: 2.0 }, doubling),
        "none",
        "it slept"
    );
    assert_eq!(
        cause(Late { disks: 30, made: 0, processor: 2.0, silence: 2.0 }, |n| 2f64.powi(n - 36)),
        "none",
        "it hung at this size"
    );
    assert_eq!(
        cause(Late { disks: 30, made: 0, processor: 2.0, silence: 2.0 }, |n| f64::from(n) / 16.0),
        "none",
        "it grew slowly"
    );
}
