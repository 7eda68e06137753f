//! `hanoi test` and a program that is stopped, by the terminal or by itself.
#![cfg(target_os = "linux")]

use nix::pty::openpty;
use nix::sys::termios::tcgetattr;

use crate::helpers::*;

/// Judges `program` with a terminal that controls `hanoi`, and asserts that its modes are kept.
fn on_a_terminal(program: &str) -> Run {
    let pty = openpty(None, None).unwrap();
    let modes = tcgetattr(&pty.slave).unwrap();
    let mut command = piped("setsid");
    command.args(["--ctty", HANOI, "test", "1", "--"]).args(words(program));
    let run = feed(command.stdin(pty.slave.try_clone().unwrap()), "");
    assert_eq!(tcgetattr(&pty.master).unwrap(), modes);
    run
}

#[test]
fn a_program_that_the_terminal_stops_gets_no_verdict() {
    std::thread::scope(|scope| {
        for program in [
            "sh -c 'stty -echo </dev/tty; stty echo </dev/tty'",
            // `timeout` ignores the signal, so only its child is stopped.
            "timeout 600 sh -c 'read line </dev/tty'",
        ] {
            scope.spawn(|| on_a_terminal(program).is_trouble("stopped for using the terminal"));
        }
        scope.spawn(|| assert!(on_a_terminal("sleep 600").exits(1).contains("time limit")));
    });
}

#[test]
fn a_program_that_stops_itself_is_over_its_time() {
    // A program is continued once as it starts, so these stop again and again.
    assert!(
        on_a_terminal("sh -c 'while kill -STOP $$; do :; done'").exits(1).contains("time limit")
    );
    let mut without_terminal = piped("setsid");
    let program =
        "use POSIX; sigprocmask(SIG_SETMASK, POSIX::SigSet->new); 1 while kill TSTP => $$";
    without_terminal.args([HANOI, "test", "1", "--time-limit", "0.5", "--", "perl", "-e", program]);
    assert!(feed(&mut without_terminal, "").exits(1).contains("time limit"));
}
