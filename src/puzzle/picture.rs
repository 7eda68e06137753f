//! A position as a picture. Drawn in ASCII: block characters are double width in many CJK fonts.

use unicode_width::UnicodeWidthStr;

use crate::error::Error;
use crate::notation::{Names, PegIndex};

const MAX_COLUMNS: usize = 80;
const GAP: usize = 2;

/// Fails if the picture would be wider than [`MAX_COLUMNS`].
pub fn picture(position: &[PegIndex], names: &Names) -> Result<String, Error> {
    let disks = position.len();
    let pegs = names.all().len();
    let widest_name = names.all().iter().map(|name| name.width()).fold(3, usize::max);
    // Odd, so that a peg has a middle.
    let peg_width = |disks: usize| widest_name.max(2 * disks + 1) | 1;
    let columns = |disks: usize| pegs * (peg_width(disks) + GAP) - GAP;
    if columns(disks) > MAX_COLUMNS {
        let advice = match (1..).take_while(|&fewer| columns(fewer) <= MAX_COLUMNS).last() {
            Some(most) => format!("at most {most} disks fit on these pegs"),
            None => "the pegs alone do not fit".to_owned(),
        };
        let wide = columns(disks);
        return Err(Error(format!("the picture needs {wide} columns of {MAX_COLUMNS}: {advice}")));
    }

    let width = peg_width(disks);
    let piles = piles(position, pegs);
    let mut picture = String::new();
    for level in (0..=disks).rev() {
        let cells: Vec<_> = piles.iter().map(|pile| cell(pile.get(level))).collect();
        picture += &row(&cells, width);
    }
    picture += &vec![format!("{:-^width$}", '+'); pegs].join(&"-".repeat(GAP));
    Ok(picture + "\n" + &row(names.all(), width))
}

/// The disks on each peg, from the bottom up.
pub fn piles(position: &[PegIndex], pegs: usize) -> Vec<Vec<usize>> {
    let mut piles = vec![Vec::new(); pegs];
    for (index, &peg) in position.iter().enumerate().rev() {
        piles[usize::from(peg)].push(index + 1);
    }
    piles
}

fn cell(disk: Option<&usize>) -> String {
    match disk {
        Some(disk) => format!("[{disk:=^inside$}]", inside = 2 * disk - 1),
        None => "|".to_owned(),
    }
}

fn row(cells: &[String], width: usize) -> String {
    let mut row = String::new();
    for cell in cells {
        let padding = width - cell.width();
        let left = padding / 2;
        let right = padding.div_ceil(2) + GAP;
        row += &format!("{:left$}{cell}{:right$}", "", "");
    }
    row.trim_end().to_owned() + "\n"
}
