//! A solution as captioned pictures, one below the other or played in place.

use std::io::{self, Write};
use std::time::Duration;
use std::{iter, thread};

use num_traits::Zero;

use super::arguments::Window;
use super::request;
use crate::error::Error;
use crate::notation::{Names, Step};
use crate::puzzle::Solution;
use crate::puzzle::picture::picture;

/// The towers where the window starts, and after each of its moves.
pub fn frames(
    whole: Solution,
    window: &Window,
    names: &Names,
) -> Result<impl Iterator<Item = String>, Error> {
    let length = whole.length();
    let skip = &window.skip;
    let rest = request::after(whole, "--skip", skip)?;
    let mut position = rest.position();
    // This refuses too many disks before the caption turns their huge length into decimal.
    let towers = picture(&position, names)?;
    let caption = if skip.is_zero() { "Start:" } else { "After" };
    let first = format!("{caption} move {skip} of {length}\n{towers}");

    let mut number = skip.clone();
    let later = limited(rest.steps(), window.limit()).map(move |Step { disk, from, to }| {
        number += 1u8;
        position[disk - 1] = to;
        let towers = picture(&position, names).expect("as wide as the first");
        let action = format!("disk {disk} from peg {} to peg {}", &names[from], &names[to]);
        format!("Move {number} of {length}: {action}\n{towers}")
    });
    Ok(iter::once(first).chain(later))
}

/// `take`, with a limit that may be absent or wider than a `usize`.
fn limited<T>(items: impl Iterator<Item = T>, limit: Option<u64>) -> impl Iterator<Item = T> {
    (0..limit.unwrap_or(u64::MAX)).zip(items).map(|(_, item)| item)
}

/// Where each picture after the first is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    Below,
    InPlace,
}

/// Playing in place only moves the cursor and erases, so Ctrl-C leaves nothing to restore.
pub fn play(
    mut frames: impl Iterator<Item = String>,
    delay: Duration,
    placing: Placing,
    mut output: impl Write,
) -> io::Result<()> {
    if placing == Placing::InPlace {
        // A Windows console obeys escape sequences only when asked to.
        anstyle_query::windows::enable_ansi_colors();
    }
    output.write_all(frames.next().unwrap_or_default().as_bytes())?;
    for frame in frames {
        let text = if placing == Placing::InPlace {
            // It is erased line by line, because tmux copies an erased screen into its history.
            format!("\r\x1b[{}A{}", frame.lines().count(), frame.replace('\n', "\x1b[K\n"))
        } else {
            format!("\n{frame}")
        };
        output.flush()?;
        thread::sleep(delay);
        output.write_all(text.as_bytes())?;
    }
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_in_place_overwrites_the_last_frame() {
        let frames = ["a\nb\n", "c\nd\n"].map(String::from);
        let mut screen = Vec::new();
        play(frames.into_iter(), Duration::ZERO, Placing::InPlace, &mut screen).unwrap();
        assert_eq!(screen, b"a\nb\n\r\x1b[2Ac\x1b[K\nd\x1b[K\n");
    }
}
