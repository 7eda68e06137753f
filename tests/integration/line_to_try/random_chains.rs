//! Seeded programs under random flags, whose lines are followed to their end.

use crate::helpers::*;

const LINES: [&str; 8] = [
    "{from} {to}",
    "{from}{to}",
    "{disk} {from} {to}",
    "{to} <- {from}",
    "Step {step}: {from} -> {to}",
    "Move disk {disk} from {from} to {to}",
    "Move disk {disk} to {to} from {from}",
    "{from} to {to} using {spare}",
];

const NAMINGS: [&str; 4] = ["1,2,3", "0,1,2", "A,B,C", "src,aux,dst"];

const FRAMES: [&str; 7] = [
    "MOVES\n",
    "COUNT\nMOVES\n",
    "COUNT MOVES",
    "Disks? MOVES\nTotal moves: COUNT\n",
    "Pegs: A B C, or 1 2 3\n0\nMOVES\nCOUNT\n",
    "COUNT\n",
    "MOVES\nAll went from A to C\nMOVES\n",
];

const TYPED: [&[&str]; 3] = [
    &["", "", " --loose"],
    &["", "", " --count first", " --count last", " --count none", " --count only"],
    &["", "", "", " --disks", " --names A,B,C", " --format '{from} to {to}'", " --pegs 4"],
];

/// A classroom program that may have a bug, ignore N, or spell its base case in a second way.
fn random_program(random: &mut Random) -> impl Fn(usize) -> String + use<> {
    let line = *random.pick(&LINES);
    let base_case_line = if random.below(4) == 0 { *random.pick(&LINES) } else { line };
    let names = *random.pick(&NAMINGS);
    let frame = *random.pick(&FRAMES);
    let between = *random.pick(&["\n", "\n", "\n", ", ", " "]);
    let fixed_disks = *random.pick(&[None, None, Some(2), Some(3)]);
    let target = *random.pick(&[2, 3]);
    let bug = random.below(6);
    let spot = random.below(100);
    move |disks| {
        let disks = fixed_disks.unwrap_or(disks);
        let mut moves = moves_to(disks, target);
        let place = spot % moves.len();
        match bug {
            0 => drop(moves.remove(place)),
            1 => moves.insert(place, moves[place]),
            2 => moves.iter_mut().for_each(|step| step.swap(1, 2)),
            _ => {}
        }
        let lines = moves.iter().zip(1..).map(|(&step, number)| {
            let line = if step[0] == 0 { base_case_line } else { line };
            spell(&vec![step], &line.replace("{step}", &number.to_string()), names, "")
        });
        let listing = Vec::from_iter(lines).join(between);
        frame.replace("MOVES", &listing).replace("COUNT", &((1 << disks) - 1).to_string())
    }
}

fn random_flags(random: &mut Random) -> String {
    TYPED.map(|choices| *random.pick(choices)).concat()
}

/// Follows the lines to try from `command` on, and gives how many there were.
#[track_caller]
fn follow(command: String, run: impl Fn(&str) -> String, output: &str) -> usize {
    let mut commands = vec![command];
    while let Some(next) = line_to_try(&run(commands.last().unwrap())).map(str::to_owned) {
        assert!(!commands.contains(&next), "{commands:#?}\n{next}\n{output}");
        assert!(!next.contains("to {from} from {to}"), "{next}");
        commands.push(next);
    }
    commands.len() - 1
}

#[test]
fn the_lines_of_check_never_come_back_to_a_command() {
    let mut random = Random(25);
    let mut lines_followed = 0;
    for _ in 0..350 {
        let disks = 1 + random.below(3);
        let output = random_program(&mut random)(disks);
        let command = format!("check {disks}{}", random_flags(&mut random));
        lines_followed += follow(command, |command| hanoi(command, &output).stdout, &output);
    }
    assert!(lines_followed > 140, "{lines_followed}");
}

#[test]
#[cfg(unix)]
fn the_lines_of_test_never_come_back_to_a_command() {
    let folder = scratch("chains");
    let mut random = Random(26);
    let mut lines_followed = 0;
    for _ in 0..35 {
        let program = random_program(&mut random);
        for disks in 1..=4 {
            std::fs::write(folder.join(disks.to_string()), program(disks)).unwrap();
        }
        let command = format!("test 4 --time-limit 600{} -- xargs cat", random_flags(&mut random));
        let run = |command: &str| feed(binary(command).current_dir(&folder), "").stdout;
        lines_followed += follow(command, run, &program(2));
    }
    assert!(lines_followed > 14, "{lines_followed}");
}
