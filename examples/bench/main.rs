//! Times the release binary beside its rivals. Needs GNU `time`, `cmp`, `wc` and `sh`.
//!
//! `cargo run --release --example bench`

mod rivals;
mod timing;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

use hanoi::BigUint;
use rivals::cycled;
use timing::{Job, Race, Sink};

const SENTENCE: &str = "Move disk {disk} from peg {from} to peg {to}";
const LINE_ENDS: [(&str, &str); 4] =
    [("LF", "\n"), ("CRLF", "\r\n"), ("a space and LF", " \n"), ("a tab and CRLF", "\t\r\n")];

fn main() -> io::Result<()> {
    if let [_, rival, size] = &env::args().collect::<Vec<_>>()[..] {
        return rivals::run(rival, size.parse().map_err(io::Error::other)?);
    }
    if cfg!(debug_assertions) {
        return Err(io::Error::other("run the benchmark with --release"));
    }
    let build = ["build", "--release", "--quiet", "--bins", "--example", "submission"];
    timing::exited(Command::new(env!("CARGO")).args(build).status()?, 0)?;
    let this = env::current_exe()?;
    let scratch = this.with_file_name("bench-files");
    fs::create_dir_all(&scratch)?;
    let bench =
        Bench { binary: this.with_file_name("../hanoi"), input: scratch.join("input"), this };

    writeln!(io::stdout(), "{:<64}{:>7}{:>9}{:>9}", "", "ratio", "ms", "peak MB")?;
    bench.writing(Sink::File)?;
    bench.writing(Sink::Pipe)?;
    bench.other_rules(Sink::File)?;
    bench.other_rules(Sink::Pipe)?;
    bench.comparing()?;
    bench.judging()?;
    bench.guessing()?;
    bench.routes()?;
    bench.variants()?;
    fs::remove_dir_all(scratch)
}

struct Bench {
    this: PathBuf,
    binary: PathBuf,
    input: PathBuf,
}

impl Bench {
    fn hanoi(&self, words: &str) -> Job {
        Job::new(&self.binary, words)
    }

    fn rival(&self, name: &str, size: usize) -> Job {
        Job::new(&self.this, &format!("{name} {size}"))
    }

    fn race(&self, sink: Sink, rounds: usize) -> Race {
        Race { input: self.input.clone(), sink, rounds }
    }

    fn writing(&self, sink: Sink) -> io::Result<()> {
        fs::write(&self.input, "20\n")?;
        let main_job = self.hanoi("");
        let short = self.race(sink, 201);
        let long = self.race(sink, 15);
        short.run("N = 20 / floor", &main_job, &self.rival("floor", 4 << 20))?;
        // The same engine with no crates and no commands, so this is what they cost.
        let submission = Job::new(self.this.with_file_name("submission"), "");
        short.run("N = 20 / submission", &main_job, &submission)?;
        long.run("N = 20 / textbook", &main_job, &self.rival("textbook", 20))?;

        let floor = self.rival("floor", 4 << 26);
        long.run("moves 26 / floor", &self.hanoi("moves 26"), &floor)?;
        let window = format!("moves 40 {} --skip 12345 --limit {}", scattered(40), 1 << 26);
        long.run("2^26 moves, scattered / floor", &self.hanoi(&window), &floor)?;
        let sentences = self.hanoi("moves 24 --format").with(SENTENCE);
        let floor = self.rival("floor", sentences.output()?.len());
        long.run("moves 24, sentences / floor", &sentences, &floor)
    }

    fn other_rules(&self, sink: Sink) -> io::Result<()> {
        let race = |words: &str| {
            let listing = self.hanoi(&format!("moves {words}"));
            let floor = self.rival("floor", listing.output()?.len());
            self.race(sink, 15).run(&format!("moves {words} / floor"), &listing, &floor)
        };
        for puzzle in ["16 --rule adjacent", "17 --rule cyclic", "200 --pegs 4"] {
            race(&format!("{puzzle} --limit {}", 1 << 24))?;
        }
        // The more pegs there are, the fewer towers repeat.
        for puzzle in ["900 --pegs 5", "3000 --pegs 6", "30000 --pegs 10", "1000000 --pegs 100"] {
            race(puzzle)?;
        }
        race("180 --pegs 4 --disks")
    }

    fn comparing(&self) -> io::Result<()> {
        let race = self.race(Sink::Pipe, 101);
        let answer = self.rival("textbook", 20).output()?;
        let copy = self.input.with_extension("copy");
        let cmp = Job::new("cmp", "-s -").with(&copy);
        for (name, line_end) in LINE_ENDS {
            fs::write(&self.input, answer.replace('\n', line_end))?;
            fs::copy(&self.input, &copy)?;
            race.run(&format!("check 20, {name} / cmp -s"), &self.hanoi("check 20"), &cmp)?;
        }
        for puzzle in ["13 --rule adjacent", "14 --rule cyclic", "140 --pegs 4"] {
            fs::write(&self.input, self.hanoi(&format!("moves {puzzle}")).output()?)?;
            fs::copy(&self.input, &copy)?;
            let check = self.hanoi(&format!("check {puzzle} --count none"));
            race.run(&format!("check {puzzle} / cmp -s"), &check, &cmp)?;
        }
        Ok(())
    }

