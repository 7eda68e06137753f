//! The rule, in memory: each faulty program is run over the sizes that `test` would run.

use std::time::Duration;

use super::slowness::{self, Timing};
use super::*;
use crate::check::Layout;
use crate::notation::{CountLine, Names, Notation, Template};
use crate::puzzle::Puzzle;
use crate::puzzle::rule::{Restriction, Rule};

/// A cause's words, and a program with that bug.
type Faulty = (String, Box<dyn Fn(usize) -> String>);

fn faulty(cause: &str, program: impl Fn(usize) -> String + 'static) -> Faulty {
    (cause.to_owned(), Box::new(program))
}

fn task(rule: Rule, count: Option<CountLine>, with_disks: bool, disks: usize) -> Task {
    let puzzle = Puzzle::new(rule, vec![0; disks], vec![rule.pegs() - 1; disks]).unwrap();
    let (names, template) = (Names::numbered(rule.pegs()), Template::standard(with_disks));
    Task::new(puzzle, Notation { names, template }, Layout { count, is_loose: false })
}

/// The sizes that were run, and the causes that were named.
fn test(
    task: &dyn Fn(usize) -> Task,
    first: usize,
    program: &dyn Fn(usize) -> String,
) -> (Vec<usize>, Vec<String>) {
    let run = |disks| {
        let (task, text, mut sample) = (task(disks), program(disks), Sample::default());
        sample.add(text.as_bytes());
        sample.add(&[]);
        let fault = task.judge(text.as_bytes()).unwrap().fault();
        Output::new(task, &sample, fault)
    };
    let failed = (first..=130).map(run).find(|run| !run.is_right()).expect("it has a bug");
    let extra = (failed.disks < EXTRA_DISKS).then(|| run(EXTRA_DISKS));
    let sizes = (first..=failed.disks).chain(extra.as_ref().map(|run| run.disks)).collect();
    let (passed, task_for) = (first..failed.disks, |disks| Some(task(disks)));
    (
        sizes,
        Evidence {
            failed: &failed,
            extra: extra.as_ref(),
            has_extra_broken: false,
            passed,
            task_for: &task_for,
        }
        .explain()
        .causes,
    )
}

/// Each program is named, and every cause that is named has a program that prints the same.
#[track_caller]
fn assert_named(task: impl Fn(usize) -> Task, first: usize, programs: &[Faulty]) {
    for (own, program) in programs {
        let (sizes, causes) = test(&task, first, program);
        assert!(
            own.is_empty() || causes.iter().any(|cause| cause.contains(own)),
            "{own}: {causes:?}"
        );
        for cause in causes {
            let is_its_model = |(words, other): &Faulty| {
                !words.is_empty()
                    && cause.contains(words)
                    && sizes.iter().all(|&n| other(n) == program(n))
            };
            assert!(programs.iter().any(is_its_model), "{own:?} at {sizes:?} contradicts: {cause}");
        }
    }
}

