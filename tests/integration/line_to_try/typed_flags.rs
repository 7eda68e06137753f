//! What the user typed is not undone by the line.

use super::*;

#[test]
fn a_check_that_was_typed_is_never_dropped() {
    let from_zero = "0: A>B/1: A>C/0: B>C";
    assert_line("--disks", from_zero, "--format '{disk}: {from}>{to}' --names A,B,C --loose", 1);
    let flags = "--format '{from}>{to}' --names A,B,C --count last";
    assert_line("--count last", "A>B/A>C/B>C", flags, 1);
    for (typed, output) in [
        ("--disks", "3\nA B\nA C\nB C\n"),
        ("--disks", "3\n"),
        ("--count first", "1 2\n1 3\n2 3\n"),
        ("--count last", "Total: 3\n"),
        ("--count only", "A>B\nA>C\nB>C\n"),
    ] {
        assert_eq!(offered(&format!("2 {typed}"), output), None, "{typed}");
    }
}
