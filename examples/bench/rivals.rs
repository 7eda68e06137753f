//! What `hanoi` is compared with. They are modes of this program, so they pay for Rust's start-up.

use std::io::{self, BufWriter, Write};

use hanoi::{Position, Route};

const BLOCK: usize = 64 * 1024;

pub fn run(name: &str, size: usize) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    match name {
        "floor" => floor(size)?,
        "textbook" => {
            writeln!(output, "{}", (1u64 << size) - 1)?;
            classic(size, [1, 3, 2], &mut output)?;
        }
        // A position of a million disks is too long for a command line.
        "near-tower" => there_and_back(&format!("1{}", "3".repeat(size - 1)))?,
        "scattered" => there_and_back(&cycled("2331112", size))?,
        _ => return Err(io::Error::other("the benchmark takes no arguments")),
    }
    output.flush()
}

pub fn cycled(pattern: &str, length: usize) -> String {
    pattern.chars().cycle().take(length).collect()
}

fn floor(bytes: usize) -> io::Result<()> {
    // A pipe that holds one block makes us take turns with its reader. On a file this fails.
    #[cfg(target_os = "linux")]
    let _ = nix::fcntl::fcntl(io::stdout(), nix::fcntl::F_SETPIPE_SZ(4 * BLOCK as i32));
    // Ending in a newline, each block passes through `Stdout` in one write.
    let block = vec![b'\n'; BLOCK];
    (0..bytes / BLOCK).try_for_each(|_| io::stdout().write_all(&block))
}

fn classic(disks: usize, [from, to, spare]: [u8; 3], output: &mut impl Write) -> io::Result<()> {
    if disks > 0 {
        classic(disks - 1, [from, spare, to], output)?;
        writeln!(output, "{from} {to}")?;
        classic(disks - 1, [spare, to, from], output)?;
    }
    Ok(())
}

/// Plans between a tower and `pegs` both ways, which adds powers, and skips, which subtracts them.
fn there_and_back(pegs: &str) -> io::Result<()> {
    let parse = |text| Position::parse(text, pegs.len()).map_err(io::Error::other);
    let (tower, other) = (parse("1")?, parse(pegs)?);
    for (from, to) in [(&tower, &other), (&other, &tower)] {
        let route = Route::new(from, to).map_err(io::Error::other)?;
        let length = route.length();
        assert!(route.skip(&length).map_err(io::Error::other)?.start() == *to);
    }
    Ok(())
}
