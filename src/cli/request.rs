//! What the flags ask for, taken together: a puzzle, a spelling, a task to check against.

use std::time::Duration;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::arguments::{
    AnswerArgs, PuzzleArgs, RouteArgs, SIZE_FIELD, SpellingArgs, TestArgs, Window,
};
use crate::check::{Layout, Task};
use crate::error::Error;
use crate::notation::{Names, Notation, PegIndex, Template};
use crate::puzzle::position::for_each_disk;
use crate::puzzle::rule::Rule;
use crate::puzzle::{Puzzle, Solution};

/// What may stand between the pegs of a position.
pub const SEPARATORS: [char; 3] = [',', ' ', '\t'];

impl PuzzleArgs {
    fn names(&self) -> Result<Names, Error> {
        match &self.names {
            Some(list) => Names::parse(list, self.pegs).map_err(|error| error.about("--names")),
            None => Ok(Names::numbered(self.pegs)),
        }
    }

    fn puzzle(&self, disks: usize, names: &Names) -> Result<Puzzle, Error> {
        let position = |flag: &str, text: &Option<String>, default: PegIndex| {
            let pegs = match text {
                Some(text) => names.read_pegs(text, &SEPARATORS),
                None => Ok(vec![default]),
            };
            pegs.and_then(|pegs| for_each_disk(pegs, disks)).map_err(|error| error.about(flag))
        };
        let rule = match (self.pegs, self.rule) {
            (3, None) => Rule::Classic,
            (3, Some(restriction)) => Rule::Restricted(restriction),
            (pegs, None) => Rule::Pegs(pegs),
            (pegs, Some(_)) => return Err(Error(format!("--rule is for three pegs, not {pegs}"))),
        };
        let start = position("--from", &self.from, 0)?;
        Puzzle::new(rule, start, position("--to", &self.to, self.pegs - 1)?)
    }
}

impl RouteArgs {
    pub fn solve(&self) -> Result<(Solution, Names), Error> {
        let names = self.puzzle.names()?;
        Ok((self.puzzle.puzzle(self.disks, &names)?.solve(), names))
    }
}

impl SpellingArgs {
    pub fn notation(&self, names: Names) -> Notation {
        let template = match &self.format {
            Some(template) => template.clone(),
            None if self.with_disks => Template::with_disks(),
            None => Template::plain(),
        };
        Notation { names, template }
    }
}

impl AnswerArgs {
    pub fn task(&self, disks: usize) -> Result<Task, Error> {
        let names = self.puzzle.names()?;
        let layout = Layout { count: self.spelling.count, is_loose: self.loose };
        Ok(Task::new(self.puzzle.puzzle(disks, &names)?, self.spelling.notation(names), layout))
    }

    /// Fails unless these flags make a puzzle of every size up to `disks`.
    pub fn suit_every_size(&self, disks: usize) -> Result<(), Error> {
        let names = self.puzzle.names()?;
        for (flag, text) in [("--from", &self.puzzle.from), ("--to", &self.puzzle.to)] {
            let pegs = text.as_ref().and_then(|text| names.read_pegs(text, &SEPARATORS).ok());
            if pegs.is_some_and(|pegs| pegs.len() != 1) {
                return Err(Error("expected one peg, since N varies".into()).about(flag));
            }
        }
        self.puzzle.puzzle(disks, &names).map(drop)
    }
}

impl TestArgs {
    pub fn time_limit(&self) -> Duration {
        Duration::try_from_secs_f64(self.time_limit.unwrap_or(2.0)).unwrap_or(Duration::MAX)
    }

    /// The program's standard input for so many `disks`. Its last line is ended, as in a judge's
    /// file.
    pub fn input(&self, disks: usize) -> String {
        let text = self.input.replace("\\n", "\n");
        text.strip_suffix('\n').unwrap_or(&text).replace(SIZE_FIELD, &disks.to_string()) + "\n"
    }
}

impl Window {
    /// A limit too large for 64 bits could never be reached, so it is no limit.
    pub fn limit(&self) -> Option<u64> {
        self.limit.as_ref()?.to_u64()
    }
}

/// What is left of `solution` after the `moves` that `flag` gave.
pub fn after(mut solution: Solution, flag: &str, moves: &BigUint) -> Result<Solution, Error> {
    solution.skip(moves).map_err(|error| error.about(flag))?;
    Ok(solution)
}
