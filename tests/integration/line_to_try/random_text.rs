//! Seeded text that is no answer, on which the guess must not break.

use crate::helpers::*;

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
    for _ in 0..500 {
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
    assert!(lines_offered > 10, "the guess was hardly reached: {lines_offered}");
}
