//! The line for a right tower on another peg reads its moves, and leaves `--to` to the user.

use crate::helpers::*;

const SENTENCE: &str = "Move disk {disk} from {from} to {to}";

#[test]
fn it_is_told_before_the_paste_and_after_it_and_the_flag_then_reads_the_moves() {
    for line in
        [SENTENCE, "{from} {to}", "{from} to {to} using {spare}", "{step}: {to} from {from}"]
    {
        for frame in [
            "MOVES\n",
            "Disks? MOVES\nNo. of moves:COUNT\nTime taken:0.000004s\n",
            "MOVES\nTotal moves: 999\n",
            "0\nMOVES\nNone\n",
        ] {
            for disks in 2..=5 {
                let listing = spell(&moves_to(disks, 2), line, "A,B,C", "\n");
                let count = ((1 << disks) - 1).to_string();
                let output = frame.replace("MOVES", &listing).replace("COUNT", &count);
                let verdict = check(disks, &output).exits(1);
                assert_eq!(times_told(&verdict, "--to B with the flags below"), 1, "{verdict}");

                let command = line_to_try(&verdict).unwrap();
                assert!(!command.contains("--to"), "{verdict}");
                let pasted = hanoi(command, &output).exits(1);
                assert_eq!(times_told(&pasted, "--to B)"), 1, "{pasted}");

                let moves_alone = command.split(" --count").next().unwrap();
                hanoi(&format!("{moves_alone} --to B"), &output).exits(0);
            }
        }
    }
}

#[test]
fn two_words_that_would_take_one_disk_to_the_spare_make_no_template() {
    assert_eq!(line_to_try(&check(1, "1 via 2 to 3\n").exits(1)), None);
}
