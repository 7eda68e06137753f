//! The library's routes against a search, a replay, and their own properties.

#[expect(dead_code, reason = "the example's main is not called here")]
#[path = "../../examples/bfs.rs"]
mod bfs;

use std::io;

use crate::helpers::{Random, naive_moves};
use hanoi::{BigUint, Listing, Move, Peg, Position, Route};

const PEGS: [Peg; 3] = [Peg::One, Peg::Two, Peg::Three];

fn all_positions(disks: u32) -> Vec<Position> {
    let pegs = |code: usize| (0..disks).map(move |disk| PEGS[code / 3usize.pow(disk) % 3]);
    (0..3usize.pow(disks)).map(|code| Position::from(Vec::from_iter(pegs(code)))).collect()
}

/// Often with the smallest disks piled up, which the planner treats as one step.
fn random_position(random: &mut Random, disks: usize) -> Position {
    let mut pegs = vec![PEGS[random.below(3)]; random.below(2) * random.below(disks + 1)];
    pegs.resize_with(disks, || PEGS[random.below(3)]);
    pegs.into()
}

fn route(from: &Position, to: &Position) -> Route {
    Route::new(from, to).unwrap()
}

/// Makes the moves by the rules of the puzzle, and panics on one that breaks them.
fn replay(start: &Position, moves: impl IntoIterator<Item = Move>) -> Position {
    let mut pegs = start.pegs().to_vec();
    for step in moves {
        let smallest = pegs.iter().position(|peg| [step.from, step.to].contains(peg));
        assert_eq!((smallest, pegs[step.disk - 1]), (Some(step.disk - 1), step.from));
        assert_ne!(step.from, step.to);
        pegs[step.disk - 1] = step.to;
    }
    pegs.into()
}

#[test]
fn every_pair_up_to_5_disks_is_shortest_and_legal() {
    for disks in 0..=5 {
        let positions = all_positions(disks);
        for from in &positions {
            let distances = bfs::distances(bfs::pack(from), disks as usize);
            for to in &positions {
                let (route, searched) = (route(from, to), distances[&bfs::pack(to)]);
                assert_eq!(route.length(), searched.into(), "{from} to {to}");
                assert_eq!(route.start(), *from);
                assert_eq!(route.clone().moves().count(), searched as usize);
                assert_eq!(replay(from, route.moves()), *to);
            }
        }
    }
}

#[test]
fn the_largest_disk_moves_twice_only_when_that_is_shorter() {
    let (smaller, mut doubles) = (all_positions(3), 0);
    let on_spare = bfs::distances(bfs::pack(&Position::parse("2", 3).unwrap()), 3);
    for from in &smaller {
        for to in &smaller {
            let once = on_spare[&bfs::pack(from)] + 1 + on_spare[&bfs::pack(to)];
            let with_largest = |position, peg| Position::parse(&format!("{position}{peg}"), 4);
            let route = route(&with_largest(from, 1).unwrap(), &with_largest(to, 3).unwrap());
            let is_shorter = route.length() < once.into();
            let largest = route.moves().filter(|step| step.disk == 4).count();
            assert_eq!(largest, 1 + usize::from(is_shorter), "{from}1 to {to}3");
            doubles += largest - 1;
        }
    }
    assert!(doubles > 0);
}

#[test]
fn the_search_example_compares_and_refuses_what_it_cannot_finish() {
    let compare = |words: [&str; 3]| bfs::compare(&words.map(String::from));
    assert_eq!(compare(["3", "112", "221"]).unwrap(), (5, 5u8.into()));
    assert_eq!(compare(["9", "1", "3"]).unwrap(), (511, 511u16.into()));
    assert!(compare(["15", "1", "3"]).unwrap_err().to_string().contains("0 to 14"));
}

#[test]
fn a_window_is_a_slice_of_the_whole_list() {
    let mut random = Random(1);
    for disks in 0..=16 {
        let [from, to] = [(); 2].map(|()| random_position(&mut random, disks));
        let route = route(&from, &to);
        for with_disks in [false, true] {
            let line = |Move { disk, from, to }| match with_disks {
                true => format!("{disk} {from} {to}\n"),
                false => format!("{from} {to}\n"),
            };
            let lines: Vec<_> = route.clone().moves().map(line).collect();
            let mut windows = vec![(0, None), (lines.len(), None), (0, Some(0))];
            for _ in 0..40 {
                let near_block_edge = (1024 * random.below(5) + random.below(5)).saturating_sub(2);
                let anywhere = random.below(lines.len() + 1);
                windows.push((anywhere, Some(near_block_edge)));
                windows.push((near_block_edge.min(lines.len()), Some(anywhere)));
            }
            for (skip, limit) in windows {
                let listing = Listing { limit: limit.map(|limit| limit as u64), with_disks };
                let mut text = Vec::new();
                route.clone().skip(&skip.into()).unwrap().write_moves(listing, &mut text).unwrap();
                let end = limit.map_or(lines.len(), |limit| lines.len().min(skip + limit));
                assert!(
                    text == lines[skip..end].concat().as_bytes(),
                    "{from} {to} {skip} {limit:?}"
                );
            }
        }
    }
}

