//! The places in which loose reading skipped whole lines. Only the first and the latest are kept.

use std::io::Read;
use std::mem;
use std::ops::Range;

use super::account::{self, Account, Entry};
use super::buffer::Buffer;

#[derive(Default)]
pub struct Skips {
    places: u64,
    first: Account,
    latest: Account,
    /// Where in the buffer a place stands that is later still. There may be one after every move,
    /// so it is copied out only when the buffer is about to change.
    unsaved: Option<Range<usize>>,
}

impl Skips {
    /// Adds the place of these `lines` of the `buffer`.
    pub fn add(&mut self, lines: Range<usize>, buffer: &Buffer<impl Read>) {
        self.unsaved = Some(lines);
        self.places += 1;
        if self.places == 1 {
            self.first = self.latest(buffer);
        }
    }

    /// It must be called before the `buffer` is filled.
    pub fn save(&mut self, buffer: &Buffer<impl Read>) {
        if self.unsaved.is_some() {
            self.latest = self.latest(buffer);
            self.unsaved = None;
        }
    }

    pub fn latest(&self, buffer: &Buffer<impl Read>) -> Account {
        match self.unsaved.clone() {
            Some(lines) => {
                account::skipped(&buffer.text[lines.clone()], buffer.line_at(lines.start))
            }
            None => self.latest.clone(),
        }
    }

    /// The first place since the last call, and how many more there were.
    pub fn take(&mut self) -> Account {
        let mut account = mem::take(&mut self.first);
        let places = mem::take(&mut self.places);
        if places > 1 {
            account.push(Entry::MorePlaces(places - 1));
        }
        account
    }
}
