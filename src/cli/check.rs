//! `hanoi check`: judge an output that is on standard input or in a file.

use std::io::{Read, Write};
use std::path::Path;

use super::advice::advice;
use super::arguments::{AnswerArgs, Source};
use super::line_to_try::Asked;
use super::recorder::Recorder;
use super::streams::{Input, open, remark, say};
use super::{SUCCESS, WRONG};
use crate::check::fault::Judgement;
use crate::check::note::note;
use crate::check::wording;
use crate::decode::decode;
use crate::engine::blocks::BUFFER_SIZE;
use crate::error::Error;
use crate::explain::{Evidence, Output};
use crate::solver;

pub fn check(
    source: &Source,
    answer: &AnswerArgs,
    input: Input,
    output: &mut dyn Write,
    notes: &mut dyn Write,
) -> Result<u8, Error> {
    let Case { disks, judged, name } = match source.disks {
        Some(disks) => Case { disks, judged: input, name: "standard input".into() },
        // Without N, clap has required the two paths.
        None => Case::from_files(&source.files[0], &source.files[1])?,
    };
    let task = answer.task(disks)?;
    let mut recorder = Recorder::new(judged, &task);
    let fault = match task.judge(&mut recorder).map_err(|error| error.about(&name))? {
        Judgement::Wrong(fault) => fault,
        Judgement::Right(account) => {
            say(output, &wording::right(&task))?;
            remark(notes, note(&task, &account));
            return Ok(SUCCESS);
        }
    };
    say(output, &wording::wrong(&task, &fault))?;
    let failed = Output::new(task, &recorder.finish(), Some(fault));
    let evidence = Evidence {
        failed: &failed,
        extra: None,
        has_extra_broken: false,
        passed: 0..0,
        is_only_size: true,
        task_for: &|_| None,
    };
    say(output, &advice(&evidence, &Asked::Check(source), answer)).map(|()| WRONG)
}

/// An output to judge, and the size that it answers.
struct Case {
    disks: usize,
    judged: Input,
    /// What a message calls the output.
    name: String,
}

impl Case {
    fn from_files(input: &Path, output: &Path) -> Result<Self, Error> {
        let (input_file, input_name) = open(input)?;
        let disks = only_case(input_file).map_err(|error| error.about(&input_name))?;
        let (judged, name) = open(output)?;
        Ok(Self { disks, judged, name })
    }
}

/// Reads N from a judge's input file. Several cases are refused, since their outputs together would
/// be judged as that of the first.
fn only_case(file: Input) -> Result<usize, Error> {
    let mut bytes = Vec::new();
    let read = file.take(BUFFER_SIZE as u64).read_to_end(&mut bytes);
    read.map_err(|reason| Error(format!("cannot read N: {reason}")))?;
    let disks = solver::read_disks(&bytes[..])?;
    let text = decode(&bytes);
    let is_number = |line: &&str| line.trim().parse::<i128>().is_ok();
    if text.split(['\n', '\r']).filter(is_number).count() > 1 {
        return Err(Error("it holds several cases; check judges one N at a time".into()));
    }
    Ok(disks)
}
