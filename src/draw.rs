//! A route as captioned pictures, one below the other or played in place.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use num_bigint::BigUint;
use num_traits::{One, Zero};

use crate::error::Error;
use crate::position::Position;
use crate::route::Route;
use crate::tower::Move;

/// The towers after `skip` moves, and after each of the next `limit`.
pub fn frames(route: Route, skip: &BigUint, limit: Option<u64>) -> Result<Vec<String>, Error> {
    let length: BigUint = route.length();
    let rest: Route = route.skip(skip)?;
    let mut position: Position = rest.start();
    let caption: String = if skip.is_zero() {
        format!("Start: move 0 of {length}")
    } else {
        format!("After move {skip} of {length}")
    };
    let mut frames: Vec<String> = vec![format!("{caption}\n{}", position.picture()?)];
    let mut number: BigUint = skip.clone();
    for (step, _) in rest.moves().zip(0..limit.unwrap_or(u64::MAX)) {
        position.apply(step);
        number += BigUint::one();
        let Move { disk, from, to } = step;
        let action: String = format!("disk {disk} from peg {from} to peg {to}");
        frames.push(format!("Move {number} of {length}: {action}\n{}", position.picture()?));
    }
    Ok(frames)
}

/// Playing in place only moves the cursor and erases. It changes no terminal mode, so Ctrl-C
/// leaves nothing to restore.
pub fn play(
    frames: &[String],
    delay: Duration,
    in_place: bool,
    mut output: impl Write,
) -> io::Result<()> {
    let mut separator: String = String::new();
    for frame in frames {
        if !separator.is_empty() {
            thread::sleep(delay);
        }
        // One write for both, so that the screen is never seen erased.
        output.write_all((separator + frame).as_bytes())?;
        output.flush()?;
        separator = if in_place {
            format!("\r\x1b[{}A\x1b[J", frame.lines().count())
        } else {
            "\n".to_owned()
        };
    }
    Ok(())
}
