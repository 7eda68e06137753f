//! A position as a picture. ASCII only: block characters are double width in many CJK fonts.

use super::position::Position;
use crate::engine::tower::Peg;
use crate::error::Error;

/// The most that fit a terminal of 80 columns by 24 rows.
const MAX_DRAWN_DISKS: usize = 12;
const GAP: usize = 2;

impl Position {
    /// The three towers as lines of plain text, with numbered disks and pegs.
    ///
    /// # Errors
    /// If there are more than 12 disks.
    pub fn picture(&self) -> Result<String, Error> {
        let disks = self.pegs().len();
        if disks > MAX_DRAWN_DISKS {
            return Err(Error(format!(
                "a picture holds at most {MAX_DRAWN_DISKS} disks, not {disks}"
            )));
        }
        let width = 2 * disks.max(1) + 1;
        let row = |cells: [String; 3]| -> String {
            let centred = cells.map(|cell| format!("{cell:^width$}"));
            centred.join(&" ".repeat(GAP)).trim_end().to_owned() + "\n"
        };
        let mut picture: String = (0..=disks)
            .rev()
            .map(|level| row(Peg::ALL.map(|peg| cell(self, peg, level))))
            .collect();
        picture += &Peg::ALL.map(|_| format!("{:-^width$}", '+')).join(&"-".repeat(GAP));
        Ok(picture + "\n" + &row(Peg::ALL.map(|peg| peg.to_string())))
    }
}

/// The disk or the bare peg at `level` above the floor.
fn cell(position: &Position, peg: Peg, level: usize) -> String {
    match position.disks_on(peg).rev().nth(level) {
        Some(disk) => format!("[{disk:=^inside$}]", inside = 2 * disk - 1),
        None => "|".to_owned(),
    }
}
