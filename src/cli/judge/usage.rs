//! The memory and the processor time that a run took.

use std::time::Duration;

const BYTES_IN_A_MEGABYTE: f64 = (1 << 20) as f64;

#[derive(Clone, Copy)]
pub struct Usage {
    pub peak_bytes: u64,
    pub processor: Duration,
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / BYTES_IN_A_MEGABYTE
}