    fn judging(&self) -> io::Result<()> {
        let answer = self.rival("textbook", 20).output()?;
        let sentences = self.hanoi("moves 20 --format").with(SENTENCE).output()?;
        let pairs = self.hanoi("moves 20 --format").with("[{from}, {to}]").output()?;
        let four_pegs = self.hanoi("moves 140 --pegs 4").output()?;
        for (name, text, check) in [
            ("20, mixed spacing", answer.replace("2 ", "2  "), self.hanoi("check 20")),
            ("20, loose", answer, self.hanoi("check 20 --loose")),
            (
                "20, sentences, mixed spacing",
                sentences.replace("2 ", "2  "),
                self.hanoi("check 20 --count none --format").with(SENTENCE),
            ),
            (
                "20, sentences, loose",
                sentences,
                self.hanoi("check 20 --loose --format").with("{from} to peg {to}"),
            ),
            (
                "20, one line, loose",
                pairs.replace('\n', ", "),
                self.hanoi("check 20 --loose --format").with("[{from}, {to}]"),
            ),
            (
                "140 --pegs 4, mixed spacing",
                four_pegs.replace("2 ", "2  "),
                self.hanoi("check 140 --pegs 4 --count none"),
            ),
        ] {
            fs::write(&self.input, text)?;
            let label = format!("check {name} / wc -w");
            self.race(Sink::Pipe, 21).run(&label, &check, &Job::new("wc", "-w"))?;
        }

        let script = r#"for n in $(seq 100); do echo $n | "$0" >/dev/null; done"#;
        let shell_loop = Job::new("sh", "-c").with(script).with(&self.binary);
        let test = self.hanoi("test 100 --").with(&self.binary);
        self.race(Sink::Pipe, 21).run("test 100 / shell loop", &test, &shell_loop)
    }

    fn guessing(&self) -> io::Result<()> {
        let race = self.race(Sink::Pipe, 21);
        let wc = Job::new("wc", "-w");
        let listing = |words: &str, template: &str| self.hanoi(words).with(template).output();
        let sentences = listing("moves 15 --names S,H,D --format", SENTENCE)?;
        let pairs = listing("moves 17 --format", "[{from}, {to}]")?.replace('\n', ", ");
        let plain = listing("moves 18 --names a,b,c --format", "{from} {to}")?;
        let prose = include_str!("../../README.md").repeat(128);
        for (name, disks, text) in [
            ("sentences", 15, sentences),
            ("one line", 17, pairs),
            ("letters", 18, plain),
            ("prose", 15, prose),
        ] {
            fs::write(&self.input, text)?;
            let check = self.hanoi(&format!("check {disks}")).failing();
            race.run(&format!("a guess at 1 MiB, {name} / wc -w"), &check, &wc)?;
        }
        let count = self.hanoi("count 1000000");
        fs::write(&self.input, count.output()?.replace("5\n", "6\n"))?;
        race.run(
            "a wrong count, N = 1000000 / count",
            &self.hanoi("check 1000000").failing(),
            &count,
        )
    }

    fn routes(&self) -> io::Result<()> {
        let race = self.race(Sink::Pipe, 11);
        let scale = |name: &str, disks: usize, words: &dyn Fn(usize) -> String| {
            let label = format!("{name}, N = {disks} / N = {}", disks / 10);
            race.run(&label, &self.hanoi(&words(disks)), &self.hanoi(&words(disks / 10)))
        };
        let huge = |disks: usize| "7".repeat(disks * 3 / 10);
        scale("count", 1_000_000, &|n| format!("count {n}"))?;
        scale("state", 1_000_000, &|n| format!("state {n} --after 1000"))?;
        scale("moves", 1_000_000, &|n| format!("moves {n} --limit 1000"))?;
        scale("count, scattered", 100_000, &|n| format!("count {n} {}", scattered(n)))?;
        scale("state, huge K", 100_000, &|n| format!("state {n} --after {}", huge(n)))?;
        scale("moves, both", 100_000, &|n| {
            format!("moves {n} {} --skip {} --limit 1000", scattered(n), huge(n))
        })?;
        let [near, far] = ["near-tower", "scattered"].map(|name| self.rival(name, 1_000_000));
        race.run("Route, N = 1000000, near a tower / scattered", &near, &far)
    }

    fn variants(&self) -> io::Result<()> {
        let race = self.race(Sink::Pipe, 7);
        let classic = self.hanoi("state 1000000 --after 1000");
        for puzzle in [
            "1000000 --pegs 4",
            "1000000 --pegs 5",
            "1000000 --pegs 100",
            "10000 --rule adjacent",
            "10000 --rule cyclic",
        ] {
            let count = self.hanoi(&format!("count {puzzle}"));
            let length: BigUint = count.output()?.trim().parse().map_err(io::Error::other)?;
            // One short of the middle, which would be a boundary between towers and so too easy.
            let half = length / 2u8 - 1u8;
            for (name, job) in [
                ("count", count),
                ("state", self.hanoi(&format!("state {puzzle} --after {half}"))),
                ("moves", self.hanoi(&format!("moves {puzzle} --skip {half} --limit 1"))),
            ] {
                race.run(&format!("{name} {puzzle} / classic state"), &job, &classic)?;
            }
        }
        Ok(())
    }
}

/// Flags for two positions with no tower in them, which differ in every disk.
fn scattered(disks: usize) -> String {
    format!("--from {} --to {}", cycled("1213323", disks), cycled("2331112", disks))
}
