//! The outputs of classroom programs, which spell their moves as they like.

use super::naive_moves;

/// Disk, source and target, all from 0.
pub type Moves = Vec<[usize; 3]>;

/// The right moves, from the first peg to the last.
pub fn moves(disks: usize) -> Moves {
    moves_to(disks, 3)
}

/// The moves from the first peg to `target`, which counts from 1.
pub fn moves_to(disks: usize, target: u8) -> Moves {
    let number = |word: &str| word.parse::<usize>().unwrap() - 1;
    let pegs = naive_moves(disks, 1, target);
    let lines = (1u32..).zip(pegs.lines());
    lines
        .map(|(step, line)| {
            [step.trailing_zeros() as usize, number(&line[..1]), number(&line[2..])]
        })
        .collect()
}

/// `line` may also have `{step}`, `{spare}`, and `{zero}` for disks that are numbered from 0.
pub fn spell(moves: &Moves, line: &str, names: &str, between: &str) -> String {
    let names: Vec<_> = names.split(',').collect();
    let lines = (1..).zip(moves).map(|(step, &[disk, from, to])| {
        let numbers = [("{step}", step), ("{disk}", disk + 1), ("{zero}", disk)];
        let line = line.replace("{from}", names[from]).replace("{to}", names[to]);
        let line = line.replace("{spare}", names[(6 - from - to) % 3]);
        numbers.iter().fold(line, |line, (field, number)| line.replace(field, &number.to_string()))
    });
    lines.collect::<Vec<_>>().join(between)
}

/// The piles after each move, from the bottom up.
pub fn piles_after_each(disks: usize, moves: &Moves) -> Vec<[Vec<usize>; 3]> {
    let mut piles = [Vec::from_iter((1..=disks).rev()), Vec::new(), Vec::new()];
    let play = |&[_, from, to]: &[usize; 3]| {
        let disk = piles[from].pop();
        piles[to].extend(disk);
        piles.clone()
    };
    moves.iter().map(play).collect()
}

/// What follows `try: hanoi `, which must be the last line.
pub fn line_to_try(verdict: &str) -> Option<&str> {
    let line = verdict.lines().last()?.strip_prefix("try: hanoi ");
    assert_eq!(verdict.matches("\ntry: ").count(), usize::from(line.is_some()), "{verdict}");
    line
}