#[test]
fn the_state_after_each_move_agrees_with_a_replay() {
    let mut random = Random(2);
    for round in 0..300 {
        let [from, to] = [(); 2].map(|()| random_position(&mut random, round % 11));
        let (route, mut position) = (route(&from, &to), from.clone());
        for (index, step) in route.clone().moves().enumerate() {
            position = replay(&position, [step]);
            let rest = route.clone().skip(&(index + 1).into()).unwrap();
            assert_eq!(rest.start(), position, "{from} to {to}, move {index}");
        }
        assert!(route.clone().skip(&(route.length() + 1u8)).is_err());
    }
}

#[test]
fn long_routes_reverse_and_divide_exactly() {
    let mut random = Random(3);
    for disks in 0..300 {
        let [from, to] = [(); 2].map(|()| random_position(&mut random, disks));
        let whole = route(&from, &to);
        let length = whole.length();
        assert_eq!(route(&to, &from).length(), length, "{from} to {to}");

        let skip = &length * random.below(1001) / 1000u16;
        let rest = whole.skip(&skip).unwrap();
        let middle = rest.start();
        assert_eq!(rest.length(), &length - &skip);
        assert_eq!(route(&from, &middle).length(), skip);
        assert_eq!(route(&middle, &to).length(), rest.length());

        let moves: Vec<_> = rest.clone().moves().take(100).collect();
        let later = rest.skip(&BigUint::from(moves.len())).unwrap();
        assert_eq!(replay(&middle, moves), later.start());
    }
}

#[test]
fn positions_of_different_sizes_have_no_route() {
    let [two, three] = [2, 3].map(|disks| Position::parse("1", disks).unwrap());
    let error = Route::new(&two, &three).unwrap_err();
    assert_eq!(error.to_string(), "the positions have 2 and 3 disks");
}

#[test]
fn short_and_interrupted_writes_lose_nothing() {
    struct Fitful(Random, Vec<u8>);
    impl io::Write for Fitful {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if self.0.below(3) == 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.1.write(&bytes[..=self.0.below(bytes.len())])
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let [from, to] = ["1", "3"].map(|peg| Position::parse(peg, 16).unwrap());
    let mut output = Fitful(Random(5), Vec::new());
    route(&from, &to).write_moves(Listing::default(), &mut output).unwrap();
    assert!(output.1 == naive_moves(16, 1, 3).as_bytes());

    let too_small = route(&from, &to).write_moves(Listing::default(), &mut [0; 10_000][..]);
    assert_eq!(too_small.unwrap_err().kind(), io::ErrorKind::WriteZero);
}

#[test]
fn more_disks_than_memory_holds_is_an_error() {
    for disks in [usize::MAX, usize::MAX / 2 + 1, usize::MAX / 2] {
        assert!(Position::parse("1", disks).unwrap_err().to_string().contains("memory"));
        assert!(Position::parse("12", disks).is_err());
    }
}

#[test]
fn skipping_too_far_is_told_in_the_librarys_words() {
    let [from, to] = ["1", "3"].map(|peg| Position::parse(peg, 3).unwrap());
    let error = route(&from, &to).skip(&8u8.into()).unwrap_err();
    assert_eq!(error.to_string(), "cannot go past the end of the route, whose length is 7");
}

#[test]
fn a_copy_of_the_moves_goes_on_from_the_same_place() {
    let [from, to] = ["1", "3"].map(|peg| Position::parse(peg, 3).unwrap());
    let mut moves = route(&from, &to).moves();
    moves.nth(2);
    assert_eq!(moves.clone().count(), 4);
    assert!(moves.clone().eq(moves));
}

#[test]
fn near_towers_carry_and_borrow_across_every_bit() {
    let disks = 1_000_000;
    let tower = Position::parse("1", disks).unwrap();
    let near = Position::parse(&format!("1{}", "3".repeat(disks - 1)), disks).unwrap();
    // With an even N the last move is 2 to 3, so ending on peg 1 instead takes as long.
    let length = (BigUint::from(1u8) << disks) - 1u8;
    for (from, to) in [(&tower, &near), (&near, &tower)] {
        let whole = route(from, to);
        assert!(whole.length() == length);
        assert!(whole.clone().skip(&length).unwrap().start() == *to);
        let half = BigUint::from(1u8) << (disks - 1);
        assert!(whole.skip(&half).unwrap().length() == &length - half);
    }
}
