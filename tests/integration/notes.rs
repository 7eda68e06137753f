//! The note on standard error, by which a loose pass says what it did not check.

use crate::helpers::*;

/// The note for two disks. In `output`, a slash is a line end.
#[track_caller]
fn note(flags: &str, output: &str) -> String {
    let run = feed(&mut binary(&format!("check 2 {flags}")), output.replace('/', "\n"));
    assert_eq!((run.code, &*run.stdout), (Some(0), "right for N = 2\n"), "{run:?}");
    run.stderr
}

/// The lines of the note that quote the output.
#[track_caller]
fn quotes(flags: &str, output: &str) -> Vec<String> {
    let note = note(&format!("--loose {flags}"), output);
    let quotes = note.lines().filter(|line| !line.contains("checked"));
    quotes.map(|line| line.trim_start().to_owned()).collect()
}

#[test]
fn it_says_what_was_checked_and_what_the_count_should_be() {
    let went = "the tower went from peg 1 to peg 3, and only the moves";
    let count = "  the count was not checked: if you print one, it should be 3\n";
    let disks = "  the disks' numbers were not checked\n";
    for (flags, output, wanted) in [
        ("", "1 2/1 3/2 3/", format!("{went} were checked\n{count}{disks}")),
        ("--count first", "3/1 2/1 3/2 3/", format!("{went} and the count were checked\n{disks}")),
        (
            "--count last --disks",
            "1 1 2/2 1 3/1 2 3/3/",
            format!("{went} and the count were checked\n"),
        ),
        ("--count only", "3/", "only the count was checked\n".to_owned()),
    ] {
        let note = note(&format!("--loose {flags}"), output);
        assert_eq!(note, format!("note: for N = 2, {wanted}"));
    }
    let by_name = note("--loose --names source,goal,spare", "source goal/source spare/goal spare");
    assert!(by_name.contains("from peg source to peg spare,"), "{by_name}");
    let scattered = note("--loose --from 12 --to 21", "1 3/2 1/3 2");
    assert!(scattered.contains("the disks went from 12 to 21,"), "{scattered}");
}

#[test]
fn it_quotes_what_was_skipped_before_between_and_after_the_moves() {
    for (flags, output, wanted) in [
        (
            "",
            r#"Hi/What's "N"? 1 2/and/1 3/2 3 ok//None/"#,
            &[
                "skipped on line 1: 'Hi'",
                r#"skipped on line 2: 'What's "N"?'"#,
                "skipped on line 3: 'and'",
                "skipped on line 5: 'ok'",
                "skipped on line 7: 'None'",
            ][..],
        ),
        ("--names a,b,c --format {from}{to}", "ab/ac/ad/bc/", &["skipped on line 3: 'ad'"]),
        (
            "",
            "1 2\r/ \r/1 3 and/then 2 3/",
            &["skipped on line 3: 'and'", "skipped on line 4: 'then'"],
        ),
        (
            "",
            "1 2/x/1 3/y/2 3/",
            &["skipped on line 2: 'x'", "skipped text in 1 more place between moves"],
        ),
        (
            "",
            "1 2/1 3/2 3/a/b/c/d/e/f",
            &[
                "skipped on line 4: 'a'",
                "skipped on line 5: 'b'",
                "skipped 2 more lines",
                "skipped on line 8: 'e'",
                "skipped on line 9: 'f'",
            ],
        ),
        (
            "--count first",
            "Hi/Total 3/Go/1 2/1 3/2 3/3/",
            &[
                "skipped on line 1: 'Hi'",
                "the count was read from line 2: 'Total 3'",
                "skipped on line 3: 'Go'",
                "skipped on line 7: '3'",
            ],
        ),
        (
            "--count last",
            "3/1 2/1 3/2 3/3n/",
            &["skipped on line 1: '3'", "the count was read from line 5: '3n'"],
        ),
        ("--count only", "A C/3/", &["skipped on line 1: 'A C'"]),
    ] {
        assert_eq!(quotes(flags, output), wanted);
    }
}

#[test]
fn text_that_shares_a_line_with_moves_is_quoted_unless_it_only_separates_them() {
    let arrows = "--format {from}->{to} --names A,B,C";
    for (output, wanted) in [
        ("A->B; A->D; A->C; B->C", "line 1: '; A->D;'"),
        ("A->B A->D/A->C/B->C/", "line 1: 'A->D'"),
        ("A->B/A->C/65->67 B->C/", "line 3: '65->67'"),
        ("A->B, 🔴->🟡, A->C, B->C", "line 1: ', 🔴->🟡,'"),
        ("A->B, A->C, 丁, B->C", "line 1: ', 丁,'"),
    ] {
        assert_eq!(quotes(arrows, output), [format!("skipped on {wanted}")]);
    }
    for output in ["[(A->B), (A->C), (B->C)]", "* A->B./* A->C./* B->C.", "A->B、A->C、B->C。"] {
        assert_eq!(quotes(arrows, output), [""; 0]);
    }
}

#[test]
fn a_garbled_move_shows_among_text_that_stands_at_every_move() {
    for between in ["\n", "\n-----\n", " then "] {
        for place in 1..15 {
            let listing = spell(&moves(4), "Step {step}: {from}>{to}", "A,B,C", "/");
            let mut steps: Vec<_> = listing.split('/').collect();
            steps.insert(place, "A>D");
            let mut command = binary("check 4 --loose --names A,B,C --format {from}>{to}");
            let note = feed(&mut command, steps.join(between)).stderr;
            assert_eq!(note.matches("A>D").count(), 1, "{note}");
            assert!(note.lines().count() < 12, "{note}");
        }
    }
}

#[test]
fn spaces_around_a_text_do_not_make_it_the_longest() {
    for padded in ["/      a/", "/a      /", "//a/// /", "      a/", "/a/      b/"] {
        let quotes = quotes("", &format!("1 2{padded}1 3/1 4/2 3/"));
        assert!(quotes.iter().any(|quote| quote.ends_with("'1 4'")), "{quotes:?}");
    }
}

#[test]
fn where_no_move_is_due_each_line_is_quoted_once() {
    for (flags, wanted) in [
        ("--count first", &["skipped on line 1: 'hi'", "skipped on line 3: 'bye'"][..]),
        ("--count last", &["skipped on line 1: 'hi'", "skipped on line 3: 'bye'"]),
        ("", &["skipped on line 1: 'hi'", "skipped on line 2: '0'", "skipped on line 3: 'bye'"]),
    ] {
        assert_eq!(quotes(&format!("--to 1 {flags}"), "hi/0/bye/"), wanted);
    }
}

#[test]
fn its_quotes_are_escaped_and_cut_short() {
    let text = format!("\x1b[2J{}\u{202e}end", "x".repeat(200_000));
    let note = note("--loose", &format!("{text}/1 2/1 3/2 3/{text}"));
    assert_eq!(note.matches(r"'\u{1b}[2Jxxx").count(), 2, "{note}");
    assert_eq!(note.matches(r"xxx\u{202e}end'").count(), 2, "{note}");
    assert!(note.len() < 500, "{note}");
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
    assert!(run.stderr.ends_with("checked\n  skipped on line 8: 'bye 3'\n"), "{run:?}");
    assert!(run.passes().starts_with("right for N = 1 to 3;"));
}
