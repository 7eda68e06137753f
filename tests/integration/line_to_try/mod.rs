//! The line to try, with a module to a topic. It must fail no right program, and pass no wrong one
//! in silence. Each special case in the guess has a likely output here that needs it.

mod bad_pegs;
mod command;
mod count;
mod disks;
#[cfg(unix)]
mod extra_run;
mod names;
mod no_line;
mod other_target;
mod pointers;
mod random_chains;
mod random_pastes;
mod random_text;
mod sizes;
mod template;
mod typed_flags;

use crate::helpers::*;

const SENTENCE: &str = "Move disk {disk} from rod {from} to rod {to}";

fn sentences(moves: &Moves) -> String {
    spell(moves, SENTENCE, "A,B,C", "\n") + "\n"
}

/// The verdict on `output`, in which a slash is a line end.
fn verdict(arguments: &str, output: &str) -> String {
    hanoi(&format!("check {arguments}"), output.replace('/', "\n") + "\n").exits(1)
}

/// The line that `check` offers, without its `check N`.
fn offered(arguments: &str, output: &str) -> Option<String> {
    let verdict = hanoi(&format!("check {arguments}"), output).exits(1);
    Some(line_to_try(&verdict)?.splitn(3, ' ').nth(2).unwrap_or_default().to_owned())
}

#[track_caller]
fn assert_flags(arguments: &str, output: &str, flags: &str) {
    let verdict = verdict(arguments, output);
    assert_eq!(line_to_try(&verdict), Some(&*format!("check {arguments} {flags}")), "{verdict}");
}

/// Asserts the line for two disks, and gives what pasting it prints. A slash is a line end.
#[track_caller]
fn assert_line(typed: &str, output: &str, flags: &str, code: i32) -> String {
    let output = output.replace('/', "\n") + "\n";
    assert_eq!(offered(&format!("2 {typed}"), &output).as_deref(), Some(flags), "{output}");
    hanoi(&format!("check 2 {flags}"), output).exits(code)
}

/// The verdict of `test` on a program that prints `output(N)`, for up to four disks.
#[cfg(unix)]
fn verdict_on_outputs(name: &str, output: impl Fn(usize) -> String) -> String {
    let folder = scratch(name);
    for disks in 1..=4 {
        std::fs::write(folder.join(disks.to_string()), output(disks)).unwrap();
    }
    shell(&folder, "hanoi test 4 --time-limit 600 -- xargs cat").exits(1)
}

#[cfg(unix)]
fn verdict_on_script(flags: &str, script: &str) -> String {
    shell(&scratch("line-to-try"), &format!("hanoi test {flags} -- sh -c '{script}'")).exits(1)
}

/// The verdict on a script, and what its line to try then gives.
#[cfg(unix)]
fn paste(name: &str, flags: &str, script: &str) -> (String, Run) {
    let folder = scratch(name);
    let _ = std::fs::remove_file(folder.join("run"));
    std::fs::write(folder.join("my program"), script).unwrap();
    let verdict = shell(&folder, &format!("hanoi test {flags} -- sh 'my program'")).exits(1);
    assert!(!verdict.replace('\n', "").contains(char::is_control), "{verdict:?}");
    let line = verdict.lines().last().unwrap().strip_prefix("try: ").expect(&verdict);
    let pasted = shell(&folder, line);
    assert!(!folder.join("run").exists());
    (verdict, pasted)
}
