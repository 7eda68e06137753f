//! `--format`, `--names`, `--count` and `--loose`, in writing and in reading.

use std::io::{self, Read};

use crate::helpers::*;

#[test]
fn judges_spellings_are_written_and_read() {
    for (flags, expected) in [
        ("--format '{disk} : {from} -> {to}' --count none", "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3\n"),
        ("--format {from}-->{to} --names a,b,c --to b --count none", "a-->c\na-->b\nc-->b\n"),
        (
            "--format '{from}에서 {to}로' --names 왼쪽,가운데,오른쪽 --count last",
            "왼쪽에서 가운데로\n왼쪽에서 오른쪽로\n가운데에서 오른쪽로\n3\n",
        ),
        ("--disks --count first", "3\n1 1 2\n2 1 3\n1 2 3\n"),
        ("--count only", "3\n"),
        ("--format '{{to},{from}} ' --count none", "{2,1} \n{3,1} \n{3,2} \n"),
        ("--format -{from}{to} --names '-, =, +' --count none", "--=\n--+\n-=+\n"),
    ] {
        assert_eq!(output(&format!("moves 2 {flags}")), expected);
        for text in [expected.to_owned(), expected.replace(' ', " \t ").replace('\n', "\r\n")] {
            for saved in encodings(&text) {
                hanoi(&format!("check 2 {flags}"), saved).exits(0);
            }
        }
    }
}

#[test]
fn what_moves_writes_check_accepts() {
    let texts = ["", " ", "  ", "\t", "->", " to ", "disk ", "번 ", ", ", "(", ".", "{", "7", "p"];
    let namings =
        ["1,2,3", "A,B,C", "p,pp,ppp", "0,1,2", "10,1,100", "left peg,mid,왼쪽", "t,to,o"];
    let mut random = Random(8);
    for round in 0..1500 {
        let mut fields = vec!["{from}", "{to}", "{disk}"][..2 + random.below(2)].to_vec();
        // Every other round has nothing that could be read in two ways, so it may be reformatted.
        let is_clear = round % 2 == 0;
        let mut template = String::new();
        while !fields.is_empty() {
            template += if is_clear {
                [" ", "->", ", ", "번 "][random.below(4)]
            } else {
                texts[random.below(texts.len())]
            };
            template += fields.swap_remove(random.below(fields.len()));
        }
        template += texts[random.below(if is_clear { 6 } else { texts.len() })];
        let (disks, naming) = (random.below(12), namings[random.below(namings.len())]);
        let names: Vec<_> = naming.split(',').collect();
        let [from, to] =
            [(); 2].map(|()| Vec::from_iter((0..disks).map(|_| names[random.below(3)])).join(","));
        let flags =
            format!("{disks} --from '{from}' --to '{to}' --names '{naming}' --format '{template}'");
        let count = ["first", "last", "none", "only"][random.below(4)];
        let mut written = output(&format!("moves {flags} --count {count}"));
        if is_clear {
            written = written.replace('\n', " \r\n");
        }
        let accepts = |layout: &str| {
            let run = hanoi(&format!("check {flags} {layout}"), &written);
            assert_eq!(run.code, Some(0), "{flags} {layout}: {run:?}");
        };
        accepts(&format!("--count {count}"));
        if count != "only" && (is_clear || count == "none") {
            accepts("--loose");
        }
    }
}

#[test]
fn the_count_is_the_whole_routes_and_moves_are_wanted_for_any_n() {
    assert_eq!(output("moves 3 --skip 5 --limit 1 --count first"), "7\n2 3\n");
    assert_eq!(output("moves 3 --skip 5 --limit 1 --count last"), "2 3\n7\n");
    assert_eq!(output("moves 64 --count only"), "18446744073709551615\n");
    assert_wrong(hanoi("check 21 --count first", "2097151\n"), 2, "missing", Some("not flushed"));
    hanoi("check 21 --count first", output("moves 21 --count first")).exits(0);
    assert_wrong(hanoi("check 100 --loose", "1 2\n1 2\n"), 2, "larger disk", None);
    assert_wrong(hanoi("check 2 --count last", "1 2\n3\n"), 2, "move 2 is missing", None);
}

