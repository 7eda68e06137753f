//! A shell that outlives `hanoi`, to end the program when `hanoi` cannot, as after SIGKILL.
//!
//! A pipe would end a flood when its reader died, but a file takes it until the disk is full.
//!
//! `RLIMIT_FSIZE` will not do in its place. It holds for every file of the program, and .NET 8
//! gives a file in memory a length of 2 TB as it starts, so a right C# program would crash under
//! it.

use std::io::{self, PipeReader, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::signal::{self, Signal};
use nix::unistd::Pid;

use super::family::pid_of;

/// It reads the program's number when a run starts, and a blank line when that run is over. The
/// input ends when `hanoi` does, however it ends, and the script then kills the program and its
/// group.
///
/// A program runs before we can tell its number, for milliseconds on a busy machine. So where Linux
/// lists what processes hold, the script also kills those that hold the mark, as descriptor `$1`.
///
/// /proc may belong to another PID namespace, whose numbers would name strangers in ours. The shell
/// therefore names its own end of the mark as `self/task/$$`, which exists only if /proc knows it
/// by the number that it has here.
const SCRIPT: &str = r#"
    kill_with_group() { kill -s KILL -- "-$1" "$1"; }

    while read -r line; do program=$line; done
    [ -z "$program" ] || kill_with_group "$program"

    cd /proc || exit
    for process in [0-9]*; do
        [ "$process/fd/$1" -ef "self/task/$$/fd/1" ] && kill_with_group "$process"
    done
"#;

pub struct Guard {
    shell: Child,
    /// Every program inherits this end of the shell's output, which is thus a mark that it bears
    /// from birth. Nothing is ever written there.
    mark: PipeReader,
}

impl Guard {
    /// SIGTSTP must be blocked by now, or a Ctrl-Z could stop the shell before it is loaded, and
    /// this would never return.
    pub fn start() -> io::Result<Self> {
        let (mark, its_output) = io::pipe()?;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "guard", &mark.as_raw_fd().to_string()]);
        // The environment can change a shell. For one, TMOUT makes the `read` of bash give up.
        command.env_clear();
        command.stdin(Stdio::piped()).stdout(its_output).stderr(Stdio::null());
        // In a group of its own, it survives a signal to the whole of ours.
        let guard = Self { shell: command.process_group(0).spawn()?, mark };
        // This discards a Ctrl-Z that it got while it was still in our group, as for the program.
        signal::kill(guard.pid(), Signal::SIGCONT)?;
        // Only what we start from now on inherits the mark, so the shell does not kill itself.
        fcntl(&guard.mark, FcntlArg::F_SETFD(FdFlag::empty()))?;
        Ok(guard)
    }

    pub fn pid(&self) -> Pid {
        pid_of(&self.shell)
    }

    pub fn watch(&mut self, program: Pid) {
        self.tell(&format!("{program}\n"));
    }

    /// The program's number may go to another process once it is reaped. On Linux this comes before
    /// that. Elsewhere the wait for the program reaps it, so this comes just after.
    pub fn forget(&mut self) {
        self.tell("\n");
    }

    /// If somebody has killed the guard, the write fails, and we go on without it.
    fn tell(&mut self, line: &str) {
        if let Some(pipe) = &mut self.shell.stdin {
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

/// It is reaped here, since the first process of a container may reap nothing. It is killed first,
/// so that the wait ends even if somebody has stopped it.
impl Drop for Guard {
    fn drop(&mut self) {
        if self.shell.kill().is_ok() {
            let _ = self.shell.wait();
        }
    }
}
