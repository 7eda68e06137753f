//! `--pegs` and `--rule`, against published values, a search, the plain recurrence and a replay.

use crate::helpers::*;

type Allows = fn(usize, usize) -> bool;

/// Flags, pegs, the moves allowed, and as many disks as a quick search takes.
const RULES: [(&str, usize, Allows, usize); 5] = [
    ("--pegs 3", 3, |_, _| true, 4),
    ("--pegs 4", 4, |_, _| true, 6),
    ("--pegs 5", 5, |_, _| true, 5),
    ("--rule adjacent", 3, |from, to| from.abs_diff(to) == 1, 5),
    ("--rule cyclic", 3, |from, to| matches!((from, to), (0, 1) | (1, 2) | (2, 0)), 5),
];

fn count(arguments: &str) -> BigUint {
    output(&format!("count {arguments}")).trim().parse().unwrap()
}

/// Makes a `D A B` move, and panics if it breaks the rules.
fn replay(position: &mut [usize], line: &str, allows: Allows) {
    let numbers: Vec<_> = line.split(' ').map(|word| word.parse::<usize>().unwrap() - 1).collect();
    let [disk, from, to] = numbers[..] else { panic!("{line}") };
    assert_eq!(position.iter().position(|peg| [from, to].contains(peg)), Some(disk), "{line}");
    assert!(position[disk] == from && from != to && allows(from, to), "{line}");
    position[disk] = to;
}

#[test]
fn published_counts() {
    // OEIS A007664, A007665, A024023, A005665 and A005666.
    for (flags, counts) in [
        ("--pegs 4", &[1u8, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81][..]),
        ("--pegs 5", &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),
        ("--rule adjacent", &[2, 8, 26, 80]),
        ("--rule cyclic --to 2", &[1, 5, 15, 43]),
        ("--rule cyclic", &[2, 7, 21, 59]),
    ] {
        for (disks, &published) in (1..).zip(counts) {
            assert_eq!(count(&format!("{disks} {flags}")), published.into(), "{disks} {flags}");
        }
    }
    assert_eq!(count("64 --pegs 4"), 18433u16.into());
}

#[test]
fn the_route_parks_the_fewest_disks_on_the_lowest_peg() {
    // The sample of SGU 202.
    let sample = "1 1 3/2 1 2/1 3 2/3 1 4/4 1 3/3 4 3/5 1 4/3 3 1/4 3 4/3 1 4/1 2 1/2 2 4/1 1 4/";
    assert_eq!(output("moves 5 --pegs 4 --disks").replace('\n', "/"), sample);
}

#[test]
fn every_pair_of_pegs_agrees_with_a_search_and_every_k_with_a_replay() {
    for (flags, pegs, allows, most) in RULES {
        for (disks, from) in (0..=most).flat_map(|disks| (0..pegs).map(move |from| (disks, from))) {
            let distances = search(&vec![from; disks], pegs, allows);
            for to in 0..pegs {
                let route = format!("{disks} {flags} --from {} --to {}", from + 1, to + 1);
                let listing = output(&format!("moves {route} --disks"));
                let lines: Vec<_> = listing.split_inclusive('\n').collect();
                assert_eq!(lines.len(), distances[&vec![to; disks]], "{route}");
                assert_eq!(count(&route), lines.len().into(), "{route}");
                let mut position = vec![from; disks];
                for made in 0..=lines.len() {
                    assert_eq!(
                        output(&format!("state {route} --after {made}")),
                        digits(&position) + "\n"
                    );
                    let window = output(&format!("moves {route} --disks --skip {made} --limit 3"));
                    assert_eq!(window, lines[made..lines.len().min(made + 3)].concat(), "{route}");
                    lines.get(made).inspect(|line| replay(&mut position, line.trim_end(), allows));
                }
                assert_eq!(position, vec![to; disks], "{route}");
                hanoi(&format!("state {route} --after {}", lines.len() + 1), "")
                    .is_trouble("past the end");
                hanoi(
                    &format!("check {route} --disks --count none"),
                    listing.replace('\n', "\r\n"),
                )
                .exits(0);
            }
        }
    }
}

#[test]
fn counts_and_parking_agree_with_the_plain_recurrence() {
    let mut fewer: Vec<_> = (0..=200).map(|disks| power(disks) - 1u8).collect();
    for pegs in 4..=20 {
        let mut best = vec![BigUint::ZERO, 1u8.into()];
        for disks in 2..=200 {
            let costs =
                (1..disks).map(|parked| (2u8 * &best[parked] + &fewer[disks - parked], parked));
            let (moves, parked) = costs.min().unwrap();
            assert_eq!(count(&format!("{disks} --pegs {pegs}")), moves, "{disks} {pegs}");
            let state = output(&format!("state {disks} --pegs {pegs} --after {}", best[parked]));
            assert_eq!(
                state.replace(',', ""),
                "2".repeat(parked) + &"1".repeat(disks - parked) + "\n"
            );
            best.push(moves);
        }
        fewer = best;
    }
}

#[test]
fn long_listings_are_legal_and_reach_the_goal() {
    for (disks, pegs) in [(70, 4), (200, 6), (200, 20), (400, 100)] {
        let route = format!("{disks} --pegs {pegs}");
        let (listing, mut position) = (output(&format!("moves {route} --disks")), vec![0; disks]);
        listing.lines().for_each(|line| replay(&mut position, line, |_, _| true));
        assert_eq!(position, vec![pegs - 1; disks]);
        assert_eq!(count(&route), listing.lines().count().into());
    }
}

