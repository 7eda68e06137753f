//! A stream that keeps a sample of all that is read from it.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::streams::Input;
use crate::explain::Sample;

/// How far an output that is known to be wrong may go on, to show the cause.
const TIME_FOR_CAUSE: Duration = Duration::from_secs(1);
const BYTES_FOR_CAUSE: u64 = 64 << 20;

pub struct Recorder {
    input: Input,
    sample: Arc<Mutex<Sample>>,
}

impl Recorder {
    pub fn new(input: Input) -> Self {
        Self { input, sample: Arc::default() }
    }

    /// Reads on to the end, if that comes soon. A thread reads, since the writer may have stalled.
    pub fn finish(self) -> Sample {
        let (sample, (done, is_done)) = (self.sample.clone(), mpsc::channel());
        if !sample.lock().expect("no holder panics").has_ended {
            let mut rest = self.take(BYTES_FOR_CAUSE);
            // A thread that cannot start only costs evidence.
            let _ = thread::Builder::new()
                .spawn(move || done.send(io::copy(&mut rest, &mut io::sink())));
            let _ = is_done.recv_timeout(TIME_FOR_CAUSE);
        }
        mem::take(&mut sample.lock().expect("no holder panics"))
    }
}

impl Read for Recorder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.input.read(buffer)?;
        let mut sample = self.sample.lock().expect("no holder panics");
        sample.add(&buffer[..size]);
        sample.last_arrival = (size > 0).then(Instant::now).or(sample.last_arrival);
        Ok(size)
    }
}
