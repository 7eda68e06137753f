//! A route as captioned pictures, one below the other or played in place.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::engine::tower::Move;
use crate::error::Error;
use crate::puzzle::route::Route;

/// The towers after `skip` moves, and after each of the next `limit`.
pub fn frames(route: Route, skip: &BigUint, limit: Option<u64>) -> Result<Vec<String>, Error> {
    let length = route.length();
    let rest = route.skip(skip)?;
    let mut position = rest.start();
    // Refuses too many disks before the caption turns their huge length into decimal.
    let first = position.picture()?;
    let caption = if skip.is_zero() {
        format!("Start: move 0 of {length}")
    } else {
        format!("After move {skip} of {length}")
    };
    let mut frames = vec![format!("{caption}\n{first}")];
    let mut number = skip.clone();
    for (step, _) in rest.moves().zip(0..limit.unwrap_or(u64::MAX)) {
        position.apply(step);
        number += BigUint::one();
        let Move { disk, from, to } = step;
        let action = format!("disk {disk} from peg {from} to peg {to}");
        frames.push(format!("Move {number} of {length}: {action}\n{}", position.picture()?));
    }
    Ok(frames)
}

/// Playing in place only moves the cursor and erases, so Ctrl-C leaves nothing to restore.
pub fn play(
    frames: &[String],
    delay: Duration,
    in_place: bool,
    mut output: impl Write,
) -> io::Result<()> {
    if in_place {
        // A Windows console obeys escape sequences only when asked to.
        anstyle_query::windows::enable_ansi_colors();
    }
    for (index, frame) in frames.iter().enumerate() {
        let text = match (index, in_place) {
            (0, _) => frame.clone(),
            (_, false) => format!("\n{frame}"),
            // Erased line by line: tmux copies an erased screen into its history.
            (_, true) => {
                format!("\r\x1b[{}A{}", frame.lines().count(), frame.replace('\n', "\x1b[K\n"))
            }
        };
        if index > 0 {
            thread::sleep(delay);
        }
        output.write_all(text.as_bytes())?;
        output.flush()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_in_place_overwrites_the_last_frame() {
        let mut screen = Vec::new();
        play(&["a\nb\n".into(), "c\nd\n".into()], Duration::ZERO, true, &mut screen).unwrap();
        assert_eq!(screen, b"a\nb\n\r\x1b[2Ac\x1b[K\nd\x1b[K\n");
    }
}