#[test]
fn a_wrong_disk_is_told_which_is_on_top() {
    for disk in ["0", "1", "3", "22", "99999999999999999999999"] {
        let run = hanoi("check 2 --disks --names A,B,C", format!("3\n1 A B\n{disk} A C\n1 B C\n"));
        assert_wrong(run, 3, "move 2 is of the wrong disk: disk 2 is on top of peg A", None);
    }
}

#[test]
fn loose_reading_takes_every_match_and_nothing_else() {
    for (flags, text) in [
        (
            "--format '{disk} off {from} onto {to}' --names S,H,D",
            "Disks? Take 1 off S onto H.\nTake 2 off S onto D.\nTake 1 off H onto D.\nDone\n",
        ),
        ("--format '[{from}, {to}]'", "[[1, 2], [1, 3], [2, 3]]"),
        ("--format {from}>{to} --names A,B,C", "A>BA>CB>C"),
        ("", "3\n== 11 2 ==\n1 2\n1 33, then 1 3\n1\n3\n2\t3!"),
        ("--names p,pp,ppp", "p pp, p ppp, pp ppp"),
    ] {
        hanoi(&format!("check 2 --loose {flags}"), text).exits(0);
    }
    assert_wrong(hanoi("check 2 --loose", "go\n\n1 2 and 2 1\n"), 3, "move 2 is legal", None);
    assert_wrong(hanoi("check 1 --loose", "1 3\nand 3 2\n"), 2, "goes on", None);
    assert_wrong(hanoi("check 1 --loose --disks", "11 1 3\n"), 1, "wrong disk", None);
}

#[test]
fn a_loose_line_may_be_of_any_length() {
    let flags = "18 --format '[{from}, {to}]'";
    let one_line = output(&format!("moves {flags}")).replace('\n', ", ");
    assert!(one_line.len() > 2_000_000);
    hanoi(&format!("check {flags} --loose"), one_line).exits(0);
}

#[test]
fn loose_reading_ends_on_endless_text() {
    for (start, reason) in
        [("", "no move is found"), ("1 2\n", "move 2"), ("1 2 1 3 2 3 ", "goes on")]
    {
        let verdict =
            hanoi_on("check 2 --loose", start.as_bytes().chain(io::repeat(b'x'))).exits(1);
        assert!(verdict.lines().next().unwrap().contains(reason), "{verdict}");
    }
}

#[test]
fn loose_reading_that_finds_no_move_says_how_far_it_read() {
    let log = "a line of the log\n";
    let moves_come_late = log.repeat(60_000) + "1 2\n1 3\n2 3\n";
    assert_wrong(hanoi("check 2 --loose", moves_come_late), 1, "in the first 1 MiB", None);
    assert_wrong(hanoi("check 2 --loose", log.repeat(58_000)), 1, "in the output", None);
}

#[test]
fn a_move_too_many_before_a_closing_count_is_told_as_in_strict_reading() {
    for (output, expected) in
        [("1 2\n1 3\n2 3\n1 3\n3\n", "'3'"), ("1 2\n1 3\n2 3\n3\n1 3\n", "the end of the output")]
    {
        let strict = bare_verdict("check 2 --count last", output);
        assert!(strict.ends_with(&format!("expected: {expected}\n")), "{strict}");
        let loose = bare_verdict("check 2 --count last --loose", output);
        assert!(loose.starts_with(&strict), "{loose}");
    }
}

#[test]
fn loose_reading_that_finds_no_move_quotes_a_line() {
    let run = hanoi("check 1 --loose", "\nWelcome\nMove from A to C\n");
    assert!(run.stdout.contains("found:    'Move from A to C'\n"));
    assert_wrong(run, 3, "no move is found", Some("spelled in another way"));
    assert!(!hanoi("check 2 --loose", "3\nBye\n").exits(1).contains("this is the count"));
    let run = hanoi("check 1 --loose", "\nWelcome\nBye\n");
    assert!(run.stdout.contains("found:    'Welcome'\n"));
    assert_wrong(run, 2, "no move is found", None);
}

