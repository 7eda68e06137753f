//! The memory and the processor time that a run took.

use std::time::Duration;

const BYTES_IN_A_MEGABYTE: f64 = (1 << 20) as f64;

#[derive(Clone, Copy)]
pub struct Usage {
    pub peak_bytes: u64,
    pub processor: Duration,
}

/// How one thread has spent its life so far, sleep aside.
pub struct ThreadTimes {
    pub id: u32,
    /// Its time on a processor.
    pub running: Duration,
    /// The time for which it was ready to run, and had no processor.
    pub waiting: Duration,
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / BYTES_IN_A_MEGABYTE
}
