//! The line to paste: what it holds, that it works, and that it hides no bug.

use crate::helpers::*;

#[test]
fn each_kind_of_first_try_gets_its_flags() {
    for (output, flags, code) in [
        (
            "How many? Take 1 off A onto B/Take 2 off A onto C/Take 1 off B onto C",
            "--format 'Take {disk} off {from} onto {to}' --names A,B,C --loose",
            0,
        ),
        ("0->1/0->2/1->2", "--format '{from}->{to}' --names 0,1,2 --loose", 0),
        ("S-H/S-D/H-D", "--format '{from}-{to}' --names S,H,D --loose", 0),
        ("a c/a b/c b", "--names a,b,c --loose", 1),
        ("PegX PegZ/PegX PegY/PegZ PegY", "--names PegX,PegY,PegZ --loose", 1),
        ("B <- A/C <- A/C <- B", "--format '{from} <- {to}' --names A,B,C --loose", 1),
        (
            "1번을 1에서 2로/2번을 1에서 3로/1번을 2에서 3로",
            "--format '{disk}번을 {from}에서 {to}로' --loose",
            0,
        ),
        ("#1 A B/#2 A C/#3 B C", "--names A,B,C --loose", 0),
        ("1. Go A B/2. Go A C/3. Go B C", "--format 'Go {from} {to}' --names A,B,C --loose", 0),
        ("0: A>B/1: A>C/0: B>C", "--format '{from}>{to}' --names A,B,C --loose", 0),
        ("3/1 1 2/2 1 3/1 2 3", "--disks", 0),
        ("[[1, 2], [1, 3], [2, 3]]", "--format '[{from}, {to}]' --loose", 0),
        (
            "top A to B/disk 2 A to C/top B to C",
            "--format '{from} to {to}' --names A,B,C --loose",
            0,
        ),
        ("1 2/1 3/2 3", "--count none", 0),
        ("1 2/1 3/2 3/3", "--count last", 0),
        ("1 2/1 3/2 3/Total: 3", "--loose --count last", 0),
        ("1 2/1 3/2 3/Total: 4", "--loose --count last", 1),
        ("1 2/1 3/2 3/Total moves: 999", "--loose --count last", 1),
        ("1 2/1 3/2 3/room 2041", "--loose", 0),
        ("1 2/1 3/2 3/3 moves for 2 disks", "--loose", 0),
        ("Disks? 4/1 2/1 3/2 3", "--loose --count first", 1),
        ("3", "--count only", 0),
        ("Case 1: 3", "--loose --count only", 0),
    ] {
        let output = output.replace('/', "\n") + "\n";
        let verdict = check(2, &output).exits(1);
        let command = format!("check 2 {flags}");
        assert_eq!(line_to_try(&verdict), Some(&*command), "{output}{verdict}");
        hanoi(&command, output).exits(code);
    }
}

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
fn the_puzzle_is_kept_and_renamed() {
    for (puzzle, spelling, flags) in [
        ("3 --from 2 --to 1", "--names A,B,C --from B --to A", "3 --from B --to A --names A,B,C"),
        (
            "3 --from 112 --to 221",
            "--names p,h,d --from pph --to hhp",
            "3 --from pph --to hhp --names p,h,d --loose --count first",
        ),
        (
            "5 --pegs 4",
            "--pegs 4 --names s,x,h,d",
            "5 --pegs 4 --names s,x,h,d --loose --count first",
        ),
        (
            "3 --rule cyclic",
            "--rule cyclic --names s,h,d",
            "3 --rule cyclic --names s,h,d --loose --count first",
        ),
    ] {
        let listing = output(&format!("moves {} {spelling} --count first", &puzzle[..1]));
        let verdict = hanoi(&format!("check {puzzle}"), listing).exits(1);
        assert_eq!(line_to_try(&verdict), Some(&*format!("check {flags}")), "{verdict}");
    }
}

#[test]
fn a_long_output_is_guessed_from_both_its_ends() {
    for between in ["\r\n", ", then "] {
        let text = spell(&moves(16), "Move {disk} from {from} to {to}", "S,H,D", between);
        for text in encodings(&format!("N? {text}\nTotal: 65535\n")) {
            let verdict = check(16, &text).exits(1);
            let command = line_to_try(&verdict).unwrap();
            assert!(command.ends_with("to {to}' --names S,H,D --loose --count last"), "{command}");
            hanoi(command, text).exits(0);
        }
    }
}

