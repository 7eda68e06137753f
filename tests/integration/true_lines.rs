//! That the line to paste fails no right program, and passes no wrong one in silence.

use crate::helpers::*;

const SENTENCE: &str = "Move disk {disk} from rod {from} to rod {to}";

fn sentences(moves: &Moves) -> String {
    spell(moves, SENTENCE, "A,B,C", "\n") + "\n"
}

/// The line that `check` offers, without its `check N`.
fn offered(arguments: &str, output: &str) -> Option<String> {
    let verdict = hanoi(&format!("check {arguments}"), output).exits(1);
    Some(line_to_try(&verdict)?.splitn(3, ' ').nth(2).unwrap_or_default().to_owned())
}

/// Asserts the line for two disks, and gives what pasting it prints. A slash is a line end.
#[track_caller]
fn assert_line(typed: &str, output: &str, flags: &str, code: i32) -> String {
    let output = output.replace('/', "\n") + "\n";
    assert_eq!(offered(&format!("2 {typed}"), &output).as_deref(), Some(flags), "{output}");
    hanoi(&format!("check 2 {flags}"), output).exits(code)
}

#[test]
fn a_number_in_every_move_is_judged_as_the_disk() {
    for output in
        ["1 A B/1 A C/1 B C", "2 A B/2 A C/2 B C", "1 A B/3 A C/1 B C", "2 A B/2 A C/1 B C"]
    {
        for typed in ["", "--disks"] {
            let verdict = assert_line(typed, output, "--disks --names A,B,C --loose", 1);
            assert!(verdict.contains("wrong disk"), "{verdict}");
        }
    }
}

#[test]
fn a_number_that_is_not_the_disk_stays_outside() {
    for (line, names, flags) in [
        ("{step}: {from} > {to}", "A,B,C", "'{from} > {to}' --names A,B,C"),
        ("disk {zero} from {from} to {to}", "A,B,C", "'from {from} to {to}' --names A,B,C"),
        ("size {disk}0 from {from} to {to}", "A,B,C", "'from {from} to {to}' --names A,B,C"),
        ("{from} to {to} by {spare}", "1,2,3", "'{from} to {to} by'"),
        ("\x1b[32mGo {from} > {to}\x1b[0m", "A,B,C", "'Go {from} > {to}' --names A,B,C"),
    ] {
        let output = spell(&moves(3), line, names, "\n");
        let wanted = format!("--format {flags} --loose");
        assert_eq!(offered("3", &output), Some(wanted.clone()), "{output}");
        hanoi(&format!("check 3 {wanted}"), output).exits(0);
    }
    let countdown = "A > B, to go 2/A > C, to go 1/B > C, to go 0";
    assert_line("", countdown, "--format '{from} > {to}, to go' --names A,B,C --loose", 0);
    let of_all = "1 of 3: A > B/2 of 3: A > C/3 of 3: B > C";
    assert_line("", of_all, "--format '{from} > {to}' --names A,B,C --loose --count first", 0);
    // No template can leave this one out.
    assert_eq!(offered("3", &spell(&moves(3), "{from} -{zero}-> {to}", "A,B,C", "\n")), None);
}

#[test]
fn a_base_case_that_is_too_deep_is_found_after_the_paste() {
    for (line, names, flags) in [
        ("disk {zero} from {from} to {to}", "A,B,C", "'from {from} to {to}' --names A,B,C"),
        ("disk {disk} from {from} to {to}", "1,2,3", "'disk {disk} from {from} to {to}'"),
    ] {
        let output = spell(&moves(3), line, names, "/");
        let verdict = assert_line("", &output, &format!("--format {flags} --loose"), 1);
        assert!(verdict.contains("one level too deep"), "{verdict}");
    }
}

