//! Which number in a move becomes `{disk}`.

use super::*;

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
