//! A stream that keeps a sample of all that is read from it.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::streams::Input;
use crate::check::Task;
use crate::explain::Sample;

/// An output that is known to be wrong is read on for so long, and so far, to find the cause.
const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);
const BYTES_FOR_CAUSE: u64 = 64 << 20;

pub struct Recorder {
    input: Input,
    /// It is shared, so that it can be taken while a read is still waiting.
    sample: Arc<Mutex<Sample>>,
    last_arrival: Option<Instant>,
}

impl Recorder {
    pub fn new(input: Input, task: &Task) -> Self {
        Self { input, sample: Arc::new(Mutex::new(Sample::new(task))), last_arrival: None }
    }

    /// How long ago the last bytes came. If none ever did, that is for ever.
    pub fn silence(&self) -> Duration {
        self.last_arrival.map_or(Duration::MAX, |arrival| arrival.elapsed())
    }

    /// Reads on to the end, if that comes soon, and gives the sample.
    pub fn finish(self) -> Sample {
        let sample = Arc::clone(&self.sample);
        if !lock(&sample).has_ended {
            // A read cannot be given up if the writer stalls, so it is left to a thread. If that
            // thread cannot start, only evidence is lost.
            let (done, is_done) = mpsc::channel();
            let mut rest = self.take(BYTES_FOR_CAUSE);
            let read_on = move || done.send(io::copy(&mut rest, &mut io::sink()));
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
        if size > 0 {
            self.last_arrival = Some(Instant::now());
        }
        Ok(size)
    }
}

fn lock(sample: &Mutex<Sample>) -> MutexGuard<'_, Sample> {
    sample.lock().expect("nothing panics while it holds the sample")
}