type Order = [usize; 3];
/// The disk, and the source, target and spare of the call that moves it.
type Call = (usize, [usize; 3]);
const RIGHT: [Order; 3] = [[0, 1, 2], [0, 2, 1], [2, 1, 0]];
const ORDERS: [Order; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// `body` has 1 and 2 for the recursive calls, and 0 for the move.
fn recurse(disks: usize, pegs: [usize; 3], orders: [Order; 3], body: &[usize]) -> Vec<Call> {
    let part = |&part: &usize| match part {
        0 => vec![(disks, pegs)],
        _ => recurse(disks - 1, orders[part].map(|at| pegs[at]), orders, body),
    };
    if disks == 0 { Vec::new() } else { body.iter().flat_map(part).collect() }
}

fn calls(disks: usize, orders: [Order; 3], body: &[usize]) -> Vec<Call> {
    recurse(disks, orders[0].map(|at| [1, 3, 2][at]), orders, body)
}

fn plain((_, [from, to, _]): Call) -> String {
    format!("{from} {to}\n")
}

fn count(disks: usize) -> String {
    format!("{}\n", (1u128 << disks) - 1)
}

fn moves(disks: usize) -> String {
    calls(disks, RIGHT, &[1, 0, 2]).into_iter().map(plain).collect()
}

fn answer(disks: usize, calls: Vec<Call>, line: impl Fn(Call) -> String) -> String {
    count(disks) + &calls.into_iter().map(line).collect::<String>()
}

fn wrong_orders(orders: [Order; 3]) -> String {
    let calls = ["outer", "first recursive", "second recursive"];
    let roles = |call| {
        if call == 0 {
            ["peg 1", "peg 3", "peg 2"]
        } else {
            ["the source", "the target", "the spare"]
        }
    };
    let words = (0..3).filter(|&call| orders[call] != RIGHT[call]).map(|call| {
        let [is, should] = [orders[call], RIGHT[call]]
            .map(|[from, to, _]| format!("from {} to {}", roles(call)[from], roles(call)[to]));
        format!("the {} call sends the disks {is}, but should send them {should}", calls[call])
    });
    words.collect::<Vec<_>>().join(", and ")
}

#[test]
fn every_slip_in_the_recursion_and_the_frame_is_named_by_its_own_model() {
    let right = |n| calls(n, RIGHT, &[1, 0, 2]);
    let body = |body: &'static [usize]| move |n| answer(n, calls(n, RIGHT, body), plain);
    let parity = |odd| {
        move |n: usize| {
            answer(
                n,
                calls(n, [ORDERS[usize::from(n % 2 == odd)], RIGHT[1], RIGHT[2]], &[1, 0, 2]),
                plain,
            )
        }
    };
    let mut programs = vec![
        faulty("before both calls", body(&[0, 1, 2])),
        faulty("after both calls", body(&[1, 2, 0])),
        faulty("first recursive call is missing", body(&[0, 2])),
        faulty("second recursive call is missing", body(&[1, 0])),
        faulty("even sizes", parity(0)),
        faulty("odd sizes", parity(1)),
        faulty("too deep", |n| count(n) + &moves(n + 1)),
        faulty("too shallow", |n| count(n) + &moves(n.saturating_sub(1))),
        faulty("goes on after its move", move |n| {
            answer(n, right(n), |call| plain(call).repeat(if call.0 == 1 { 2 } else { 1 }))
        }),
        faulty("only the base case", move |n| {
            answer(n, right(n), |call| plain(call).repeat(usize::from(call.0 == 1)))
        }),
        faulty("never called", count),
        faulty("not flushed", count),
        faulty("never called", |_| String::new()),
        faulty("not flushed", |_| String::new()),
        faulty("not flushed", |n| (count(n) + &moves(n)).chars().take(8192).collect()),
        faulty("leaves out N = 11", |n| count(n) + &moves(if n < 11 { n } else { 0 })),
        faulty("say --count last", |n| moves(n) + &count(n)),
        faulty("another buffer", |n| moves(n) + &count(n)),
        faulty("another buffer", |n| {
            let mut text = moves(n);
            text.insert_str(text.len() / 4096 * 4096, &count(n));
            text
        }),
        faulty("before the moves, unless", moves),
        faulty("stand alone", |n| count(n).replace('\n', " ") + &moves(n)),
        faulty("stand alone", |n| count(n).replace('\n', "") + &moves(n)),
        faulty("end of the input", |n| (count(n) + &moves(n)).repeat(50)),
        faulty("printed twice", |n| count(n) + &moves(n) + &count(n)),
        faulty("result is printed", |n| count(n) + &moves(n) + "None\n"),
        faulty("a counter", |n| "0\n".to_owned() + &moves(n)),
        faulty("a prompt", |n| "N? ".to_owned() + &count(n) + &moves(n)),
        faulty("does not read N", |_| count(3) + &moves(3)),
        faulty("does not read N", |_| "31\n".to_owned()),
        faulty("positions", move |n| {
            let mut piles = [vec![], Vec::from_iter((1..=n).rev()), vec![], vec![]];
            let lines = right(n).into_iter().map(|(disk, [from, to, _])| {
                piles[from].pop();
                piles[to].push(disk);
                format!("{:?}\n", &piles[1..])
            });
            lines.collect()
        }),
        // One disk rules out a shallow base case, and a buffer that is never flushed.
        faulty("", |n| count(n) + "1 3\n"),
        faulty("", |n| count(n) + if n == 1 { "1 3\n" } else { "1 2\n" }),
        faulty("", |n| count(n) + &moves(n).replace(if n == 5 { "2 1" } else { "x" }, "1 2")),
    ];
    for [from, to, _] in ORDERS {
        let [fixed_from, fixed_to] = [from, to].map(|at| [1, 3, 2][at]);
        let fixed = move |call: Call| {
            if call.0 == 1 { format!("{fixed_from} {fixed_to}\n") } else { plain(call) }
        };
        let words =
            format!("ignores its pegs and always moves from peg {fixed_from} to peg {fixed_to}");
        programs.push(faulty(&words, move |n| answer(n, right(n), fixed)));
        for (place, heights) in
            [("every level", 1..99), ("base case", 1..2), ("between the calls", 2..99)]
        {
            let roles = ["the source", "the target", "the spare"];
            let words = match (from, to, place) {
                (0, 1, _) => continue,
                (1, 0, "every level") => "the wrong way round".to_owned(),
                _ => format!("{place} prints a move from {} to {}", roles[from], roles[to]),
            };
            let line = move |call @ (disk, pegs): Call| match heights.contains(&disk) {
                true => format!("{} {}\n", pegs[from], pegs[to]),
                false => plain(call),
            };
            programs.push(faulty(&words, move |n| answer(n, right(n), &line)));
        }
    }
    for orders in (0..216).map(|mix| [mix / 36, mix / 6 % 6, mix % 6].map(|at| ORDERS[at])) {
        if orders != RIGHT {
            programs.push(faulty(&wrong_orders(orders), move |n| {
                answer(n, calls(n, orders, &[1, 0, 2]), plain)
            }));
        }
    }
    let task = |disks| task(Rule::Classic, None, false, disks);
    assert_named(task, 1, &programs);
    // No disks is a size too, at which all of these are right.
    assert_named(task, 0, &programs[programs.len() - 236..]);
}

#[test]
fn misnumbered_disks_are_named() {
    let numbered = |number: fn(usize, usize) -> usize| {
        move |n| {
            answer(n, calls(n, RIGHT, &[1, 0, 2]), |call| {
                format!("{} {}", number(n, call.0), plain(call))
            })
        }
    };
    let programs = [
        faulty("numbered from 0", numbered(|_, disk| disk - 1)),
        faulty("from the largest", numbered(|n, disk| n + 1 - disk)),
        faulty("", numbered(|_, _| 1)),
    ];
    assert_named(|disks| task(Rule::Classic, None, true, disks), 1, &programs);
}

fn counter<T: ToString>(cause: &str, count: impl Fn(u32) -> T + 'static) -> Faulty {
    faulty(cause, move |disks| count(disks as u32).to_string() + "\n")
}

/// Frame-Stewart's table for four pegs, with `cost` of the parked disks' moves and the rest's number.
fn four_pegs<T: Copy + PartialOrd + From<u8>>(disks: u32, cost: impl Fn(T, u32) -> T) -> T {
    let mut best = vec![T::from(0)];
    for n in 1..=disks {
        let costs = (0..n).map(|parked| cost(best[parked as usize], n - parked));
        best.push(costs.reduce(|least, next| if next < least { next } else { least }).unwrap());
    }
    best[disks as usize]
}

#[test]
fn every_slip_in_the_count_is_named_by_its_own_model() {
    let only = |rule| move |disks| task(rule, Some(CountLine::Only), false, disks);
    let programs = [
        counter("the -1 is missing", |n| 1u128 << n),
        counter("2^(N-1):", |n| 1u128 << (n - 1)),
        counter("2^(N-1) - 1", |n| (1u128 << (n - 1)) - 1),
        counter("2^(N+1) - 1", |n| (2u128 << n) - 1),
        counter("2*N - 1", |n| 2 * n - 1),
        counter("XOR", |n| (2 ^ n as i32) - 1),
        counter("XOR", |n| 2 ^ (n - 1)),
        counter("was printed", |n| format!("{:.1}", 2f64.powi(n as i32) - 1.0)),
        counter("rounded", |n| 2f64.powi(n as i32) - 1.0),
        counter("rounded", |n| (2f64.powi(n as i32) - 1.0) as u128),
        counter("rounded", |n| (2f32.powi(n as i32) - 1.0) as u128),
        counter("saturated", |n| 2f64.powi(n as i32) as i64 - 1),
        counter("integer overflowed", |n| 2i32.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 2u64.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 1i64.wrapping_shl(n).wrapping_sub(1)),
        counter("integer overflowed", |n| (2f64.powi(n as i32) - 1.0) as i32),
        counter("", |n| (2 << n) - 2),
        // The runs that passed rule out a -1 that is missing.
        counter("", |n| (1 << n) - i32::from(n < 9)),
    ];
    assert_named(only(Rule::Classic), 1, &programs);
    let programs = [
        counter("3^N: the -1 is missing", |n| 3u128.pow(n)),
        counter("say --to 2", |n| 3u128.pow(n) / 2),
        counter("integer overflowed", |n| 3i32.wrapping_pow(n).wrapping_sub(1)),
        counter("integer overflowed", |n| 3u32.wrapping_pow(n).wrapping_sub(1)),
        counter("saturated", |n| 3f64.powi(n as i32) as i32 - 1),
        counter("rounded", |n| (3f64.powi(n as i32) - 1.0) as u128),
        counter("rounded", |n| 3f64.powi(n as i32) as u128 - 1),
        counter("rounded", |n| (0..n).fold(0f64, |moves, _| 3.0 * moves + 2.0) as u128),
    ];
    assert_named(only(Rule::Restricted(Restriction::Adjacent)), 1, &programs);
    let cyclic =
        |n| (0..n).fold((0i64, 0i64), |(near, far), _| (2 * far + 1, 2 * far + near + 2)).1;
    let programs = [
        counter("integer overflowed", move |n| cyclic(n) as i32),
        counter("rounded", move |n| cyclic(n) as f32 as i64),
    ];
    assert_named(only(Rule::Restricted(Restriction::Cyclic)), 1, &programs);
    fn halves(n: u32) -> u32 {
        if n == 0 { 0 } else { 2 * halves(n / 2) + (1 << (n - n / 2)) - 1 }
    }
    let programs = [
        counter("split is not the best", halves),
        counter("split is not the best", |n| (1 << n) - 1),
        counter("integer overflowed", |n| {
            four_pegs(n, |top: i64, rest| (2 * top - 1).wrapping_add(2i64.wrapping_pow(rest)))
        }),
        counter("integer overflowed", |n| {
            four_pegs(n, |top: i32, rest| (2 * top - 1).wrapping_add(1i32.wrapping_shl(rest)))
        }),
        counter("was printed", |n| {
            format!("{:?}", four_pegs(n, |top: f64, rest| 2.0 * top + 2f64.powi(rest as i32) - 1.0))
        }),
        counter("", |n| n * n),
    ];
    assert_named(only(Rule::Pegs(4)), 1, &programs);
}

/// The cause of a time limit of 2 s at `disks`, after passes whose processor time `cost` gives.
fn slow(
    disks: usize,
    made: u64,
    [processor, silence]: [f64; 2],
    cost: fn(i32) -> f64,
) -> &'static str {
    let timing = |disks, made, wall, processor| {
        let [wall, processor] = [wall, processor].map(Duration::from_secs_f64);
        Timing { disks, made, wall, processor }
    };
    let pass = |n| timing(n, if n <= 20 { (1 << n) - 1 } else { 0 }, 1.0, cost(n as i32));
    let (task, passes) =
        (task(Rule::Classic, None, false, disks), Vec::from_iter((1..disks).map(pass)));
    let silence = Duration::from_secs_f64(silence);
    slowness::cause(&task, &timing(disks, made, 2.0, processor), silence, &passes).unwrap_or("none")
}

