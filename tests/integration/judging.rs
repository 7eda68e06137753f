//! `hanoi test`: right and wrong programs, each with the verdict and the cause that it must get.
#![cfg(unix)]

use std::{fs, thread};

use crate::helpers::*;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

const HOG: &str = "$HANOI state 1000000 --after 1 >/dev/null";

fn peak_megabytes(verdict: &str) -> f64 {
    verdict.split(' ').nth_back(1).unwrap().parse().unwrap()
}

#[test]
fn a_pass_is_one_line_with_the_slowest_run_and_the_peak() {
    // A sleep is never short. Which size is named as the slowest is tested in memory.
    let script = format!("[ $n = 2 ] && sleep 0.2 && {HOG}; answer");
    let verdict = judge(&format!("3 {PATIENT}"), &script).exits(0);
    let slowest = verdict.strip_prefix("right for N = 1 to 3; slowest ").unwrap();
    let (seconds, _) = slowest.split_once(" s at N = ").unwrap();
    assert!(seconds.parse::<f64>().unwrap() >= 0.2, "{verdict}");
    assert!(peak_megabytes(&verdict) > 20.0 && verdict.ends_with(" MB\n"), "{verdict}");
}

#[test]
fn each_n_is_given_once_as_the_input_template_says() {
    let log = scratch("judging").join("inputs");
    for (flags, sizes, inputs) in [
        ("3", "1 to 3", "1\n2\n3\n"),
        ("0..1", "0 to 1", "0\n1\n"),
        ("10000..10000", "10000 to 10000", "10000\n"),
        (r"2 --input '{n}\n-{n} 5\n0 0'", "1 to 2", "1\n-1 5\n0 0\n2\n-2 5\n0 0\n"),
        (r"1 --input {n}\n", "1 to 1", "1\n"),
    ] {
        fs::write(&log, "").unwrap();
        let script = "cat >$LOG.last; cat $LOG.last >>$LOG; $HANOI <$LOG.last";
        let mut command = binary(&format!("test {flags} {PATIENT} -- sh -c '{script}'"));
        let verdict = feed(command.env("LOG", &log).env("HANOI", HANOI), "").exits(0);
        assert!(verdict.starts_with(&format!("right for N = {sizes};")), "{verdict}");
        assert_eq!(fs::read_to_string(&log).unwrap(), inputs);
    }
    judge(&format!(r"1 --input {{n}}\n{}", "x".repeat(4091)), "answer").exits(0);
}

#[test]
fn unusual_programs_that_are_right_pass() {
    for (flags, script) in [
        ("2", "cat; answer"),
        ("2", "head -c 10000000 /dev/zero >&2; answer"),
        ("2", "printf %s \"$(answer)\""),
        ("3 --from 2 --to 1 --count last", "$HANOI moves $n --from 2 --to 1 --count last"),
        (
            "22 --pegs 5",
            "$HANOI moves $n --pegs 5 --count $([ $n -gt 20 ] && echo only || echo first)",
        ),
        ("3 --rule cyclic --to 2 --count none", "$HANOI moves $n --rule cyclic --to 2"),
        ("3 --names A,B,C --disks --loose", "printf 'N? '; $HANOI moves $n --names A,B,C --disks"),
    ] {
        let run = judge(&format!("{flags} {PATIENT}"), script);
        assert_eq!(run.code, Some(0), "{run:?}");
        assert_eq!(run.stderr.is_empty(), !flags.contains("--loose"), "{run:?}");
    }
    feed(&mut binary("test 1 --time-limit 1e300 -- printf '1\\n1 3\\n'"), "").exits(0);
}

#[test]
fn a_wrong_answer_has_what_check_says_less_what_other_runs_rule_out() {
    let script = "$HANOI moves $n --to $((2 + n % 2)) --count first";
    let checked = check(2, "3\n1 3\n1 2\n3 2\n").exits(1);
    let (start, end) = (checked.find("the outer call").unwrap(), checked.find("even").unwrap());
    let wanted = format!("N = 2: wrong answer\n{}{}", &checked[..start], &checked[end..]);
    assert_eq!(judge(&format!("9 {PATIENT}"), script).exits(1), wanted);
}

