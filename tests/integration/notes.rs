//! The note on standard error, by which a loose pass says what it did not judge.

use crate::helpers::*;

/// The note for two disks. In `output`, a slash is a line end.
#[track_caller]
fn note(flags: &str, output: &str) -> String {
    let run = feed(&mut binary(&format!("check 2 {flags}")), output.replace('/', "\n"));
    assert_eq!((run.code, &*run.stdout), (Some(0), "right for N = 2\n"), "{run:?}");
    run.stderr
}

#[test]
fn it_says_where_the_tower_went_and_what_was_not_judged() {
    let went = "the tower went from peg 1 to peg 3; not judged:";
    for (flags, output, wanted) in [
        ("", "1 2/1 3/2 3/", format!("{went} the count, the disks' numbers, any other text")),
        ("--count first", "3/1 2/1 3/2 3/", format!("{went} the disks' numbers, any other text")),
        ("--count last --disks", "1 1 2/2 1 3/1 2 3/3/", format!("{went} any other text")),
        ("--count only", "3/", "not judged: the moves, any other text".to_owned()),
    ] {
        let note = note(&format!("--loose {flags}"), output);
        assert_eq!(note, format!("note: for N = 2, {wanted}\n"));
    }
    let by_name = note("--loose --names source,goal,spare", "source goal/source spare/goal spare");
    assert!(by_name.contains("from peg source to peg spare;"), "{by_name}");
    let scattered = note("--loose --from 12 --to 21", "1 3/2 1/3 2");
    assert!(scattered.contains("the disks went from 12 to 21;"), "{scattered}");
}

#[test]
fn it_quotes_the_text_before_the_first_move_and_after_the_last() {
    for (flags, output, wanted) in [
        (
            "",
            "Hi/N? 1 2/and/1 3/2 3/None/",
            &[r"before the first move: 'Hi\nN?'", "after the last move: 'None'"][..],
        ),
        ("", "1 2/1 3/2 3/Answer: 0/", &["after the last move: 'Answer: 0'"]),
        (
            "--count first",
            "Total 3/1 2/1 3/2 3/3/",
            &["before the first move, but for the count: 'Total 3'", "after the last move: '3'"],
        ),
        (
            "--count last",
            "3/1 2/1 3/2 3/3n/",
            &["before the first move: '3'", "after the last move, but for the count: '3n'"],
        ),
        ("--count only", "A C/Total 3/", &[r"in the output, but for the count: 'A C\nTotal 3'"]),
    ] {
        let note = note(&format!("--loose {flags}"), output);
        let quotes: Vec<_> = note.lines().skip(1).map(|line| &line["  ignored ".len()..]).collect();
        assert_eq!(quotes, wanted);
    }
}

#[test]
fn its_quotes_are_escaped_and_cut_short() {
    let text = format!("\x1b[2J{}\u{202e}end", "x".repeat(200_000));
    let note = note("--loose", &format!("{text}/1 2/1 3/2 3/{text}"));
    assert_eq!(note.matches(r"'\u{1b}[2Jxxx").count(), 2, "{note}");
    assert_eq!(note.matches(r"xxx\u{202e}end'").count(), 2, "{note}");
    assert!(note.len() < 400, "{note}");
}

#[test]
fn a_strict_pass_and_a_failure_have_none() {
    assert_eq!(note("--count none", "1 2/1 3/2 3/"), "");
    feed(&mut binary("check 2 --loose"), "1 3\n").exits(1);
}

#[test]
fn a_note_that_cannot_be_written_leaves_the_pass() {
    feed(binary("check 1 --loose").stderr(closed_pipe()), "1 3\n").exits(0);
}

#[test]
#[cfg(unix)]
fn test_gives_one_for_its_last_size() {
    let script = "hanoi test 3 --loose -- sh -c 'read n; hanoi moves $n; echo bye $n'";
    let run = shell(&scratch("notes"), script);
    assert!(run.stderr.starts_with("note: for N = 3, the tower went"), "{run:?}");
    assert!(run.stderr.ends_with("text\n  ignored after the last move: 'bye 3'\n"), "{run:?}");
    assert!(run.passes().starts_with("right for N = 1 to 3;"));
}
