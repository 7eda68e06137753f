//! The pipe through which a program prints, and the time for which it may have waited there.
//!
//! A program waits for us only while the pipe is full. So the time from one read to the end of the
//! next is in doubt only if the bytes were there before we came, and were enough to fill the pipe.

use std::io::{self, PipeReader, Read};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::system;

/// A full pipe holds at least this much. Linux has 16 pages, which small writes may half fill.
const FULL_PIPE_BYTES: usize = 16 * 1024;

/// Its clones share one pipe.
#[derive(Clone)]
pub struct Outlet {
    pub pipe: Arc<PipeReader>,
    wait: Arc<Mutex<Wait>>,
}

#[derive(Default)]
struct Wait {
    /// From when on the pipe may have been full. It is `None` while we wait for the program.
    since: Option<Instant>,
    counted: Duration,
}

impl Wait {
    fn until(&self, now: Instant) -> Duration {
        self.counted + self.since.map_or(Duration::ZERO, |since| now - since)
    }
}

impl Outlet {
    pub fn new(pipe: PipeReader) -> Self {
        let wait = Wait { since: Some(system::now()), ..Wait::default() };
        Self { pipe: Arc::new(pipe), wait: Arc::new(Mutex::new(wait)) }
    }

    /// For how long the program may have waited so far. That holds the time since the latest read,
    /// until the next one shows that the pipe was not full.
    pub fn waited(&self) -> Duration {
        let now = system::now();
        self.lock().until(now)
    }

    fn lock(&self) -> MutexGuard<'_, Wait> {
        self.wait.lock().expect("nothing panics while it holds the wait")
    }
}

impl Read for Outlet {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match system::is_empty(&self.pipe) {
            Some(false) => {}
            Some(true) => self.lock().since = None,
            // Where the system does not tell, all the time between two reads is in doubt.
            None => {
                let counted = self.waited();
                *self.lock() = Wait { since: None, counted };
            }
        }
        let size = (&*self.pipe).read(buffer)?;
        let now = system::now();
        let mut wait = self.lock();
        if size >= FULL_PIPE_BYTES {
            wait.counted = wait.until(now);
        }
        wait.since = (size > 0).then_some(now);
        Ok(size)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Write;
    use std::thread;

    use super::*;

    const NAP: Duration = Duration::from_millis(30);

    /// The wait that is counted if so many `bytes` lie in the pipe while we nap.
    fn wait_with(bytes: usize) -> Duration {
        let (pipe, mut program) = io::pipe().unwrap();
        let mut outlet = Outlet::new(pipe);
        program.write_all(&vec![0; bytes]).unwrap();
        thread::sleep(NAP);
        assert_eq!(outlet.read(&mut [0; FULL_PIPE_BYTES]).unwrap(), bytes);
        outlet.lock().counted
    }

    #[test]
    fn only_a_pipe_that_may_be_full_makes_the_program_wait() {
        assert!(wait_with(FULL_PIPE_BYTES) >= NAP);
        assert_eq!(wait_with(FULL_PIPE_BYTES - 1), Duration::ZERO);
    }

    #[test]
    fn a_program_for_which_we_wait_does_not_wait_for_us() {
        let (pipe, mut program) = io::pipe().unwrap();
        let outlet = Outlet::new(pipe);
        let mut reader = outlet.clone();
        let reading = thread::spawn(move || reader.read(&mut [0; FULL_PIPE_BYTES]).unwrap());
        for _ in (0..60_000).take_while(|_| outlet.lock().since.is_some()) {
            thread::sleep(Duration::from_millis(1));
        }
        program.write_all(&[0; FULL_PIPE_BYTES]).unwrap();
        reading.join().unwrap();
        assert_eq!(outlet.lock().counted, Duration::ZERO);
    }

    #[test]
    fn time_between_reads_is_in_doubt_until_the_next_read() {
        let mut outlet = Outlet::new(io::pipe().unwrap().0);
        thread::sleep(NAP);
        assert!(outlet.waited() >= NAP);
        assert_eq!(outlet.read(&mut [0]).unwrap(), 0);
        assert_eq!(outlet.waited(), Duration::ZERO);
    }
}