#[test]
fn positions_are_typed_and_printed_with_names() {
    for (arguments, expected) in [
        ("count 3 --from 1,1,2 --to '2 2 1'", "5\n"),
        ("count 3 --names A,B,C --from 'A, A, B' --to BBA", "5\n"),
        ("count 2 --names left,mid,right --from leftmid --to mid", "1\n"),
        ("state 3 --after 4 --names 가,나,다", "나나다\n"),
        ("state 3 --after 4 --names p,pp,q", "pp,pp,q\n"),
        ("state 2 --after 0 --names p,pp,q --from pp", "pp,pp\n"),
    ] {
        assert_eq!(output(arguments), expected, "{arguments}");
    }
}

#[test]
fn pictures_make_room_for_names() {
    let expected = "\
Move 1 of 1: disk 1 from peg 왼쪽 to peg right
  |      |      |
  |      |     [1]
--+------+------+--
왼쪽     m    right
";
    assert!(output("draw 1 --names 왼쪽,m,right").ends_with(expected));
    assert!(hanoi("check 1 --names A,B,C", "1\nB C\n").exits(1).ends_with(" A    B    C\n"));
}

#[test]
fn a_bad_spelling_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("moves 2 --format {from}", "{to} is missing"),
        ("check 2 --format {to}", "{from} is missing"),
        ("moves 2 --format=", "{from} is missing"),
        ("moves 2 --format {from}{to}{peg}", "unknown field '{peg}'"),
        ("moves 2 --format {from}{to}{disk:2}", "unknown field '{disk:2}'"),
        ("moves 2 --format {from}{to}{to}", "{to} stands more than once"),
        ("moves 2 --format {from}\n{to}", "one line"),
        (&format!("moves 2 --format {{from}}{{to}}{}", "x".repeat(247)), "at most 256 bytes"),
        ("moves 2 --format {from}{to} --disks", "cannot be used with"),
        ("moves 2 --names A,B", "--names: expected 3 names with commas between, found 2"),
        ("count 2 --names A,B,C,D", "found 4"),
        ("draw 2 --names A,,C", "name 2 is empty"),
        ("state 2 --after 0 --names A,B,A", "name 3 is repeated: 'A'"),
        ("moves 2 --names A,B,\x1b[2J", "control character"),
        (&format!("moves 2 --names A,B,{}", "x".repeat(65)), "longer than 64 bytes"),
        (&format!("draw 2 --names A,B,{}", "x".repeat(26)), "the pegs alone do not fit"),
        ("moves 2 --names A,B,C --to 3", "--to: expected peg A, B or C, found '3'"),
        ("moves 2 --names p,pp,q --to ppp", "with commas between pegs"),
        ("moves 2 --count twice", "first, last, none, only"),
        ("moves 2 --loose", "'--loose'"),
    ] {
        hanoi(arguments, "").is_trouble(cause);
    }
    output(&format!(
        "moves 2 --names A,B,{} --format {{from}}{{to}}{}",
        "x".repeat(64),
        "x".repeat(246)
    ));
}

#[test]
fn a_line_that_does_not_fit_is_shown_the_template() {
    let reason = "it does not fit '{disk} {from} {to}', with pegs 1, 2 or 3";
    assert!(hanoi("check 2 --disks", "3\n1 2\n").exits(1).contains(reason));
}

#[test]
fn fields_that_touch_get_the_true_verdict() {
    for flags in [
        "--format {disk}{from}{to}",
        "--format {from}{to} --names p,pp,q",
        "--format {from}{disk}{to} --names 1,10,0",
        "--format {from}o{to} --names t,to,o",
        "--format '{from} {to}' --names 'a,a b,b'",
    ] {
        let right = output(&format!("moves 4 {flags} --count first"));
        hanoi(&format!("check 4 {flags}"), right.replace('\n', "\r\n")).exits(0);
        let lines: Vec<_> = right.split_inclusive('\n').collect();
        for (place, other) in (1..16).flat_map(|place| lines.iter().map(move |line| (place, line)))
        {
            let mut changed = lines.clone();
            changed[place] = other;
            let verdict = bare_verdict(&format!("check 4 {flags}"), changed.concat());
            let wrong = format!("wrong at line {}:", place + 1);
            assert!(
                verdict.starts_with(if changed == lines { "right" } else { &wrong }),
                "{verdict}"
            );
        }
    }
    for layout in ["--count none", "--loose"] {
        hanoi(&format!("check 1 {layout} --format {{disk}}{{from}}{{to}}"), "113\r\n").exits(0);
        hanoi(&format!("check 1 {layout} --format {{from}}{{to}} --pegs 12"), "112\r\n").exits(0);
    }
}