#[test]
fn a_wrong_answer_at_a_small_size_gets_one_more_run() {
    let log = scratch("judging").join("sizes");
    for (sizes, wrong_at, runs) in [
        ("9", 1, "1 4 "),
        ("9", 3, "1 2 3 4 "),
        ("9", 4, "1 2 3 4 "),
        ("4..9", 5, "4 5 "),
        ("6..9", 6, "6 4 "),
        ("30..30", 30, "30 "),
    ] {
        fs::write(&log, "").unwrap();
        let script = format!("printf '%s ' $n >>$LOG; [ $n = {wrong_at} ] && echo x; answer");
        feed(command(&format!("{sizes} {PATIENT}"), &script).env("LOG", &log), "").exits(1);
        assert_eq!(fs::read_to_string(&log).unwrap(), runs);
    }
    // Whatever that run does, the verdict stands.
    for trouble in ["sleep 600", "kill -KILL $$", "yes"] {
        let script = format!("[ $n = 4 ] && {trouble}; echo 2");
        let verdict = assert_verdict("9 --time-limit 0.8", &script, "N = 1: wrong answer", &[]);
        assert!(!verdict.contains("likely cause"), "{verdict}");
    }
}

fn processor_seconds(verdict: &str) -> f64 {
    verdict.split_once("\nprocessor time: ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn the_processor_time_holds_that_of_the_programs_child() {
    // The child keeps a log of its own time, so that this holds however little it gets to run.
    let log = scratch("judging").join("ticks");
    fs::write(&log, "0\n").unwrap();
    let child = "while :; do read -r stat </proc/self/stat; set -- $stat; echo ${14} >>$LOG; done";
    let mut command = command("1 --time-limit 0.5", &format!("({child}) & wait"));
    let verdict = feed(command.env("LOG", &log), "").exits(1);
    let log = fs::read_to_string(log).unwrap();
    let hundredths: f64 = log.lines().last().unwrap().parse().unwrap();
    assert!(processor_seconds(&verdict) >= hundredths / 100.0, "{hundredths}\n{verdict}");
}

#[test]
fn a_program_that_stalls_after_writing_is_not_a_slow_writer() {
    // However late the moves come, the loop after them is either a long silence or too little work.
    let script = "$HANOI moves $n --count first --limit 20000; while :; do :; done";
    let flags = "25..25 --count first --time-limit 0.3";
    let verdict = assert_verdict(flags, script, "N = 25: time limit", &[]);
    assert!(!verdict.contains("likely cause"), "{verdict}");
}

#[test]
fn a_fault_in_the_output_is_a_wrong_answer_whatever_follows() {
    for (script, detail) in [
        ("echo 1; yes 1 3", "goes on after the answer"),
        ("yes 1 3", "before the moves"),
        ("echo $(((2 ^ n) - 1)); exit 1", "XOR"),
        ("echo 5; sleep 600", "the count is wrong"),
        ("printf 'N? '; answer", "a prompt"),
        ("$HANOI moves $((n + 1)) --count first", "base case is one level too deep"),
        ("echo $(((1 << n) - 1)); $HANOI moves $((n - 1))", "one level too shallow"),
        ("true", "prints nothing\nlikely cause: a buffer was not flushed"),
        ("cat /dev/zero", "over 1 MiB"),
    ] {
        assert_verdict(&format!("3 {PATIENT}"), script, "N = 1: wrong answer", &[detail]);
    }
}

#[test]
fn an_output_that_was_cut_off_gets_no_cause_that_needs_its_end() {
    let script = "$HANOI moves $n --to 2 --count first; sleep 600";
    let verdict =
        assert_verdict(&format!("4..4 {PATIENT}"), script, "N = 4: wrong answer", &["legal"]);
    assert!(!verdict.contains("likely cause"), "{verdict}");
}

#[test]
fn a_crash_after_right_output_is_a_runtime_error() {
    for (script, detail) in [
        ("answer; exit 1", "exit code 1; it had printed the whole answer"),
        ("answer; ulimit -c 0; kill -ABRT $$", "SIGABRT"),
        ("answer; ulimit -c 0; kill -SEGV $$", "SIGSEGV"),
        ("exit 3", "exit code 3; it had printed nothing"),
        ("printf '1\\n1 '; kill -KILL $$", "the count and 0 of 1 moves"),
    ] {
        let verdict =
            assert_verdict(&format!("3 {PATIENT}"), script, "N = 1: runtime error", &[detail]);
        assert!(!verdict.contains("flush"), "{verdict}");
    }
    let mid_character = "printf '1\\n1\\354\\227'; exit 1";
    assert_verdict("1 --format {from}에{to}", mid_character, "N = 1: runtime error", &[]);
    assert_verdict(
        "1 --loose --count first",
        "printf '1-20? '; exit 1",
        "N = 1: runtime error",
        &[],
    );
    assert_verdict("1 --loose", "printf 'N? '; exit 1", "N = 1: runtime error", &[]);
}

#[test]
fn a_segmentation_fault_is_told_what_it_usually_is() {
    for (signal, is_told) in [("SEGV", true), ("ABRT", false)] {
        let script = format!("answer; ulimit -c 0; kill -{signal} $$");
        let verdict = assert_verdict("1", &script, "N = 1: runtime error", &[]);
        assert_eq!(verdict.contains("endless recursion, a bad index, or scanf"), is_told);
    }
}

#[test]
fn a_program_that_gives_up_at_once_is_pointed_to_its_input() {
    for (script, is_pointed) in [
        ("read pegs || exit 1", true),
        ("read pegs || exit 0", true),
        ("echo 1; exit 1", false),
        ("[ $n = 2 ] && exit 1; answer", false),
    ] {
        let verdict = judge("3", script).exits(1);
        assert_eq!(verdict.contains("see --input"), is_pointed, "{verdict}");
    }
}

#[test]
fn a_right_answer_with_a_stray_exit_code_is_told_to_return_0() {
    for (script, is_told) in [
        ("answer; exit 4", true),
        ("answer; echo Segmentation fault >&2; exit 139", false),
        ("answer; kill -KILL $$", false),
        ("echo 1; exit 4", false),
    ] {
        let verdict = assert_verdict("3", script, "N = 1: runtime error", &[]);
        assert_eq!(verdict.contains("likely cause: main must return 0"), is_told, "{verdict}");
    }
}

#[test]
fn a_program_that_dies_at_a_question_is_pointed_to_its_input() {
    for (script, is_pointed) in [
        ("answer; printf 'Play again? (y/n) '; read more", true),
        ("answer; echo Press Enter; read more", true),
        ("printf 'Start peg: '; read peg", true),
        ("answer; echo Again?; echo NullPointerException >&2; exit 1", true),
        ("answer; echo EOFError: EOF when reading a line >&2; exit 1", true),
        ("answer; echo java.util.NoSuchElementException: No line found >&2; exit 1", true),
        ("printf 'N? '; echo NameError >&2; exit 1", false),
        ("answer; echo Done; exit 1", false),
        ("answer | sed 's/$/ ok?/'; exit 1", false),
        ("answer; echo Again?; kill -KILL $$", false),
    ] {
        let verdict = judge("3 --loose", script).exits(1);
        assert_eq!(verdict.contains("see --input"), is_pointed, "{script}\n{verdict}");
    }
    let script = "answer; printf 'Play again? '; read more";
    assert_verdict("3", script, "N = 1: wrong answer", &["see --input"]);
    judge(r"3 --loose --input {n}\nno", script).passes();
}

#[test]
fn a_runtime_error_shows_the_end_of_standard_error() {
    let script = r#"exec >&2; seq 100000; echo "name 'x'"; yes at main | head -1024
        printf '\033[31m%0500d\n' 0; exit 1"#;
    let verdict = assert_verdict(&format!("1 {PATIENT}"), script, "N = 1: runtime error", &[]);
    assert!(verdict.contains("  100000\n  name 'x'\n  at main\n  \\u{1b}[31m000"), "{verdict}");
    assert!(verdict.contains("0...0") && !verdict.contains("99997"), "{verdict}");
}

#[test]
fn a_time_limit_says_how_far_the_output_had_come() {
    thread::scope(|scope| {
        for (script, detail) in [
            ("sleep 600", "still running after 0.8 s; it had printed nothing"),
            ("echo 1; sleep 600", "the count and 0 of 1 moves"),
            ("answer; sleep 600", "the whole answer"),
            ("answer; exec >&- 2>&-; sleep 600", "the whole answer"),
            ("while echo y >&2; do sleep 0.01; done", "nothing"),
        ] {
            scope.spawn(move || {
                let verdict =
                    assert_verdict("3 --time-limit 0.8", script, "N = 1: time limit", &[detail]);
                assert!(!verdict.contains("likely cause"), "{verdict}");
                assert!(script.contains("while") || processor_seconds(&verdict) < 0.2, "{verdict}");
            });
        }
        let script = "[ $n = 3 ] && answer | head -5 && sleep 600; answer";
        assert_verdict(
            "9 --time-limit 0.8",
            script,
            "N = 3: time limit",
            &["the count and 4 of 7 moves"],
        );
    });
}

#[test]
fn a_peak_above_the_limit_is_a_memory_limit() {
    let script = format!("[ $n = 2 ] && {HOG}; answer");
    assert_verdict(
        &format!("3 --memory-limit 25 {PATIENT}"),
        &script,
        "N = 2: memory limit",
        &["over 25 MB"],
    );
    judge(&format!("3 --memory-limit 500 {PATIENT}"), &script).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_peak_that_may_be_our_own_is_no_memory_limit() {
    let folder = scratch("own-peak");
    fs::write(folder.join("answer"), output("count 10000 --rule adjacent")).unwrap();
    let large = "10000..10000 --rule adjacent --count only --memory-limit 16";
    shell(&folder, &format!("hanoi test {large} {PATIENT} -- cat answer"))
        .is_trouble("no verdict at N = 10000: the answer is right, but the peak");

    let small = format!("1 --memory-limit 0.5 {PATIENT}");
    judge(&small, r"printf '1\n1 3\n'").is_trouble("may be that of hanoi itself");
    // Any other failure is certain, and so is a peak far above ours.
    assert_verdict(&small, "exit 1", "N = 1: runtime error", &[]);
    assert_verdict(&small, "echo 1", "N = 1: wrong answer", &[]);
    assert_verdict(&small, &format!("{HOG}; answer"), "N = 1: memory limit", &[]);
}

#[test]
fn what_a_shell_ran_before_is_neither_counted_nor_ended() {
    let script = format!("{HOG}; sleep 600 >&- 2>&- & echo $!; exec $HANOI test 1 -- $HANOI");
    let output = feed(piped("sh").args(["-c", &script]).env("HANOI", HANOI), "").exits(0);
    let (sleeper, verdict) = output.split_once('\n').unwrap();
    let state = fs::read_to_string(format!("/proc/{sleeper}/stat")).unwrap_or_default();
    kill(Pid::from_raw(sleeper.parse().unwrap()), Signal::SIGKILL).unwrap();
    assert!(!state.contains(") Z") && peak_megabytes(verdict) < 20.0, "{state} {verdict}");
}

#[test]
fn a_terminal_shows_the_n_under_way_and_is_left_clean() {
    let (screen, shown) = terminal();
    feed(command("2", "answer").stderr(screen), "").exits(0);
    assert_eq!(shown(), "N = 1 of 2\r          \rN = 2 of 2\r          \r");
}

#[test]
fn a_bad_request_is_trouble() {
    for (arguments, cause) in [
        ("3 -- ./absent", "cannot start './absent': "),
        ("3 -- 'echo 1;true'", "cannot start 'echo 1;true'"),
        ("3 ./a.out", "add -- before the program"),
        ("3 python3 x.py", "add -- before the program"),
        ("3 -- Cargo.toml", "add ./ before it"),
        ("3 -- ./Cargo.toml", "compile it, or put its interpreter before it"),
        ("3 -- 'python3 x.py'", "drop the quotes"),
        ("3 -- /", "cannot start '/'"),
        ("3", "<COMMAND>"),
        ("0 -- true", "at least 1"),
        ("5..3 -- true", "at least 5"),
        ("..3 -- true", "whole number"),
        ("1..1000001 -- true", "at most 1000000"),
        ("3 --input {N} -- true", "{n} is missing"),
        (&format!("3 --input {{n}}{} -- true", "x".repeat(4094)), "at most 4096 bytes"),
        ("3 --from 112 -- true", "--from: expected one peg, since N varies"),
        ("10001 --rule cyclic -- true", "at most 10000"),
        ("3 --to 4 -- true", "--to: expected peg 1, 2 or 3"),
    ] {
        feed(&mut binary(&format!("test {arguments}")), "").is_trouble(cause);
    }
    for flag in ["--time-limit", "--memory-limit"] {
        for limit in ["0", "-1", "nan", "inf", "1s", "0,5"] {
            feed(&mut binary(&format!("test 3 {flag} {limit} -- true")), "")
                .is_trouble("positive number");
        }
    }
}

#[test]
fn a_crash_shows_the_line_that_names_the_error() {
    let frames: String =
        (0..9).map(|line| format!("    at solve (node:internal/errors:{line})\n")).collect();
    let long = "cannot access local variable 'count' where it is not associated with a value";
    for (before, line, after) in [
        (
            "null.x\n ^\n",
            "TypeError: Cannot read properties of null",
            frames.clone() + "\nNode.js v20\n",
        ),
        (
            "",
            "Exception in thread \"main\" java.lang.StackOverflowError",
            frames.replace("    ", "\t").repeat(400),
        ),
        (&frames, &format!("UnboundLocalError: {long}"), String::new()),
        (
            "thread 'main' panicked at a.rs:4:9:\n",
            &format!("called `unwrap()`: {long}"),
            frames.clone(),
        ),
        (&format!("Error in line 1\n{frames}"), "Assertion `n < 9' failed.", String::new()),
    ] {
        let errors = scratch("judging").join("errors");
        fs::write(&errors, format!("{before}{line}\n{after}")).unwrap();
        let mut command = command(&format!("1 {PATIENT}"), "cat $ERRORS >&2; exit 1");
        let verdict = feed(command.env("ERRORS", errors), "").exits(1);
        let (crash, _pointers) = verdict.split_once("if it wants").unwrap();
        assert!(crash.contains(&format!("  {line}\n")) && crash.lines().count() < 10, "{verdict}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_came_ignored_stays_ignored() {
    // Linux shows which signals a process ignores, as a mask whose lowest bit is signal 1.
    let program = "grep -h ^SigIgn /proc/$PPID/status /proc/$$/status >/proc/$PPID/fd/2; hanoi";
    for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM] {
        let number = signal as i32;
        let script = format!("trap '' {number}; exec hanoi test 1 {PATIENT} -- sh -c '{program}'");
        let run = shell(&scratch("judging"), &script);
        let is_ignored = |line: &&str| {
            let mask = u64::from_str_radix(line["SigIgn:".len()..].trim(), 16).unwrap();
            mask & (1 << (number - 1)) != 0
        };
        assert_eq!(run.stderr.lines().filter(is_ignored).count(), 2, "{run:?}");
        assert_eq!(run.code, Some(0));
    }
}

#[test]
fn a_program_that_joins_another_group_is_ended_at_the_limit() {
    let mark = scratch("judging").join("other-group");
    let _ = fs::remove_file(&mark);
    let program = "setpgrp(0, getpgrp(getppid())) or die; sleep 20; open(F, q{>}, $ENV{MARK})";
    let mut command = command("1 --time-limit 0.5", &format!("exec perl -e '{program}'"));
    assert!(feed(command.env("MARK", &mark), "").exits(1).starts_with("N = 1: time limit"));
    assert!(!mark.exists());
}
