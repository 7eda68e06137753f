//! A stream that keeps a sample of all that is read from it.

use std::io::{self, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::streams::Input;
use crate::check::Task;
use crate::explain::Sample;

/// An output that is known to be wrong is read on for so long, to find the cause.
const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);
/// It is read on only up to this length. How far the checker has read ahead depends on how the
/// bytes arrived, so the length is counted from the start.
const BYTES_FOR_CAUSE: u64 = 64 << 20;

pub struct Recorder {
    input: Input,
    /// It is shared, so that it can be taken while a read is still waiting.
    sample: Arc<Mutex<Sample>>,
    /// Under `test`, this clock stands still while Ctrl-Z holds the program.
    now: fn() -> Instant,
    last_arrival: Option<Instant>,
    bytes_read: u64,
}

impl Recorder {
    pub fn new(input: Input, task: &Task, now: fn() -> Instant) -> Self {
        let sample = Arc::new(Mutex::new(Sample::new(task)));
        Self { input, sample, now, last_arrival: None, bytes_read: 0 }
    }

    /// How long ago the last bytes came. If none ever did, that is for ever.
    pub fn silence(&self) -> Duration {
        self.last_arrival.map_or(Duration::MAX, |arrival| (self.now)() - arrival)
    }

    /// Reads on to the end, if that comes soon, and gives the sample.
    pub fn finish(self) -> Sample {
        let sample = Arc::clone(&self.sample);
        if !lock(&sample).has_ended {
            // A read cannot be given up if the writer stalls, so it is left to a thread. If that
            // thread cannot start, only evidence is lost.
            let now = self.now;
            let deadline = now() + TIME_FOR_CAUSE;
            let (done, is_done) = mpsc::channel();
            let bytes_left = BYTES_FOR_CAUSE.saturating_sub(self.bytes_read);
            let mut rest = self.take(bytes_left);
            let read_on = move || done.send(io::copy(&mut rest, &mut io::sink()));
            let _ = thread::Builder::new().spawn(read_on);
            while let Some(left) = deadline.checked_duration_since(now())
                && matches!(is_done.recv_timeout(left), Err(RecvTimeoutError::Timeout))
            {
            }
        }
        mem::take(&mut lock(&sample))
    }
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.input.read(buffer)?;
        lock(&self.sample).add(&buffer[..size]);
        self.bytes_read += size as u64;
        if size > 0 {
            self.last_arrival = Some((self.now)());
        }
        Ok(size)
    }
}

fn lock(sample: &Mutex<Sample>) -> MutexGuard<'_, Sample> {
    sample.lock().expect("nothing panics while it holds the sample")
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;

    /// An output that ends only after the time for its cause, as one that Ctrl-Z holds does.
    struct Held;

    impl Read for Held {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            thread::sleep(TIME_FOR_CAUSE.mul_f64(1.3));
            Ok(0)
        }
    }

    #[test]
    fn time_for_which_the_clock_stands_still_is_not_used_up() {
        static STOPPED: LazyLock<Instant> = LazyLock::new(Instant::now);
        let recorder = Recorder {
            input: Box::new(Held),
            sample: Arc::default(),
            now: || *STOPPED,
            last_arrival: None,
            bytes_read: 0,
        };
        assert!(recorder.finish().has_ended);
    }
}
