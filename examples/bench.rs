//! Times the release binary beside its rivals, as whole processes. Needs GNU `time` and `wc`.
//!
//! `cargo run --release --example bench`
//!
//! Runs alternate, and a ratio is the median of the rounds' ratios, which holds on a noisy machine.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

const BLOCK: usize = 64 * 1024;

fn main() -> io::Result<()> {
    // The rivals are this same program, so that they pay for Rust's start-up too.
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [rival, disks] = &arguments[..] else {
        return benchmark();
    };
    let disks: u32 = disks.parse().map_err(io::Error::other)?;
    if rival == "floor" {
        // Ending in a newline, each block passes through `Stdout` in one write.
        let block = vec![b'\n'; BLOCK];
        return (0..(4 << disks) / BLOCK).try_for_each(|_| io::stdout().write_all(&block));
    }
    let mut output = BufWriter::new(io::stdout().lock());
    writeln!(output, "{}", (1u64 << disks) - 1)?;
    textbook(disks, [1, 3, 2], &mut output)?;
    output.flush()
}

fn textbook(disks: u32, [from, to, spare]: [u8; 3], output: &mut impl Write) -> io::Result<()> {
    if disks > 0 {
        textbook(disks - 1, [from, spare, to], output)?;
        writeln!(output, "{from} {to}")?;
        textbook(disks - 1, [spare, to, from], output)?;
    }
    Ok(())
}

fn benchmark() -> io::Result<()> {
    if cfg!(debug_assertions) {
        return Err(io::Error::other("run the benchmark with --release"));
    }
    succeeded(Command::new(env!("CARGO")).args(["build", "--release", "--quiet"]).status()?)?;
    let this = env::current_exe()?;
    let scratch = this.with_file_name("bench-files");
    fs::create_dir_all(&scratch)?;
    let input = scratch.join("input");
    let job = |program: PathBuf, arguments: &str| -> Job {
        let arguments: Vec<String> = arguments.split_whitespace().map(String::from).collect();
        Job { program, arguments, input: input.clone() }
    };
    let binary = this.with_file_name("../hanoi");
    let hanoi = |arguments: &str| -> Job { job(binary.clone(), arguments) };
    let rival = |arguments: &str| -> Job { job(this.clone(), arguments) };

    println!("{:<52}{:>7}{:>9}{:>9}", "", "ratio", "ms", "peak MB");
    fs::write(&input, "20\n")?;
    let window = format!("moves 40 {} --skip 12345 --limit {}", scattered(40), 1 << 26);
    for sink in [Sink::File, Sink::Pipe] {
        compare("N = 20 / floor", &hanoi(""), &rival("floor 20"), sink, 101)?;
        compare("N = 20 / textbook", &hanoi(""), &rival("textbook 20"), sink, 21)?;
        compare("moves 26 / floor", &hanoi("moves 26"), &rival("floor 26"), sink, 15)?;
        compare("2^26 moves, scattered / floor", &hanoi(&window), &rival("floor 26"), sink, 15)?;
    }

    let answer = Command::new(&this).args(["textbook", "20"]).output()?;
    for (name, ending) in [("LF", "\n"), ("CRLF", " \r\n")] {
        fs::write(&input, String::from_utf8_lossy(&answer.stdout).replace('\n', ending))?;
        let label = format!("check 20, {name} / wc -w");
        compare(&label, &hanoi("check 20"), &job("wc".into(), "-w"), Sink::Pipe, 21)?;
    }

    let scale = |name: &str, disks: usize, arguments: &dyn Fn(usize) -> String| -> io::Result<()> {
        let [large, small] = [disks, disks / 10].map(|disks| hanoi(&arguments(disks)));
        compare(&format!("{name}, N = {disks} / a tenth"), &large, &small, Sink::Pipe, 11)
    };
    let huge = |disks: usize| -> String { "7".repeat(disks * 3 / 10) };
    scale("count", 1_000_000, &|n| format!("count {n}"))?;
    scale("state", 1_000_000, &|n| format!("state {n} --after 1000"))?;
    scale("moves", 1_000_000, &|n| format!("moves {n} --limit 1000"))?;
    scale("count, scattered", 100_000, &|n| format!("count {n} {}", scattered(n)))?;
    scale("state, scattered", 100_000, &|n| format!("state {n} {} --after 1000", scattered(n)))?;
    scale("state, huge K", 100_000, &|n| format!("state {n} --after {}", huge(n)))?;
    scale("moves, both", 100_000, &|n| {
        format!("moves {n} {} --skip {} --limit 1000", scattered(n), huge(n))
    })?;
    fs::remove_dir_all(scratch)
}

/// Flags for two positions with no tower in them, which differ in every disk.
fn scattered(disks: usize) -> String {
    let position = |pattern: &str| -> String { pattern.chars().cycle().take(disks).collect() };
    format!("--from {} --to {}", position("1213323"), position("2331112"))
}

fn compare(label: &str, job: &Job, rival: &Job, sink: Sink, rounds: usize) -> io::Result<()> {
    let mut times = Vec::new();
    let mut ratios = Vec::new();
    for round in 0..rounds {
        let mut pair = [0.0; 2];
        for index in [round % 2, 1 - round % 2] {
            pair[index] = [job, rival][index].seconds(sink)?;
        }
        times.push(pair[0] * 1e3);
        ratios.push(pair[0] / pair[1]);
    }
    let (ratio, time, peak) = (median(ratios), median(times), job.peak_megabytes()?);
    println!("{:<52}{ratio:>7.2}{time:>9.1}{peak:>9.1}", format!("{sink:?}: {label}"));
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[derive(Clone, Copy, Debug)]
enum Sink {
    File,
    Pipe,
}

struct Job {
    program: PathBuf,
    arguments: Vec<String>,
    input: PathBuf,
}

impl Job {
    fn seconds(&self, sink: Sink) -> io::Result<f64> {
        let path = self.input.with_file_name("output");
        let file = File::create(&path)?;
        // Unlinked, the file is new each time and is never written back to the disk.
        fs::remove_file(path)?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("LC_ALL", "C").stdin(File::open(&self.input)?);
        match sink {
            Sink::File => command.stdout(file),
            Sink::Pipe => command.stdout(Stdio::piped()),
        };
        let mut block = vec![0; BLOCK];
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some(pipe) = &mut child.stdout {
            while pipe.read(&mut block)? > 0 {}
        }
        succeeded(child.wait()?)?;
        Ok(start.elapsed().as_secs_f64())
    }

    fn peak_megabytes(&self) -> io::Result<f64> {
        let report = Command::new("time")
            .args(["-f", "%M"])
            .arg(&self.program)
            .args(&self.arguments)
            .stdin(File::open(&self.input)?)
            .stdout(Stdio::null())
            .output()
            .map_err(|reason| io::Error::other(format!("cannot run GNU time: {reason}")))?;
        let kibibytes: Result<f64, _> = String::from_utf8_lossy(&report.stderr).trim().parse();
        Ok(kibibytes.map_err(io::Error::other)? * 1024.0 / 1e6)
    }
}

fn succeeded(status: ExitStatus) -> io::Result<()> {
    status.success().then_some(()).ok_or_else(|| io::Error::other(status.to_string()))
}