#[test]
fn the_largest_puzzles_are_answered_from_the_middle() {
    assert_eq!(count("10000 --rule adjacent"), BigUint::from(3u8).pow(10_000) - 1u8);
    let half = count("10000 --rule adjacent") / 2u8;
    assert!(
        output(&format!("state 10000 --rule adjacent --after {half}")) == "2".repeat(10_000) + "\n"
    );
    // The largest disk moves once, in the very middle.
    for (route, middle) in [
        ("1000000 --pegs 4", "1000000 1 4\n"),
        ("1000000 --pegs 100", "1000000 1 100\n"),
        ("10000 --rule cyclic --to 2", "10000 1 2\n"),
    ] {
        let half = count(route) / 2u8;
        assert_eq!(output(&format!("moves {route} --disks --skip {half} --limit 1")), middle);
    }
}

#[test]
fn check_accepts_all_40_routes_of_five_disks_on_four_pegs() {
    let distances = search(&[3; 5], 4, |_, _| true);
    let (mut unfinished, mut accepted) = (vec![(vec![0; 5], "13\n".to_owned())], 0);
    while let Some((position, answer)) = unfinished.pop() {
        if distances[&position] == 0 {
            hanoi("check 5 --pegs 4", &answer).exits(0);
            accepted += 1;
        }
        for (from, to, next) in legal_moves(&position, 4, |_, _| true) {
            if distances[&next] < distances[&position] {
                unfinished.push((next, format!("{answer}{} {}\n", from + 1, to + 1)));
            }
        }
    }
    assert_eq!(accepted, 40);
}

#[test]
fn check_names_the_fault_and_no_classic_cause() {
    for (route, answer, line, reason, cause) in [
        ("2 --pegs 4", "3\n1 2\n1 2\n", 3, "it puts disk 2 on disk 1", None),
        ("2 --pegs 4", "3\n3 4\n", 2, "peg 3 is empty", None),
        ("2 --pegs 4", "3\n1 5\n", 2, "with pegs 1 to 4", None),
        (
            "2 --pegs 4",
            "3\n1 2\n1 3\n2 3\n",
            4,
            "the towers are not finished after all 3 moves",
            Some("say --to 3"),
        ),
        ("2 --pegs 4", "3\n1 2\n1 4\n2 3\n3 4\n", 4, "not finished", None),
        (
            "2 --pegs 4",
            "3\n1 3\n",
            3,
            "move 2 is missing: the towers are not finished",
            Some("not flushed"),
        ),
        ("2 --pegs 4", "3\n1 3\n1 4\n3 4\n4 1\n", 5, "goes on", None),
        ("2 --pegs 4", "4\n", 1, "the count is wrong", None),
        ("64 --pegs 4", "-1\n", 1, "the count is wrong", Some("overflowed")),
        ("40 --rule adjacent", "1.21577e+19\n", 1, "the count is wrong", Some("floating-point")),
        (
            "1 --rule adjacent",
            "2\n1 3\n",
            2,
            "forbidden: the rule has no move from peg 1 to peg 3",
            None,
        ),
        ("1 --rule adjacent", "2\n1 2\n2 1\n", 3, "not finished", None),
        ("1 --rule cyclic", "2\n1 2\n2 1\n", 3, "forbidden", None),
        ("1 --rule cyclic --to 2", "1\n2 1\n", 2, "empty", None),
    ] {
        assert_wrong(hanoi(&format!("check {route}"), answer), line, reason, cause);
    }
}

#[test]
fn positions_and_pictures_have_every_peg() {
    assert_eq!(output("state 3 --pegs 12 --after 3"), "2,3,12\n");
    assert_eq!(output("moves 2 --pegs 12 --from 12 --to 10,10"), "12 1\n12 10\n1 10\n");
    let expected = "\
Move 3 of 3: disk 1 from peg B to peg D
  |      |      |      |
  |      |      |     [1]
  |      |      |    [=2=]
--+------+------+------+--
  A      B      C      D
";
    assert!(output("draw 2 --pegs 4 --names A,B,C,D").ends_with(expected));
    assert_eq!(output("draw 3 --rule adjacent").split("\n\n").count(), 27);
    for widest in ["8 --pegs 4", "1 --pegs 16", "12 --rule cyclic"] {
        let picture = output(&format!("draw {widest} --limit 0"));
        assert!((74..=80).contains(&picture.lines().map(str::len).max().unwrap()), "{picture}");
    }
}

#[test]
fn what_is_not_solved_is_refused_with_its_reason() {
    for (arguments, cause) in [
        ("count 3 --pegs 2", "from 3 to 100"),
        ("count 3 --pegs 101", "from 3 to 100"),
        ("count 3 --pegs -4", "from 3 to 100"),
        ("count 3 --pegs 4 --rule cyclic", "--rule is for three pegs, not 4"),
        ("count 3 --rule linear", "adjacent, cyclic"),
        ("count 10001 --rule adjacent", "at most 10000"),
        ("check 10001 --rule cyclic", "at most 10000"),
        ("count 3 --pegs 4 --from 112", "whole towers"),
        ("moves 3 --rule cyclic --to 331", "whole towers"),
        ("count 3 --pegs 4 --to 5", "expected peg 1 to 4"),
        ("count 2 --pegs 12 --to 13", "with commas between pegs"),
        ("count 3 --pegs 4 --names A,B,C", "expected 4 names"),
        ("draw 9 --pegs 4", "needs 82 columns of 80: at most 8 disks"),
        ("draw 1 --pegs 17", "needs 83 columns"),
    ] {
        hanoi(arguments, "").is_trouble(cause);
    }
}
