//! What Linux tells of `hanoi` itself.

use std::fs;

/// The most memory that `hanoi` has held. Linux counts that for every program that we start, since
/// the two share their memory until the program is loaded. Elsewhere it is zero.
///
/// `getrusage` would not do, as it counts the process that started `hanoi` in the same way.
pub fn own_peak_bytes() -> u64 {
    let kilobytes = own_status("VmHWM:").trim_end_matches(" kB").parse::<u64>();
    kilobytes.unwrap_or_default() * 1024
}

/// Whether `hanoi` was started with `signal` ignored, as `nohup` does with SIGHUP. Only Linux tells
/// this to safe code, so elsewhere it is false.
pub fn came_ignored(signal: i32) -> bool {
    u128::from_str_radix(&own_status("SigIgn:"), 16).is_ok_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// One field of this process's status. Only Linux has that, so elsewhere it is empty.
fn own_status(field: &str) -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or_default().trim().to_owned()
}