#[test]
fn slow_writing_is_named_only_while_moves_arrive_as_they_did_before() {
    let steady = |n| 0.1 + 2f64.powi(n - 19) * 1.2;
    assert!(slow(20, 800_000, [1.9, 0.0], steady).contains("a move at a time"));
    assert_eq!(slow(20, 800_000, [1.9, 1.0], steady), "none", "it stalled");
    assert_eq!(slow(20, 800_000, [0.1, 0.0], steady), "none", "it slept");
    assert_eq!(slow(20, 800_000, [1.9, 0.0], |_| 0.01), "none", "writing was quick before");
    assert_eq!(slow(8, 200, [1.9, 0.0], |_| 1.5), "none", "no write is that slow");
    assert_eq!(slow(20, 0, [1.9, 2.0], steady), "none", "it printed no move");
}

#[test]
fn counting_by_recursing_is_named_only_if_the_time_doubled_up_to_the_limit() {
    let doubling = |n| 0.4 + 2f64.powi(n - 29);
    assert!(slow(30, 0, [2.0, 2.0], doubling).contains("counts by recursing"));
    assert_eq!(slow(30, 0, [0.0, 2.0], doubling), "none", "it slept");
    assert_eq!(slow(30, 0, [2.0, 2.0], |n| 2f64.powi(n - 36)), "none", "it hung at this size");
    assert_eq!(slow(30, 0, [2.0, 2.0], |n| f64::from(n) / 16.0), "none", "it grew slowly");
}