#[test]
fn a_check_that_was_typed_is_never_dropped() {
    let from_zero = "0: A>B/1: A>C/0: B>C";
    assert_line("--disks", from_zero, "--format '{disk}: {from}>{to}' --names A,B,C --loose", 1);
    let flags = "--format '{from}>{to}' --names A,B,C --count last";
    assert_line("--count last", "A>B/A>C/B>C", flags, 1);
    for (typed, output) in [
        ("--disks", "3\nA B\nA C\nB C\n"),
        ("--disks", "3\n"),
        ("--count first", "1 2\n1 3\n2 3\n"),
        ("--count last", "Total: 3\n"),
        ("--count only", "A>B\nA>C\nB>C\n"),
    ] {
        assert_eq!(offered(&format!("2 {typed}"), output), None, "{typed}");
    }
}

#[test]
fn a_count_above_numbered_steps_is_judged() {
    let flags = "--format '{from} -> {to}' --names A,B,C --loose --count first";
    let steps = "Step 1: A -> B/Step 2: A -> C/Step 3: B -> C";
    assert_line("", &format!("3/{steps}"), flags, 0);
    assert!(assert_line("", &format!("4/{steps}"), flags, 1).contains("found:    '4'"));
    hanoi(&format!("check 1 {flags}"), "2\nStep 1: A -> C\n").exits(1);
    hanoi(&format!("check 1 {flags}"), "2 pegs are used\nTotal 1: A -> C\n").exits(0);
}

#[test]
fn a_count_with_a_tail_is_wrong() {
    for tail in ["n", "L", "\\n", "/n", ",", "번"] {
        for (disks, output) in [(1, "1TAIL\n1 3\n"), (21, "2097151TAIL\n")] {
            let run = check(disks, output.replace("TAIL", tail));
            assert!(!run.stdout.contains("prompt") && !run.stdout.contains("try: "), "{run:?}");
            assert_wrong(run, 1, "the count is wrong", Some("must stand alone"));
        }
    }
    assert_line("", "3n/A B/A C/B C", "--names A,B,C", 1);
}

#[test]
fn a_count_beside_a_label_is_judged() {
    assert_line("", "1 2/1 3/2 3/Answer: 0", "--loose --count last", 1);
    for line in
        ["Total moves: 0", "Total moves: 0 (the least)", "It takes 9 moves:", "The count is 0"]
    {
        assert_line("", &format!("{line}/1 2/1 3/2 3"), "--loose --count first", 1);
    }
}

#[test]
fn a_number_in_a_prompt_is_not_the_count() {
    for prompt in [
        "Enter disk count (1-10):",
        "Disk count (max 4)",
        "Disk count [10]",
        "Disk count, from 1 to 10:",
        "A count of 1 to 10?",
        "This prints the moves for up to 20 disks",
        "Moves of 1 to 20 disks",
        "Moves of 1 to 20 discs",
        "Steps on 5 pegs",
        "Max disk count is 20",
        "Keep the count up to 20",
        "The count is at most 20",
        "Moves are shown for N <= 20.",
    ] {
        assert_line("", &format!("{prompt}/1 2/1 3/2 3"), "--loose", 0);
        assert_line("", &format!("1 2/1 3/2 3/{prompt}"), "--loose", 0);
        assert_line("", &format!("{prompt}/1 2/1 3/2 3/Total: 4"), "--loose --count last", 1);
    }
}

#[test]
fn right_moves_that_no_template_reads_get_no_line() {
    for line in [
        "{from} via {spare} to {to}",
        "{from} -> {spare} -> {to}",
        "{from} {spare} {to}",
        "Step {step}: disk {disk} from {from} via {spare} to {to}",
    ] {
        for names in ["A,B,C", "1,2,3", "src,aux,dst"] {
            for disks in 2..=5 {
                let output = format!("N? {}", spell(&moves(disks), line, names, "\n"));
                assert_eq!(offered(&disks.to_string(), &output), None, "{output}");
            }
        }
    }
    for line in ["{step}\t{disk}\t{from}\t{to}", "| {step} | {disk} | {from} | {to} |"] {
        for disks in 2..=5 {
            let output = spell(&moves(disks), line, "1,2,3", "\n");
            assert_eq!(offered(&disks.to_string(), &output), None, "{output}");
        }
    }
}

