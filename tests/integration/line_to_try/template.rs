//! The `--format` that the line gets, for right moves and for wrong ones.

use super::*;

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

#[test]
fn a_list_is_another_spelling_even_of_plain_moves() {
    let verdict = verdict("2", "3/1 2, 1 3, 2 3");
    assert!(causes_in(&verdict)[0].contains("spelled in another way"), "{verdict}");
}

#[test]
fn a_closing_sentence_with_two_pegs_is_not_one_more_move() {
    let output = spell(&moves(2), "Go from {from} to {to}", "A,B,C", "/") + "/All went from A to C";
    assert_flags("2", &output, "--format 'Go from {from} to {to}' --names A,B,C --loose");
}

#[test]
fn of_three_pegs_on_a_line_the_two_most_like_ours_are_the_move() {
    let mut spoiled = moves(3);
    spoiled.swap(1, 2);
    let output = spell(&spoiled, "with {spare} free, {from} > {to}", "A,B,C", "/");
    assert_flags("3", &output, "--format 'free, {from} > {to}' --names A,B,C --loose");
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
fn half_the_moves_are_enough_however_far_apart_they_stand() {
    let between = "/ | | |".repeat(5) + "/";
    let one_disk_fewer = spell(&moves(3), "{from} -> {to}", "A,B,C", &between);
    assert_flags("4", &one_disk_fewer, "--format '{from} -> {to}' --names A,B,C --loose");
}

#[test]
fn the_moves_of_one_disk_more_are_no_worse_than_too_few() {
    let output =
        spell(&moves(2), "Move {step}: disk {disk} from {from} to {to}", "PegA,PegB,PegC", "/");
    let flags = "--format 'disk {disk} from {from} to {to}' --names PegA,PegB,PegC --loose";
    assert_flags("1", &format!("1/{output}"), &format!("{flags} --count first"));
}
