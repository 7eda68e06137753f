//! How a long output is handed to Linux: in whole buffers, and through a wide pipe.
#![cfg(target_os = "linux")]

use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixDatagram;
use std::time::Duration;
use std::{io, thread};

use nix::fcntl::{FcntlArg, fcntl};

use crate::helpers::*;

const KIB: i32 = 1024;

fn write_sizes(arguments: &str, input: &str) -> Vec<usize> {
    let total = hanoi(arguments, input).exits(0).len();
    // A datagram socket keeps the writes apart.
    let (reader, writer) = UnixDatagram::pair().unwrap();
    reader.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
    let sizes = thread::spawn(move || {
        let mut sizes = Vec::new();
        while sizes.iter().sum::<usize>() < total {
            sizes.push(reader.recv(&mut vec![0; total]).unwrap());
        }
        sizes
    });
    feed(binary(arguments).stdout(OwnedFd::from(writer)), input).exits(0);
    sizes.join().unwrap()
}

#[test]
fn writes_end_on_multiples_of_64_kib() {
    assert_eq!(write_sizes("", "16\n"), [65536, 65536, 65536, 65536, 2]);
    assert_eq!(write_sizes("moves 10 --rule adjacent", ""), [65536, 65536, 65536, 39584]);
    let long_lines = format!("moves 7 --rule adjacent --format {{from}}{}{{to}}", "-".repeat(200));
    let sizes = write_sizes(&long_lines, "");
    assert_eq!(sizes[..sizes.len() - 1], [65536; 6]);
}

fn width(pipe: impl AsFd) -> i32 {
    fcntl(pipe, FcntlArg::F_GETPIPE_SZ).unwrap()
}

/// How wide the output's pipe is after a run, if it was so wide `before`.
fn width_after(arguments: &str, input: &str, before: i32) -> i32 {
    let (reader, writer) = io::pipe().unwrap();
    fcntl(&writer, FcntlArg::F_SETPIPE_SZ(before)).unwrap();
    thread::scope(|scope| {
        let printed = scope.spawn(|| io::read_to_string(&reader).unwrap());
        feed(binary(arguments).stdout(writer), input).exits(0);
        assert!(printed.join().unwrap() == hanoi(arguments, input).exits(0));
    });
    width(reader)
}

#[test]
fn a_long_output_widens_its_pipe() {
    for (arguments, input) in [("", "14\n"), ("moves 80 --pegs 4", ""), ("draw 8", "")] {
        assert_eq!(width_after(arguments, input, 64 * KIB), 256 * KIB, "{arguments}");
    }
}

#[test]
fn a_short_output_leaves_its_pipe_alone() {
    for (arguments, input) in [("", "13\n"), ("", "100\n"), ("moves 30 --limit 9", "")] {
        assert_eq!(width_after(arguments, input, 64 * KIB), 64 * KIB, "{arguments}");
    }
}

#[test]
fn a_wider_pipe_is_not_shrunk() {
    assert_eq!(width_after("", "16\n", 512 * KIB), 512 * KIB);
}

#[test]
fn the_pipe_of_a_long_input_is_left_alone() {
    let (reader, mut writer) = io::pipe().unwrap();
    let before = width(&reader);
    let feeder = thread::spawn(move || io::copy(&mut naive_answer(16).as_bytes(), &mut writer));
    feed(binary("check 16").stdin(reader.try_clone().unwrap()), "").exits(0);
    feeder.join().unwrap().unwrap();
    assert_eq!(width(reader), before);
}