#[test]
fn names_that_cannot_be_seen_get_no_line() {
    let output = spell(&moves(3), "{from} -> {to}", "\u{202c},\u{202d},\u{202e}", "\n");
    let verdict = check(3, output).exits(1);
    assert!(verdict.is_ascii() && line_to_try(&verdict).is_none(), "{verdict:?}");
}

#[test]
fn names_that_are_ordered_by_their_roles_get_a_note() {
    let output = "3/source goal/source spare/goal spare";
    assert_line("", output, "--names source,goal,spare --loose --count first", 0);
}

#[test]
fn an_arrow_that_points_back_is_told_to_swap_the_fields() {
    for names in ["A,B,C", "src,aux,dst"] {
        let output = spell(&moves(2), "Move {to} <- {from}", names, "/");
        let flags = format!("--format 'Move {{from}} <- {{to}}' --names {names} --loose");
        let verdict = assert_line("", &output, &flags, 1);
        assert!(verdict.contains("if that is meant, swap {from} and {to}"), "{verdict}");
    }
}

#[test]
fn a_wrong_program_gets_its_line_as_a_right_one_does() {
    let wanted = format!("--format '{SENTENCE}' --names A,B,C --loose");
    let banner = "=====\nHanoi\n=====\n";
    for disks in 2..=5 {
        let only_base: Moves = moves(disks).into_iter().filter(|step| step[0] == 0).collect();
        let by_the_spare = |[disk, from, to]: [usize; 3]| match disk {
            0 => vec![[0, from, 3 - from - to], [0, 3 - from - to, to]],
            _ => vec![[disk, from, to]],
        };
        let twice_running: Moves = moves(disks).into_iter().flat_map(by_the_spare).collect();
        for wrong in [only_base, twice_running.clone(), moves(disks + 3)] {
            let output = banner.to_owned() + &sentences(&wrong);
            assert_eq!(offered(&disks.to_string(), &output), Some(wanted.clone()), "{output}");
        }
        let numbered = spell(&twice_running, "disk {disk} from {from} to {to}", "1,2,3", "\n");
        let flags = "--format 'disk {disk} from {from} to {to}' --loose";
        assert_eq!(offered(&disks.to_string(), &numbered).as_deref(), Some(flags), "{numbered}");
    }
    assert_eq!(offered("1", &sentences(&moves_to(1, 2))), Some(wanted));
}

#[test]
fn what_is_not_moves_gets_no_line() {
    let lisp = "Move 1 from (1 2 3) to NIL/Move 2 from (2 3) to NIL/Move 1 from (1) to (2)/\
        Move 3 from (3) to NIL/Move 1 from (1 2) to NIL/Move 2 from (2) to (3)/\
        Move 1 from (1) to (2 3)";
    for (disks, output) in [
        (2, "Move 1 from (1 2) to NIL/Move 2 from (2) to NIL/Move 1 from (1) to (2)"),
        (3, lisp),
        (2, &" |  =  |/=== |  |/ A  B  C/".repeat(3)),
        (2, &" |  =  |/=== |  |/ 1  2  3/".repeat(3)),
        (3, "7/1 31 23 21 32 12 31 3"),
        (3, &spell(&moves(3), "from {from} via {spare} to {to}", "A,B,C", "/")),
    ] {
        assert_eq!(offered(&disks.to_string(), &output.replace('/', "\n")), None, "{output}");
    }
}

