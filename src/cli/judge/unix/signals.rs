//! In a group of its own the program gets no Ctrl-C or Ctrl-Z, so they are passed on from here.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Instant;
use std::{io, thread};

use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::own_status::came_ignored;
use super::program::lock;

const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

static IS_ENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// It must be called before any other thread is started, since threads inherit what is blocked.
pub fn pass_on() -> io::Result<()> {
    // A signal that came while its handler was being registered would be lost, so all must wait.
    let blocked = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let started = start_listeners();
    // SIGTSTP stays blocked, and the program inherits that. For an instant before it is loaded it
    // is still in our group, and if Ctrl-Z stopped it then, the call that starts it would never
    // return.
    (blocked | Signal::SIGTSTP).thread_set_mask()?;
    started
}

fn start_listeners() -> io::Result<()> {
    // If SIGCHLD came ignored, the system would drop the exit code. Any handler ends that, for the
    // program too. Nor does an ignored SIGPIPE reach it, since the standard library resets that.
    signal_hook::flag::register(SIGCHLD, Arc::default())?;
    // A write of ours past `ulimit -f` must fail, and not end us.
    if !came_ignored(SIGXFSZ) {
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    }
    let wanted: Vec<_> =
        ENDING_SIGNALS.into_iter().filter(|&signal| !came_ignored(signal)).collect();
    let mut signals = Signals::new(&wanted)?;
    for signal in wanted {
        signal_hook::flag::register(signal, Arc::clone(&IS_ENDING))?;
    }
    thread::Builder::new().spawn(move || signals.forever().for_each(end))?;
    thread::Builder::new().spawn(|| while wait_for_ctrl_z().and_then(|()| suspend()).is_ok() {})?;
    Ok(())
}

/// If Ctrl-C or the like has come, waits here until [`end`], on its own thread, has ended `hanoi`.
///
/// A program that is just starting is still in our group, so the same Ctrl-C kills it too. If we
/// went on, we could print `runtime error` for that death before our own.
///
/// Only the main thread may call this. Linux runs the handler that sets the flag on that thread,
/// before the thread does anything else. Another thread could read the flag before it is set.
pub fn stay_if_ending() {
    while IS_ENDING.load(Ordering::SeqCst) {
        thread::park();
    }
}

/// Ends the program and the guard, and then lets `signal` do the same to `hanoi`.
fn end(signal: i32) {
    // The lock is held meanwhile, so that nothing more is started, timed or judged.
    let mut program = lock();
    let _ = program.kill();
    program.reap();
    program.guard = None;
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Stops the program, and then lets the pending SIGTSTP do the same to `hanoi`.
///
/// Only Linux lists a descendant in another group. Elsewhere it is not stopped, and what it does
/// meanwhile is not timed.
///
/// The kernel drops that signal if SIGCONT has overtaken it, or if there is no shell to continue
/// us. A handler that stopped `hanoi` by itself would, in both cases, stop it for good.
fn suspend() -> nix::Result<()> {
    let ctrl_z = SigSet::from(Signal::SIGTSTP);
    let mut program = lock();
    program.stop();
    let stopped = Instant::now();
    let blocked_again = ctrl_z.thread_unblock().and_then(|()| ctrl_z.thread_block());
    program.suspended += stopped.elapsed();
    program.was_suspended = program.family.is_some();
    program.resume();
    blocked_again
}

/// Waits until SIGTSTP is pending, and leaves it so.
#[cfg(target_os = "linux")]
fn wait_for_ctrl_z() -> nix::Result<()> {
    use std::os::fd::AsFd;

    use nix::errno::Errno;
    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
    use nix::sys::signalfd::{SfdFlags, SignalFd};

    let pending = SignalFd::with_flags(&Signal::SIGTSTP.into(), SfdFlags::SFD_CLOEXEC)?;
    loop {
        match poll(&mut [PollFd::new(pending.as_fd(), PollFlags::POLLIN)], PollTimeout::NONE) {
            Err(Errno::EINTR) => {}
            polled => return polled.map(drop),
        }
    }
}

/// Other systems cannot wait for a signal without taking it, so it is put back at once. A SIGCONT
/// that comes in between is missed, and `hanoi` then needs another.
#[cfg(not(target_os = "linux"))]
fn wait_for_ctrl_z() -> nix::Result<()> {
    SigSet::from(Signal::SIGTSTP).wait().and_then(nix::sys::signal::raise)
}
