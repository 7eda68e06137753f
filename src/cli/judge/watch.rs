//! When a run is over: once the program has ended and its output is closed, or when we cut it
//! short.

use std::thread;
use std::time::Duration;

use super::clock::{Clock, Time};
use super::files::Files;
use super::lookout::Lookout;
use super::process::Process;
use super::{folder, system};
use crate::error::Error;

/// Nothing tells us when the output is closed, and this pause is the error in the time shown.
const PAUSE_AFTER_END: Duration = Duration::from_millis(1);

/// Why we ended a run.
pub enum Cut {
    Time,
    /// The time ran out while the terminal held the program.
    Terminal,
    /// The lookout saw a fault, and enough followed to look for its cause.
    Fault,
    /// The files may not hold all that the program would print.
    Shortage(Error),
}

/// How much of the output had come, and when the last of that did.
#[derive(Clone, Copy, Default)]
pub struct Printed {
    pub bytes: u64,
    pub time: Time,
}

/// What the watch saw of a run.
pub struct Seen {
    pub cut: Option<Cut>,
    /// It runs to the program's end or the output's last byte, whichever came later.
    pub time: Time,
    pub printed: Printed,
    /// The fewest bytes that were seen free on the disk while the output was written.
    pub least_room: u64,
    /// Whether the program had ended or closed its output, and the file took all of that.
    pub has_printed_all: bool,
}

pub struct Watch<'a> {
    clock: Clock,
    files: &'a Files,
    lookout: Option<Lookout<'a>>,
    printed: Printed,
    least_room: u64,
}

impl<'a> Watch<'a> {
    pub fn start(limit: Duration, files: &'a Files, lookout: Option<Lookout<'a>>) -> Self {
        let clock = Clock::start(limit);
        Self { clock, files, lookout, printed: Printed::default(), least_room: u64::MAX }
    }

    pub fn until_over(&mut self, process: &mut Process) -> Seen {
        let (has_ended, mut cut) = loop {
            let has_ended = process.ends_within(self.clock.until_next_tick());
            let cut = self.look().err();
            if has_ended || cut.is_some() {
                break (has_ended, cut);
            }
        };
        let own_time = self.clock.time;
        match cut {
            None => cut = self.until_output_is_closed().err(),
            Some(Cut::Time) if system::is_stopped_by_terminal() => cut = Some(Cut::Terminal),
            Some(_) => {}
        }
        let has_printed_all = match cut {
            Some(Cut::Shortage(_)) => false,
            _ => has_ended || system::is_closed(&self.files.output) == Some(true),
        };
        let printed = self.printed;
        let time = if printed.time.at_most > own_time.at_most { printed.time } else { own_time };
        Seen { cut, time, printed, least_room: self.least_room, has_printed_all }
    }

    /// After the program's end, lets something such as `tee` pass on the rest of the output.
    fn until_output_is_closed(&mut self) -> Result<(), Cut> {
        loop {
            // This comes before the look, which then misses no byte of an output that is closed.
            let is_open = system::is_closed(&self.files.output) == Some(false);
            let within_limit = self.printed;
            let looked = self.look();
            if self.clock.has_run_out() {
                self.printed = within_limit;
            }
            if !is_open || looked.is_err() {
                return looked;
            }
            thread::sleep(PAUSE_AFTER_END);
        }
    }

    /// Takes note of the output and the time, and fails if the run must be cut short.
    fn look(&mut self) -> Result<(), Cut> {
        system::keep_running();
        let lengths = self.files.lengths();
        self.clock.tick();
        let shortage = |reason| Cut::Shortage(folder::unusable(reason));
        let lengths = lengths.map_err(shortage)?;
        // On a full disk a write may be lost even from the middle, so the new bytes are left out.
        self.least_room = self.least_room.min(folder::room().map_err(shortage)?);
        let bytes = lengths.judged();
        if bytes != self.printed.bytes {
            self.printed = Printed { bytes, time: self.clock.time };
        }
        lengths.check().map_err(Cut::Shortage)?;
        if self.clock.has_run_out() {
            return Err(Cut::Time);
        }
        if let Some(lookout) = &mut self.lookout
            && lookout.has_seen_enough(self.clock.time.at_least, bytes)
        {
            return Err(Cut::Fault);
        }
        Ok(())
    }
}
