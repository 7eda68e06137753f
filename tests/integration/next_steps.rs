//! Every line to try and every pointer leads somewhere.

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
    for _ in 0..1000 {
        let disks = 1 + random.below(3);
        let output = random_program(&mut random)(disks);
        let command = format!("check {disks}{}", random_flags(&mut random));
        lines_followed += follow(command, |command| hanoi(command, &output).stdout, &output);
    }
    assert!(lines_followed > 400, "{lines_followed}");
}

#[test]
#[cfg(unix)]
fn the_lines_of_test_never_come_back_to_a_command() {
    let folder = scratch("next-steps");
    let mut random = Random(26);
    let mut lines_followed = 0;
    for _ in 0..100 {
        let program = random_program(&mut random);
        for disks in 1..=4 {
            std::fs::write(folder.join(disks.to_string()), program(disks)).unwrap();
        }
        let command = format!("test 4 --time-limit 600{} -- xargs cat", random_flags(&mut random));
        let run = |command: &str| feed(binary(command).current_dir(&folder), "").stdout;
        lines_followed += follow(command, run, &program(2));
    }
    assert!(lines_followed > 40, "{lines_followed}");
}

#[test]
fn an_answer_behind_too_many_blank_lines_gets_no_line_and_no_pointer() {
    for (blank_lines, answer) in
        [(1 << 21, "1\n1 3\n"), (1 << 21, "Go from A to C\n"), (300_000, "5\n1 3\n")]
    {
        let verdict = check(1, "\n".repeat(blank_lines) + answer).exits(1);
        assert_eq!(verdict.lines().count(), 3, "{verdict}");
    }
    let just_too_many = "\n".repeat(1 << 20) + "1\n1 3\n";
    assert_wrong(check(1, &just_too_many), (1 << 20) + 1, "too much blank space", None);
    assert_eq!(line_to_try(&hanoi("check 1 --loose", just_too_many).exits(1)), None);
}

#[test]
fn a_line_that_judges_no_move_says_so() {
    for (disks, output, judges_moves) in [
        (3, "7\n", false),
        (3, "Total: 7\n", false),
        (21, "N? 2097151\n", false),
        (1, "A C\n", true),
    ] {
        let verdict = check(disks, output).exits(1);
        assert!(line_to_try(&verdict).is_some(), "{verdict}");
        let words = verdict.lines().nth_back(1).unwrap();
        assert_eq!(words.contains("as it is spelled"), judges_moves, "{verdict}");
        for part in ["judges no move", "for a judge that wants none"] {
            assert_eq!(words.contains(part), !judges_moves, "{verdict}");
        }
    }
}

#[test]
fn moves_above_20_disks_are_judged_by_their_line() {
    let output = "2097151\nA C\nA B\nC B\nA C\nB A\nB C\nA C\n";
    let verdict = hanoi("check 21 --loose", output).exits(1);
    assert_eq!(line_to_try(&verdict), Some("check 21 --names A,B,C --count first"));
}

#[test]
fn moves_that_name_the_target_first_pass_and_backward_ones_fail() {
    for line in [
        "Move disk {disk} to {to} from {from}",
        "PUT IT ONTO THE ROD {to} FROM THE ROD {from}",
        "{to} takes a disk from {from}",
    ] {
        for names in ["A,B,C", "1,2,3", "src,aux,dst"] {
            let right = spell(&moves(3), line, names, "\n");
            let turned = moves(3).into_iter().map(|[disk, from, to]| [disk, to, from]).collect();
            let backward = spell(&turned, line, names, "\n");
            let verdict = check(3, &right).exits(1);
            let command = line_to_try(&verdict).unwrap();
            assert!(command.contains(line), "{command}");
            hanoi(command, &right).exits(0);

            assert_eq!(line_to_try(&check(3, &backward).exits(1)), Some(command));
            assert!(hanoi(command, &backward).exits(1).contains("the wrong way round"));
        }
    }
}

