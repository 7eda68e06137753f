//! A stream that keeps a sample of all that is read from it.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::Duration;
use std::{mem, thread};

use super::streams::Input;
use crate::check::Task;
use crate::explain::Sample;

/// An output that is known to be wrong is read on for so long, to find the cause.
pub const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);
/// It is read on only up to this length. How far the checker has read ahead depends on how the
/// bytes arrived, so the length is counted from the start.
pub const BYTES_FOR_CAUSE: u64 = 64 << 20;

pub struct Recorder {
    input: Input,
    /// It is shared, so that it can be taken while a read is still waiting.
    sample: Arc<Mutex<Sample>>,
    bytes_read: u64,
}

impl Recorder {
    pub fn new(input: Input, task: &Task) -> Self {
        let sample = Arc::new(Mutex::new(Sample::new(task)));
        Self { input, sample, bytes_read: 0 }
    }

    /// Reads on to the end, if that comes soon, and gives the sample.
    pub fn finish(self) -> Sample {
        let sample = Arc::clone(&self.sample);
        if !lock(&sample).has_ended {
            // A read cannot be given up if the writer stalls, so it is left to a thread. If that
            // thread cannot start, only evidence is lost.
            let (done, is_done) = mpsc::channel();
            let bytes_left = BYTES_FOR_CAUSE.saturating_sub(self.bytes_read);
            let mut rest = self.take(bytes_left);
            let read_on = move || {
                let _ = io::copy(&mut rest, &mut io::sink());
                // Closing a run's file frees its room on the disk, which the next run may need.
                drop(rest);
                done.send(())
            };
            let _ = thread::Builder::new().spawn(read_on);
            let _ = is_done.recv_timeout(TIME_FOR_CAUSE);
        }
        mem::take(&mut lock(&sample))
    }
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.input.read(buffer)?;
        lock(&self.sample).add(&buffer[..size]);
        self.bytes_read += size as u64;
        Ok(size)
    }
}

fn lock(sample: &Mutex<Sample>) -> MutexGuard<'_, Sample> {
    sample.lock().expect("nothing panics while it holds the sample")
}
