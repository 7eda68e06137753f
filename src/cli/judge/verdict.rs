//! The four ways in which a program can fail.

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    MemoryLimit,
    TimeLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::MemoryLimit => "memory limit",
            Self::TimeLimit => "time limit",
            Self::RuntimeError => "runtime error",
        }
    }
}
