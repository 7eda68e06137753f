//! What the line keeps of the command, how it is quoted, and the words before it.

use super::*;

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
#[cfg(unix)]
fn it_keeps_the_other_flags() {
    let flags = r"0..5 --input '1\n{n}' --time-limit 600 --memory-limit 999.5";
    let script = "read t; read n; hanoi moves $n --names A,B,C --format 'Move {from} to {to}'";
    let (verdict, pasted) = paste("flags", flags, script);
    let spelling = "--format 'Move {from} to {to}' --names A,B,C --loose";
    assert!(verdict.contains(": wrong answer\n"), "{verdict}");
    assert!(verdict.ends_with(&format!("try: hanoi test {flags} {spelling} -- sh 'my program'\n")));
    assert!(pasted.passes().starts_with("right for N = 0 to 5"));
}

#[test]
#[cfg(unix)]
fn files_are_kept() {
    let script = "echo 3 >in; hanoi moves 3 >'my out'; hanoi check --files in 'my out'";
    let verdict = shell(&scratch("files"), script).exits(1);
    assert_eq!(line_to_try(&verdict), Some("check --files in 'my out' --count none"));
}

#[test]
#[cfg(unix)]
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
#[cfg(unix)]
fn a_command_that_cannot_be_printed_gets_only_the_flags() {
    let verdict =
        shell(&scratch("lines"), "hanoi test 3 -- sh -c 'read n\nhanoi moves $n'").exits(1);
    assert!(verdict.ends_with("\nflags that read it: --count none\n"), "{verdict}");
}

#[test]
fn the_words_before_the_line_say_what_it_does() {
    let verdict = check(1, "A C\n").exits(1);
    let words = verdict.lines().nth_back(1).unwrap();
    for part in ["as it is spelled", "does not mend the program", "the same output again"] {
        assert!(words.contains(part), "{verdict}");
    }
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
