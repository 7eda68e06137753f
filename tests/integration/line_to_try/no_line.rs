//! Outputs that get no line, since any would misread them.

use super::*;

#[test]
fn without_a_verified_guess_there_is_at_most_a_pointer() {
    let several_words =
        spell(&moves(3), "Move from {from} to {to}", "the start,a spare peg,home", "\n");
    for (flags, output, pointer) in [
        ("2", "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n", None),
        ("2", "Move 1 disk at a time, on 3 pegs.\n", Some("--format, --names, --loose")),
        ("2 --names x,y,z --loose", "Hello\n", Some("--format")),
        ("3", &several_words, Some("--format, --names, --loose")),
        ("3", &(several_words.clone() + "\nTotal: 7\n"), Some("--format, --names, --loose")),
        (
            "3",
            &spell(&moves(3), "{step} {from} {to}", "1,2,3", "\n"),
            Some("--format, --names, --loose"),
        ),
        // These are bugs, which other flags would only hide.
        ("2", "4\n1 2\n1 3\n2 3\n", None),
        ("2", "3 1 2 1 3 2 3\n", None),
        ("2", "31 2\n1 3\n2 3\n", None),
        ("2", "3\n1 2\n1 4\n1 3\n2 3\n", None),
        ("2 --format {disk}:{from}>{to}", "3\n0:1>2\n1:1>3\n0:2>3\n", None),
        ("2 --format {disk}:{from}>{to} --loose", "0:1>2\n1:1>3\n0:2>3\n", None),
        ("21", "2097151\n1 3\n1 2\n3 2\n", None),
    ] {
        let verdict = hanoi(&format!("check {flags}"), output).exits(1);
        assert_eq!(line_to_try(&verdict), None, "{verdict}");
        let given = verdict
            .lines()
            .find_map(|line| line.strip_prefix("for moves in another spelling, see "));
        assert_eq!(given, pointer, "{verdict}");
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
fn among_zero_bytes_only_right_moves_are_moves() {
    assert_eq!(line_to_try(&verdict("2", "\x7fELF\0\0/A>B\0/B>A\0/A>C\0")), None);
    assert_flags("2", "A>B/A>C/B>C/\0", "--format '{from}>{to}' --names A,B,C --loose");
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
#[cfg(unix)]
fn a_template_must_read_every_run() {
    let run_together = |disks| naive_answer(disks).replacen('\n', "\\n", 1).replace('\n', "");
    assert_eq!(line_to_try(&verdict_on_outputs("backslash", run_together)), None);
}

#[test]
fn flags_under_which_the_same_move_is_one_too_many_get_no_line() {
    assert_eq!(offered("2 --to 1 --count none", "1 2\n1 3\nTotal: 0\n"), None);
}
