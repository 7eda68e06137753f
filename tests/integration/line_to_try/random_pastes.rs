//! Seeded outputs in random spellings, right and spoiled, each judged under the line that it gets.
//!
//! `cargo test random_pastes:: -- --nocapture` prints how they fare.

use super::*;

const READABLE_LINES: [&str; 12] = [
    "{from} {to}",
    "{from}->{to}",
    "({from}, {to})",
    "{disk}: {from} => {to}",
    "Move disk {disk} from rod {from} to rod {to}.",
    "Step {step}: take the top disk of {from} and put it on {to}",
    "{step}) disk {zero} goes {from} --> {to}",
    "{from} to {to} [disk {disk}]",
    "{from} -{disk}-> {to}",
    "원반 {disk}: {from}에서 {to}로",
    "Переложить диск {disk} с {from} на {to}",
    "-$({from}) \"{to}\"",
];

/// No template reads the first four, nor the tables if their pegs are numbers.
const CROWDED_LINES: [&str; 6] = [
    "{from} via {spare} to {to}",
    "{from} -> {spare} -> {to}",
    "{from} {spare} {to}",
    "Move disk {disk} from {from} via {spare} to {to}",
    "{step}\t{disk}\t{from}\t{to}",
    "| {step} | {disk} | {from} | {to} |",
];

const NAMINGS: [&str; 8] = [
    "1,2,3",
    "0,1,2",
    "A,B,C",
    "x,y,z",
    "S,H,D",
    "left,middle,right",
    "왼쪽,가운데,오른쪽",
    "Start,Temp,End",
];

const BEFORES: [&str; 8] = [
    "",
    "Disks? ",
    "COUNT\n",
    "*** Tower of Hanoi ***\nSolving DISKS disks.\n",
    "It takes COUNT moves:\n",
    "Total moves: COUNT\n",
    "Enter disk count (1-10):\n",
    "This prints the moves for up to 20 disks\n",
];

const AFTERS: [&str; 6] =
    ["\n", "", "\nDone.\n", "\nCOUNT\n", "\nTotal moves: COUNT\n", "\nroom 2041\n"];

/// What became of the outputs of one kind.
#[derive(Debug, Default)]
struct Tally {
    passed: usize,
    failed: usize,
    without_line: usize,
}

impl Tally {
    fn paste(&mut self, disks: usize, output: &str) {
        let first = check(disks, output);
        let pasted = match first.code {
            Some(0) => Some(first.stdout),
            _ => line_to_try(&first.exits(1)).map(|command| bare_verdict(command, output)),
        };
        match pasted {
            None => self.without_line += 1,
            Some(verdict) if verdict.starts_with("right for N") => self.passed += 1,
            Some(verdict) => {
                assert!(verdict.starts_with("wrong at line"), "{output}");
                self.failed += 1;
            }
        }
    }
}

fn spoil(moves: &mut Moves, shows_disk: bool, random: &mut Random) {
    let place = random.below(moves.len());
    let field = random.below(3);
    match random.below(4) {
        0 => drop(moves.remove(place)),
        1 => moves.insert(place, moves[place]),
        _ if field == 0 && shows_disk => moves[place][0] += 1,
        _ => {
            let peg = &mut moves[place][field.max(1)];
            *peg = (*peg + 1 + random.below(2)) % 3;
        }
    }
}

/// The tallies of so many right outputs, and of a spoiled twin of each.
fn tallies(rounds: usize, lines: &[&str], separators: &[&str]) -> (Tally, Tally) {
    let mut random = Random(14);
    let mut right = Tally::default();
    let mut wrong = Tally::default();
    for line in lines.iter().cycle().take(rounds) {
        let names = *random.pick(&NAMINGS);
        let before = *random.pick(&BEFORES);
        let after = *random.pick(&AFTERS);
        let between = *random.pick(separators);
        let disks = 3 + random.below(4);
        let print = |moves: &Moves| {
            let text = format!("{before}{}{after}", spell(moves, line, names, between));
            text.replace("COUNT", &((1 << disks) - 1).to_string())
                .replace("DISKS", &disks.to_string())
        };
        let mut moves = moves(disks);
        right.paste(disks, &print(&moves));
        spoil(&mut moves, line.contains("{disk}"), &mut random);
        wrong.paste(disks, &print(&moves));
    }
    println!("{:?} and the like\n  right: {right:?}\n  wrong: {wrong:?}", lines[0]);
    (right, wrong)
}