#[test]
fn a_from_that_is_not_about_the_later_peg_turns_nothing_round() {
    for line in [
        "{from}: take a disk from the top, and put it on {to}",
        "Go to {from}, and take a disk from it to {to}",
    ] {
        let output = spell(&moves(3), line, "A,B,C", "\n");
        hanoi(line_to_try(&check(3, &output).exits(1)).unwrap(), &output).exits(0);
    }
    let verdict = check(1, "Move disk 1 from 0 to 1\n").exits(1);
    assert!(verdict.contains("'Move disk {disk} from {from} to {to}'"), "{verdict}");
}

#[test]
fn format_is_not_pointed_to_where_no_move_is_left_to_read() {
    for (arguments, output) in [
        ("2", "3\n1 2\n1 4\n1 3\n2 3\n"),
        ("2 --count last", "Hello\n1 2\n1 4\n1 3\n2 3\n"),
        ("0", "Hello\n"),
        ("2 --count only", "Hello\n"),
    ] {
        let verdict = hanoi(&format!("check {arguments}"), output).exits(1);
        assert!(!verdict.contains("--format"), "{verdict}");
    }
}

#[cfg(unix)]
mod under_test {
    use super::*;

    fn verdict(script: &str) -> String {
        let mut command = binary("test 3 --time-limit 600 --loose -- sh -c");
        command.arg(format!("read n; {script}")).env("HANOI", HANOI);
        feed(&mut command, "").exits(1)
    }

    #[test]
    fn input_is_not_pointed_to_where_another_run_needed_no_more() {
        for script in [
            "[ $n = 1 ] || $HANOI moves $n",
            "[ $n = 1 ] && exit 1; $HANOI moves $n",
            "[ $n = 2 ] && echo NoSuchElementException >&2 && exit 1; $HANOI moves $n",
            "echo Impressive; exit 1",
            "$HANOI moves $n; echo Compressed; exit 1",
        ] {
            let verdict = verdict(script);
            assert!(!verdict.contains("--input") && !verdict.contains("xargs"), "{verdict}");
        }
        let asks_later = "[ $n = 2 ] && echo Sure? && exit 1; $HANOI moves $n";
        assert!(verdict(asks_later).contains("see --input"));
    }

    #[test]
    fn a_count_with_no_line_end_is_not_an_empty_output() {
        let verdict =
            feed(&mut binary("test 4..4 --loose --count first -- printf 15"), "").exits(1);
        assert!(!verdict.contains("--input"), "{verdict}");
    }

    #[test]
    fn xargs_is_not_offered_twice() {
        for (command, is_offered) in [("true", true), ("xargs true", false)] {
            let verdict = feed(&mut binary(&format!("test 3 -- {command}")), "").exits(1);
            assert!(verdict.contains("see --input"), "{verdict}");
            assert_eq!(verdict.contains("put xargs before it"), is_offered, "{verdict}");
        }
    }

    #[test]
    fn an_exit_code_alone_does_not_rule_out_moves_in_another_spelling() {
        let script = "read n; $HANOI moves $n | nl; exit 1";
        let mut command = binary("test 3..3 -- sh -c");
        let verdict = feed(command.arg(script).env("HANOI", HANOI), "").exits(1);
        assert!(verdict.contains("see --format"), "{verdict}");
    }

    #[test]
    fn a_position_before_a_crash_is_no_move() {
        for position in ["{'A': [$disks], 'B': [], 'C': []}", "N? A=$disks B= C="] {
            let script = format!(r#"read n; disks=$(seq -s, $n); echo "{position}"; exit 1"#);
            let verdict = feed(binary("test 3 -- sh -c").arg(script), "").exits(1);
            assert!(verdict.contains("with 4 disks it ends with exit code 1"), "{verdict}");
            assert!(!verdict.contains("try:") && !verdict.contains("--format"), "{verdict}");
        }
    }
}
