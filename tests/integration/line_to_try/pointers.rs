//! The pointers to `--format`, `--input`, `xargs` and `freopen`, which stand where there is no
//! line.

use super::*;

#[test]
fn format_is_not_pointed_to_where_no_move_is_left_to_read() {
    for (arguments, output) in [
        ("2", "3\n1 2\n1 4\n1 3\n2 3\n"),
        ("2 --count last", "Hello\n1 2\n1 4\n1 3\n2 3\n"),
        ("0", "Hello\n"),
        ("2 --count only", "Hello\n"),
    ] {
        let verdict = hanoi(&format!("check {arguments}"), output).exits(1);
        assert!(!verdict.contains("--format"), "{verdict}");
    }
}

#[test]
#[cfg(unix)]
fn input_is_not_pointed_to_where_another_run_needed_no_more() {
    let loose_verdict = |script: &str| {
        verdict_on_script("3 --time-limit 600 --loose", &format!("read n; {script}"))
    };
    for script in [
        "[ $n = 1 ] || hanoi moves $n",
        "[ $n = 1 ] && exit 1; hanoi moves $n",
        "[ $n = 2 ] && echo NoSuchElementException >&2 && exit 1; hanoi moves $n",
        "echo Impressive; exit 1",
        "hanoi moves $n; echo Compressed; exit 1",
    ] {
        let verdict = loose_verdict(script);
        assert!(!verdict.contains("--input") && !verdict.contains("xargs"), "{verdict}");
        assert!(!verdict.contains("freopen"), "{verdict}");
    }
    let asks_later = "[ $n = 2 ] && echo Sure? && exit 1; hanoi moves $n";
    assert!(loose_verdict(asks_later).contains("see --input"));
}

#[test]
#[cfg(unix)]
fn a_count_with_no_line_end_is_not_an_empty_output() {
    let verdict = feed(&mut binary("test 4..4 --loose --count first -- printf 15"), "").exits(1);
    assert!(!verdict.contains("--input"), "{verdict}");
}

#[test]
#[cfg(unix)]
fn xargs_is_not_offered_twice() {
    for (command, is_offered) in [("true", true), ("xargs true", false)] {
        let verdict = feed(&mut binary(&format!("test 3 -- {command}")), "").exits(1);
        assert!(verdict.contains("see --input") && verdict.contains("freopen"), "{verdict}");
        assert_eq!(verdict.contains("put xargs before it"), is_offered, "{verdict}");
    }
}

#[test]
#[cfg(unix)]
fn input_is_not_pointed_to_for_a_program_that_was_never_started() {
    for (command, code) in [("xargs ./absent", 127), ("sh -c ./absent", 127), ("env /", 126)] {
        let verdict = feed(&mut binary(&format!("test 5 --time-limit 600 -- {command}")), "");
        let verdict = verdict.exits(1);
        assert!(verdict.contains(&format!("exit code {code};")), "{verdict}");
        assert!(!verdict.contains("if it wants"), "{verdict}");
    }
}

#[test]
#[cfg(unix)]
fn an_exit_code_alone_does_not_rule_out_moves_in_another_spelling() {
    let script = "read n; $HANOI moves $n | nl; exit 1";
    let mut command = binary("test 3..3 -- sh -c");
    let verdict = feed(command.arg(script).env("HANOI", HANOI), "").exits(1);
    assert!(verdict.contains("see --format"), "{verdict}");
}

#[test]
#[cfg(unix)]
fn a_program_that_prints_to_its_own_file_passes_with_the_flag_that_is_pointed_to() {
    let folder = scratch("freopen");
    let source = r#"
        #include <stdio.h>
        int main(void) {
        #ifndef ONLINE_JUDGE
            freopen("output.txt", "w", stdout);
        #endif
            puts("1\n1 3");
        }"#;
    std::fs::write(folder.join("a.c"), source).unwrap();
    let compiled_with =
        |flag: &str| shell(&folder, &format!("cc {flag} a.c && hanoi test 1 {PATIENT} -- ./a.out"));
    let verdict = compiled_with("").exits(1);
    assert!(verdict.starts_with("N = 1: wrong answer\n"), "{verdict}");
    let pointer = verdict.lines().find(|line| line.contains("freopen")).unwrap();
    compiled_with(pointer.rsplit(' ').next().unwrap()).exits(0);
}
