//! How a command ended, and what tests assert of that.

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// That of a process which a signal has ended.
#[cfg(target_os = "linux")]
pub const SILENT_END: Run = Run { code: None, stdout: String::new(), stderr: String::new() };

impl Run {
    /// Standard output, after asserting a quiet exit with `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        let start: String = self.stdout.chars().take(500).collect();
        assert_eq!((self.code, &*self.stderr), (Some(code), ""), "{start}");
        self.stdout
    }

    /// Standard output, after asserting a pass that may have a note, and nothing else, beside it.
    #[cfg(unix)]
    #[track_caller]
    pub fn passes(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        assert!(self.stderr.is_empty() || self.stderr.starts_with("note: "), "{self:?}");
        self.stdout
    }

    /// Asserts exit 2, no output, and one short, printable line that names `cause`.
    #[track_caller]
    pub fn is_trouble(&self, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (Some(2), ""), "{self:?}");
        let line = self.stderr.strip_suffix('\n').unwrap();
        assert!(line.contains(cause), "{line:?} does not name {cause:?}");
        assert!(line.len() < 300 && !line.contains(char::is_control), "{line:?}");
    }
}

/// Splits at single spaces, except between single quotes.
pub fn words(arguments: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = arguments.split_terminator(|c| {
        is_quoted ^= c == '\'';
        c == ' ' && !is_quoted
    });
    words.map(|word| word.replace('\'', "")).collect()
}

pub fn causes_in(verdict: &str) -> Vec<&str> {
    verdict.lines().filter_map(|line| line.strip_prefix("likely cause: ")).collect()
}

/// How often the causes name this flag.
pub fn times_told(verdict: &str, flag: &str) -> usize {
    causes_in(verdict).iter().filter(|cause| cause.contains(&format!("say {flag}"))).count()
}

#[track_caller]
pub fn assert_wrong(run: Run, line: usize, reason: &str, cause: Option<&str>) {
    let verdict = run.exits(1);
    let first = verdict.lines().next().unwrap();
    assert!(first.starts_with(&format!("wrong at line {line}: ")), "{verdict}");
    assert!(first.contains(reason), "{verdict}");
    let given = causes_in(&verdict);
    match cause {
        Some(cause) => assert!(given.iter().any(|given| given.contains(cause)), "{verdict}"),
        None => assert!(given.is_empty(), "{verdict}"),
    }
    assert!(verdict.len() < 2000 && !verdict.replace('\n', "").contains(char::is_control));
}