#[test]
fn a_random_spelling_is_read_and_a_spoiled_move_is_never_hidden() {
    let separators = ["\n", "\n", "\r\n", "\n\n", "\n-----\nok\n", "; "];
    let (right, wrong) = tallies(120, &READABLE_LINES, &separators);
    assert_eq!((right.passed, wrong.passed), (120, 0));
    assert!(wrong.failed > 114);
}

#[test]
fn crowded_moves_get_a_true_line_or_none() {
    let (right, wrong) = tallies(48, &CROWDED_LINES, &["\n", "\r\n", "\n\n"]);
    assert_eq!((right.failed, wrong.passed), (0, 0));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spoiled {
    Count,
    OneDisk,
    EveryDisk,
    Move,
    LastPeg,
}

#[test]
fn a_spoiled_output_fails_after_the_paste_or_its_note_shows_why_not() {
    let lines = [
        "{disk} {from} {to}",
        "{disk}: {from} => {to}",
        "Move disk {disk} from rod {from} to rod {to}.",
        "Step {step}: ring {disk}, {from} -> {to}",
        "{from} to {to} [disk {disk}]",
        "원반 {disk}: {from}에서 {to}로",
        "Переложить диск {disk} с {from} на {to}",
    ];
    let namings = ["1,2,3", "0,1,2", "A,B,C", "a,b,c", "X,Y,Z", "source,auxiliary,destination"];
    let frames = [
        "COUNT\nMOVES\n",
        "Disks? MOVES\nCOUNT\n",
        "*** Hanoi ***\nIt takes COUNT moves:\nMOVES\nDone.\n",
        "MOVES\nTotal moves: COUNT\n",
        "MOVES\nAnswer: COUNT\n",
        "MOVES\nIt took COUNT moves for DISKS disks\n",
    ];
    let kinds =
        [Spoiled::Count, Spoiled::OneDisk, Spoiled::EveryDisk, Spoiled::Move, Spoiled::LastPeg];
    let mut random = Random(18);
    let mut failures = 0;
    for kind in kinds.into_iter().cycle().take(300) {
        let line = *random.pick(&lines);
        let names = *random.pick(&namings);
        let frame = *random.pick(&frames);
        let disks = 2 + random.below(4);
        let print = |count: usize, moves: &Moves| {
            let text =
                frame.replace("COUNT", &count.to_string()).replace("DISKS", &disks.to_string());
            text.replace("MOVES", &spell(moves, line, names, "\n"))
        };
        let paste_line = |text: &str| {
            let flags =
                offered(&disks.to_string(), text).unwrap_or_else(|| panic!("no line:\n{text}"));
            format!("check {disks} {flags}")
        };
        let mut count = (1 << disks) - 1;
        let mut spoiled = moves(disks);
        let right = print(count, &spoiled);
        hanoi(&paste_line(&right), &right).exits(0);

        let place = random.below(count);
        match kind {
            Spoiled::Count => count = *random.pick(&[0, count - 1, count + 1, 2 * count]),
            Spoiled::OneDisk => spoiled[place][0] += 1,
            Spoiled::EveryDisk => spoiled.iter_mut().for_each(|step| step[0] = 0),
            Spoiled::Move => spoiled[place][2] = 3 - spoiled[place][1] - spoiled[place][2],
            Spoiled::LastPeg => spoiled = moves_to(disks, 2),
        }
        let wrong = print(count, &spoiled);
        let command = paste_line(&wrong);
        if bare_verdict(&command, &wrong).starts_with("wrong at line") {
            failures += 1;
            continue;
        }
        let note = feed(&mut binary(&command), &wrong).stderr;
        let shown = match kind {
            Spoiled::Count => format!("if you print one, it should be {}\n", (1 << disks) - 1),
            Spoiled::OneDisk | Spoiled::EveryDisk => "the disks' numbers".to_owned(),
            Spoiled::Move => "only the count was checked".to_owned(),
            Spoiled::LastPeg => format!("to peg {},", names.split(',').nth(1).unwrap()),
        };
        assert!(note.contains(&shown), "{kind:?}: {command}\n{wrong}{note}");
    }
    assert!(failures >= 270, "{failures} of 300");
}