#[test]
fn the_words_before_the_line_say_what_it_does() {
    let verdict = check(1, "A C\n").exits(1);
    let words = verdict.lines().nth_back(1).unwrap();
    for part in ["as it is spelled", "does not mend the program", "the same output again"] {
        assert!(words.contains(part), "{verdict}");
    }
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
        if hanoi(&command, &wrong).code == Some(1) {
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

#[test]
fn random_text_with_random_flags_gets_a_verdict_that_agrees_with_its_exit_code() {
    let words = [
        "0",
        "1",
        "2",
        "3",
        "7",
        "31",
        "-1",
        "1e9",
        "18446744073709551616",
        "A",
        "B",
        "C",
        "z",
        "to",
        "Total",
        "{",
        "}",
        "{to}",
        ",",
        "->",
        "가",
        "에서",
        "柱",
        "ß",
        "İ",
        "٣",
        "½",
        "🔴",
        "\u{301}",
        "\u{200d}",
        "\u{202e}",
        "\u{d7ff}",
        "\u{10fffe}",
        "\u{10ffff}",
        "\u{a0}",
        "\x1b[",
        "\0",
        "\r",
    ];
    let flags = [
        &["", "", " --loose"][..],
        &["", "", " --count first", " --count last", " --count none", " --count only"],
        &["", "", " --disks", " --format {from}{to}", " --format {disk}{from}가{to}"],
        &[
            "",
            "",
            " --pegs 4",
            " --pegs 100",
            " --rule cyclic",
            " --to 1",
            " --names 가,A,\u{10ffff}",
        ],
    ];
    for output in ["\u{10ffff} \u{10ffff}", "111119 222228\n222229 333338\n333339 111118\n"] {
        check(2, output).exits(1);
    }
    let mut random = Random(19);
    let mut lines_offered = 0;
    for _ in 0..1000 {
        // Few words, often repeated, are what a guess takes an interest in.
        let mut vocabulary =
            Vec::from_iter((0..2 + random.below(4)).map(|_| random.pick(&words).to_string()));
        vocabulary.extend(char::from_u32(random.below(0x11_0000) as u32).map(String::from));
        let mut text = String::new();
        for _ in 0..random.below(30) {
            text += random.pick(&vocabulary).as_str();
            text += *random.pick(&["", " ", " ", "\n"]);
        }
        let disks = *random.pick(&[0, 1, 1, 2, 2, 3, 5, 21, 70]);
        let flags = flags.map(|choices| *random.pick(choices)).concat();
        let run = hanoi(&format!("check {disks}{flags}"), &text);
        match run.code {
            Some(0) => assert_eq!(run.stdout, format!("right for N = {disks}\n")),
            Some(1) => assert!(run.stdout.starts_with("wrong at line "), "{run:?}"),
            _ => run.is_trouble(if flags.contains('}') { "no verdict" } else { "--" }),
        }
        lines_offered += usize::from(run.stdout.contains("\ntry: "));
    }
    assert!(lines_offered > 20, "the guess was hardly reached: {lines_offered}");
}

#[cfg(unix)]
mod under_test {
    use std::fs;

    use super::*;

    /// The verdict of `test` on a program that prints `output(N)`, for up to four disks.
    fn verdict(name: &str, output: impl Fn(usize) -> String) -> String {
        let folder = scratch(name);
        for disks in 1..=4 {
            fs::write(folder.join(disks.to_string()), output(disks)).unwrap();
        }
        shell(&folder, "hanoi test 4 --time-limit 600 -- xargs cat").exits(1)
    }

    fn judge(flags: &str, script: &str) -> String {
        shell(&scratch("true-lines"), &format!("hanoi test {flags} -- sh -c '{script}'")).exits(1)
    }

    #[test]
    fn a_line_that_asks_for_moves_stops_where_they_are_listed() {
        for (sizes, puzzle, spelling, wanted) in [
            ("100", "", "--count first", "20"),
            ("3..100", "", "--names A,B,C", "3..20"),
            ("9", "", "--names A,B,C", "9"),
            ("100", "--rule adjacent", "--names A,B,C", "12"),
            ("100", "--rule cyclic", "--names A,B,C", "13"),
            ("100", "--pegs 4", "--names A,B,C,D", "20"),
            ("100", "", "--count only", "100"),
        ] {
            let script = format!("read n; printf N?; hanoi moves $n {puzzle} {spelling}");
            let verdict = judge(&format!("{sizes} {puzzle}"), &script);
            assert!(
                line_to_try(&verdict).unwrap().starts_with(&format!("test {wanted} ")),
                "{verdict}"
            );
            let words = if spelling == "--count only" { "wants none" } else { "mend the program" };
            assert!(verdict.contains(&format!("{words}\ntry: ")), "{verdict}");
        }
        let verdict = judge("30..40 --pegs 4", "read n; hanoi moves $n --pegs 4 --names A,B,C,D");
        assert!(
            verdict.ends_with("\nflags that read it: --pegs 4 --names A,B,C,D --loose\n"),
            "{verdict}"
        );
    }

    #[test]
    fn a_number_that_stays_the_same_at_another_size_is_a_count_only_if_it_is_labelled_so() {
        for (banner, is_count) in [
            ("Disks, from 1 to 15\n", false),
            ("Disks, from 1 to 15? ", false),
            ("Disks, from 1 to 16\nStep 1: ", false),
            ("The moves of problem 1914\n", false),
            ("Total moves: 15\n", true),
            ("The count is 0\n", true),
            ("The count is 1\n", true),
        ] {
            let verdict =
                verdict("fixed-number", |disks| banner.to_owned() + &sentences(&moves(disks)));
            assert_eq!(
                line_to_try(&verdict).unwrap().contains("--count first"),
                is_count,
                "{verdict}"
            );
        }
    }

    #[test]
    fn a_question_on_which_the_program_dies_is_no_move() {
        for question in ["Start peg (A, B or C):", "$n disks. Start peg (A or B):", "Peg (1-3)?"] {
            let verdict =
                judge("9", &format!(r#"read n; printf "{question}"; read peg || exit 1"#));
            assert_eq!(line_to_try(&verdict), None, "{verdict}");
        }
    }

    #[test]
    fn a_count_alone_keeps_its_line_when_the_extra_run_dies() {
        let verdict = judge("9", "read n; [ $n = 4 ] && exit 1; echo Total moves: 1");
        assert!(line_to_try(&verdict).unwrap().contains("--count only"), "{verdict}");
    }

    #[test]
    fn a_template_must_read_every_run() {
        let run_together = |disks| naive_answer(disks).replacen('\n', "\\n", 1).replace('\n', "");
        assert_eq!(line_to_try(&verdict("backslash", run_together)), None);
    }

    #[test]
    fn a_program_that_picks_its_own_size_gets_a_true_line() {
        let verdict =
            verdict("own-size", |disks| sentences(&moves(if disks == 1 { 3 } else { 2 })));
        assert!(line_to_try(&verdict).unwrap().contains(&format!("'{SENTENCE}' --names A,B,C")));
    }

    #[test]
    fn an_extra_run_that_breaks_is_told_and_does_not_cost_the_line() {
        for (trouble, told) in [
            (
                "echo 1 2 3; echo RecursionError >&2; exit 1",
                "crashes: exit code 1\nstandard error ends:\n  RecursionError\n",
            ),
            ("ulimit -c 0; kill -SEGV $$", "crashes: signal: 11 (SIGSEGV)"),
            ("echo Go from A to B; sleep 600", "had not ended after "),
            ("yes", "printed too much"),
            (
                "echo Go from A to B; echo n is 4 >&2; exit 4",
                "ends with exit code 4, and a judge wants 0",
            ),
        ] {
            let script = format!("read n; [ $n = 4 ] && {{ {trouble}; }}; echo Go from A to C");
            let verdict = judge("9 --time-limit 600", &script);
            assert!(verdict.contains(&format!("\nwith 4 disks it {told}")), "{verdict}");
            assert!(
                line_to_try(&verdict).unwrap().contains("'Go from {from} to {to}'"),
                "{verdict}"
            );
        }
        let verdict = judge("9", "echo Hello; exit 1");
        assert!(
            verdict.contains("exit code 1") && !verdict.contains("does not read N"),
            "{verdict}"
        );
    }
}