#[cfg(unix)]
mod pasted_into_a_shell {
    use std::fs;

    use super::*;

    /// The verdict on a script, and what its line to try then gives.
    fn paste(name: &str, flags: &str, script: &str) -> (String, Run) {
        let folder = scratch(name);
        let _ = fs::remove_file(folder.join("run"));
        fs::write(folder.join("my program"), script).unwrap();
        let verdict = shell(&folder, &format!("hanoi test {flags} -- sh 'my program'")).exits(1);
        assert!(!verdict.replace('\n', "").contains(char::is_control), "{verdict:?}");
        let line = verdict.lines().last().unwrap().strip_prefix("try: ").expect(&verdict);
        let pasted = shell(&folder, line);
        assert!(!folder.join("run").exists());
        (verdict, pasted)
    }

    #[test]
    fn it_keeps_the_other_flags() {
        let flags = r"0..5 --input '1\n{n}' --time-limit 600 --memory-limit 999.5";
        let script = "read t; read n; hanoi moves $n --names A,B,C --format 'Move {from} to {to}'";
        let (verdict, pasted) = paste("flags", flags, script);
        let spelling = "--format 'Move {from} to {to}' --names A,B,C --loose";
        assert!(verdict.contains(": wrong answer\n"), "{verdict}");
        assert!(
            verdict.ends_with(&format!("try: hanoi test {flags} {spelling} -- sh 'my program'\n"))
        );
        assert!(pasted.passes().starts_with("right for N = 0 to 5"));
    }

    #[test]
    fn the_programs_text_stays_text() {
        for line in
            [r#"-$(touch run) `touch run` it'\''s "\1" to \2!"#, "\x1b[1m\\1\t*~\\2\u{202e}\x07"]
        {
            let script = format!("read n; hanoi moves $n | sed 's/\\(.\\) \\(.\\)/{line}/'");
            let (verdict, pasted) = paste("text", "5", &script);
            assert!(!verdict.contains('\u{202e}'));
            pasted.passes();
        }
    }

    #[test]
    fn a_program_that_ignores_n_is_checked_at_its_own_size() {
        for disks in [1, 3, 4, 7] {
            let names = if disks == 1 { "--count first" } else { "--names A,B,C" };
            let (verdict, pasted) =
                paste("fixed", "9", &format!("read n && hanoi moves {disks} {names}"));
            assert!(verdict.contains(&format!("does not read N: it always solves N = {disks}\n")));
            assert!(pasted.passes().starts_with(&format!("right for N = {disks} to {disks};")));
        }
    }

    #[test]
    fn a_program_that_always_solves_the_first_size_is_checked_at_that_size_alone() {
        let (verdict, pasted) = paste("fixed-first", "3..9", "hanoi moves 3 --names A,B,C");
        assert!(verdict.contains("does not read N"), "{verdict}");
        assert!(pasted.passes().starts_with("right for N = 3 to 3;"));
    }

    #[test]
    fn one_disk_shows_the_target_among_names_with_no_order() {
        let script = "read n; hanoi moves $n --names S,H,D --to $([ $n = 1 ] && echo D || echo H)";
        let (verdict, pasted) = paste("roles", "9", script);
        assert!(verdict.contains("--names S,H,D"), "{verdict}");
        assert!(pasted.exits(1).starts_with("N = 2: wrong answer"));
    }

    #[test]
    fn a_command_that_cannot_be_printed_gets_only_the_flags() {
        let verdict =
            shell(&scratch("lines"), "hanoi test 3 -- sh -c 'read n\nhanoi moves $n'").exits(1);
        assert!(verdict.ends_with("\nflags that read it: --count none\n"), "{verdict}");
    }

    #[test]
    fn files_are_kept() {
        let script = "echo 3 >in; hanoi moves 3 >'my out'; hanoi check --files in 'my out'";
        let verdict = shell(&scratch("files"), script).exits(1);
        assert_eq!(line_to_try(&verdict), Some("check --files in 'my out' --count none"));
    }
}
