//! What an extra run that breaks does to the line.

use super::*;

#[test]
fn an_extra_run_that_breaks_is_told_and_does_not_cost_the_line() {
    for (trouble, told) in [
        (
            "echo 1 2 3; echo RecursionError >&2; exit 1",
            "crashes: exit code 1\nstandard error ends:\n  RecursionError\n",
        ),
        ("ulimit -c 0; kill -SEGV $$", "crashes: signal: 11 (SIGSEGV)"),
        ("echo Go from A to B; sleep 600", "had not ended after "),
        ("echo Go from A to B; exec sleep 600 >&-", "had not ended after "),
        ("yes", "printed too much"),
        (
            "echo Go from A to B; echo n is 4 >&2; exit 4",
            "ends with exit code 4, and a judge wants 0",
        ),
    ] {
        let script = format!("read n; [ $n = 4 ] && {{ {trouble}; }}; echo Go from A to C");
        let verdict = verdict_on_script("9 --time-limit 600", &script);
        assert!(verdict.contains(&format!("\nwith 4 disks it {told}")), "{verdict}");
        assert!(line_to_try(&verdict).unwrap().contains("'Go from {from} to {to}'"), "{verdict}");
    }
    let verdict = verdict_on_script("9", "echo Hello; exit 1");
    assert!(verdict.contains("exit code 1") && !verdict.contains("does not read N"), "{verdict}");
}

#[test]
fn a_count_alone_keeps_its_line_when_the_extra_run_dies() {
    let verdict = verdict_on_script("9", "read n; [ $n = 4 ] && exit 1; echo Total moves: 1");
    assert!(line_to_try(&verdict).unwrap().contains("--count only"), "{verdict}");
}

#[test]
fn a_question_on_which_the_program_dies_is_no_move() {
    for question in ["Start peg (A, B or C):", "$n disks. Start peg (A or B):", "Peg (1-3)?"] {
        let verdict =
            verdict_on_script("9", &format!(r#"read n; printf "{question}"; read peg || exit 1"#));
        assert_eq!(line_to_try(&verdict), None, "{verdict}");
    }
}

#[test]
fn a_position_before_a_crash_is_no_move() {
    for position in ["{'A': [$disks], 'B': [], 'C': []}", "N? A=$disks B= C="] {
        let script = format!(r#"read n; disks=$(seq -s, $n); echo "{position}"; exit 1"#);
        let verdict = feed(binary("test 3 -- sh -c").arg(script), "").exits(1);
        assert!(verdict.contains("with 4 disks it ends with exit code 1"), "{verdict}");
        assert!(!verdict.contains("try:") && !verdict.contains("--format"), "{verdict}");
    }
}
