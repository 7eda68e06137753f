//! The shortest ways between two positions, each a stack of O(N) towers, in O(N) time.

use std::cmp::Ordering;
use std::{iter, mem};

use crate::engine::tower::{Move, Peg, Stack, Tower};

/// One route, or two that tie. In the first of two, the largest disk that differs moves once.
pub fn routes(start: &[Peg], goal: &[Peg]) -> Vec<Stack> {
    // Disks larger than the largest one that differs never move.
    let Some(smaller) = iter::zip(start, goal).rposition(|(here, there)| here != there) else {
        return vec![Stack::new(Tower::new(0, Peg::One, Peg::Three))];
    };
    let disk = smaller + 1;
    let from = start[smaller];
    let to = goal[smaller];
    let spare = from.third(to);

    // That disk goes straight, or by way of the spare peg while the smaller ones cross back.
    let mut once = Stack::new(Tower::new(disk, from, to));
    once.split();
    let mut twice = Stack::new(Tower::new(smaller, from, to));
    twice.push(Tower::new(smaller, to, from), Move { disk, from: spare, to });
    twice.push(Tower::new(smaller, from, to), Move { disk, from, to: spare });

    let once = fit(once, start, goal);
    let twice = fit(twice, start, goal);
    match once.length().cmp(&twice.length()) {
        Ordering::Less => vec![once],
        Ordering::Equal => vec![once, twice],
        Ordering::Greater => vec![twice],
    }
}

/// Makes the first tower come from `start`, and the last one end as `goal`.
fn fit(mut stack: Stack, start: &[Peg], goal: &[Peg]) -> Stack {
    gather(&mut stack, start);
    // Spreading a tower out into the goal is gathering it from the goal, run backwards.
    reverse(&mut stack);
    gather(&mut stack, goal);
    reverse(&mut stack);
    stack
}

/// Makes the top tower's disks reach its target from wherever `pegs` has them.
fn gather(stack: &mut Stack, pegs: &[Peg]) {
    let pegs = &pegs[..stack.top.height];
    let piled = pegs.iter().take_while(|peg| **peg == pegs[0]).count();
    for (index, &peg) in pegs.iter().enumerate().rev() {
        if peg == stack.top.to {
            stack.top.height = index;
            continue;
        }
        stack.top.from = peg;
        // The rest already form a tower, which can stay a single step.
        if index < piled {
            break;
        }
        stack.split();
    }
}

fn reverse(Stack { top, below }: &mut Stack) {
    below.reverse();
    // Each move now pairs with the tower that used to come before it.
    for (step, tower) in below {
        mem::swap(tower, top);
        mem::swap(&mut tower.from, &mut tower.to);
        mem::swap(&mut step.from, &mut step.to);
    }
    mem::swap(&mut top.from, &mut top.to);
}
