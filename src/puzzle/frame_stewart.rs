//! Frame-Stewart: park the top disks, move the others without that peg, and bring the first back.
//!
//! M(n, p) is the least 2 M(k, p) + M(n - k, p - 1) over k, and M(n, 3) = 2^n - 1. With p pegs, t
//! levels of parking hold H(t, p) = C(t + p - 3, p - 2) disks, and a disk on level t moves 2^(t-1)
//! times. For the largest t with H(t, p) <= n, adding those up gives
//!
//! M(n, p) = (n - H(t, p) + H(t, p - 1) - ... H(t, 2)) 2^t + (-1)^p.
//!
//! Both functions take O(t + p) steps, for one or more disks; parking needs two.

use num_bigint::BigUint;

/// The fewest disks to park that is still best.
pub fn parked(disks: usize, pegs: usize) -> usize {
    let Levels { below, held, above, .. } = Levels::filled_by(disks, pegs);
    // The others have a peg less, with which the next level holds `above - held`.
    below.max(disks.saturating_sub(above - held)).max(1)
}

pub fn moves(disks: usize, pegs: usize) -> BigUint {
    let levels = Levels::filled_by(disks, pegs).count;
    let mut held = 1;
    let mut alternating = 1;
    for fewer in 2..pegs {
        held = held * (levels + fewer - 2) / (fewer - 1);
        alternating = held - alternating;
    }
    let power = BigUint::from(disks - alternating) << levels;
    if pegs.is_multiple_of(2) { power + 1u8 } else { power - 1u8 }
}

/// `count` is t. The others are H(t - 1, p), H(t, p) and H(t + 1, p).
struct Levels {
    count: usize,
    below: usize,
    held: usize,
    above: usize,
}

impl Levels {
    fn filled_by(disks: usize, pegs: usize) -> Self {
        if pegs == 3 {
            return Self { count: disks, below: disks - 1, held: disks, above: disks + 1 };
        }
        let mut levels = Self { count: 0, below: 0, held: 0, above: 1 };
        while levels.above <= disks {
            let count = levels.count + 1;
            let above = levels.above * (count + pegs - 2) / count;
            levels = Self { count, below: levels.held, held: levels.above, above };
        }
        levels
    }
}