#[test]
fn fields_that_touch_get_no_verdict_that_another_reading_could_change() {
    let loose = "check 1 --loose --format {disk}{from}{to}";
    hanoi(loose, "113\n113\n").is_trouble("more than one way");
    hanoi(loose, "Disks? 113\n").is_trouble("more than one way");
    let twelve = "check 3 --pegs 12 --to 2 --count none --format {from}{to}";
    hanoi(twelve, "13\n111\n12\n113\n32\n").is_trouble("more than one way");
    assert_wrong(hanoi(twelve, "13\n"), 2, "missing", Some("not flushed"));
}

#[test]
fn a_loose_count_is_the_last_whole_number_in_its_place() {
    let moves = "a>b, a>c, b>c";
    let judge = |place: &str, text: &str| {
        let flags = format!("--names a,b,c --format {{from}}>{{to}} --loose --count {place}");
        hanoi(&format!("check 2 {flags}"), text.replace("MOVES", moves))
    };
    for (place, text) in [
        ("first", "Disks (1-20)? 2 disks take 3.\nMOVES\nroom 2041"),
        ("first", "3\nStep 1: MOVES"),
        ("first", "2 disks\n3: MOVES"),
        ("last", "999 MOVES\nMoves for 2 disks--3, in 0.25 s or 1e-3 h\n"),
        ("only", "Case 1: 3\n"),
        ("only", "3번 MOVES"),
        ("none", "8 MOVES 9"),
    ] {
        judge(place, text).exits(0);
    }
    for (place, text, line, reason, found) in [
        ("last", "3\nMOVES\nTotal moves: 999\n", 3, "the count is wrong", "'999'"),
        ("last", "MOVES\n3 moves, 2 disks", 2, "the count is wrong", "'2'"),
        ("last", "3\nMOVES\n", 3, "the count is missing", "the end"),
        ("last", "MOVES\n3\nc>a\n3", 3, "goes on", "'c>a'"),
        ("first", "\nMOVES 3", 2, "this is not the count", "'a>b'"),
        ("first", "4\nStep 1: MOVES", 1, "the count is wrong", "'4'"),
        ("first", "3\nTotal 4: MOVES", 2, "the count is wrong", "'4'"),
        ("first", "13 MOVES", 1, "the count is wrong", "'13'"),
        ("only", "Total: -3", 1, "the count is wrong", "'-3'"),
        ("only", "Total: 0.3", 1, "the count is wrong", "'0.3'"),
        ("only", &format!("{}3", " ".repeat(1 << 21)), 1, "count", "over 1 MiB"),
    ] {
        let verdict = judge(place, text).exits(1);
        let lines: Vec<_> = verdict.lines().collect();
        assert!(lines[0].starts_with(&format!("wrong at line {line}: ")), "{verdict}");
        assert!(lines[0].contains(reason) && lines[1].contains(found), "{verdict}");
    }
}

#[test]
fn a_loose_count_that_looks_like_a_move_is_the_count() {
    // The counts are 31 and 13, and with --to 2 the first move on four pegs is 13 too.
    for puzzle in ["5", "5 --pegs 4", "5 --pegs 4 --to 2"] {
        for place in ["first", "last"] {
            let flags = format!("{puzzle} --format {{from}}{{to}}");
            let judge = |text: &str| hanoi(&format!("check {flags} --count {place} --loose"), text);
            let right = output(&format!("moves {flags} --count {place}"));
            judge(&right).exits(0);
            judge(&format!("Go: {right}Done")).exits(0);
            judge(&output(&format!("moves {flags}"))).exits(1);
            judge(&format!("{right}21\n")).exits(1);
        }
    }
}

#[test]
fn a_line_whose_fields_touch_is_right_if_any_reading_is() {
    let flags = "check 1 --pegs 12 --format {disk}{from}{to}";
    hanoi(flags, "1\n1112\n").exits(0);
    hanoi(flags, "1\n1111\n").is_trouble("more than one way");
}
