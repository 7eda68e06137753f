//! `hanoi check`: judge an output that is on standard input or in a file.

use std::io::{Read, Write};

use super::advice::{Asked, advice};
use super::arguments::{AnswerArgs, Source};
use super::recorder::Recorder;
use super::streams::{Input, open, remark, say};
use super::{SUCCESS, WRONG};
use crate::check::fault::Judgement;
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
    let (disks, (input, name)) = match source.disks {
        Some(disks) => (disks, (input, "standard input".into())),
        // Without N, clap has required the two paths.
        None => {
            let (file, name) = open(&source.files[0])?;
            (only_case(file).map_err(|error| error.about(&name))?, open(&source.files[1])?)
        }
    };
    let (task, mut recorder) = (answer.task(disks)?, Recorder::new(input));
    let fault = match task.judge(&mut recorder).map_err(|error| error.about(&name))? {
        Judgement::Wrong(fault) => fault,
        Judgement::Right(margins) => {
            say(output, &wording::right(&task))?;
            remark(notes, wording::note(&task, &margins));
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
        task_for: &|_| None,
    };
    say(output, &advice(&evidence, &Asked::Check(source), answer)).map(|()| WRONG)
}

/// N from a judge's input file. The output of several cases would be judged as that of the first.
fn only_case(file: Input) -> Result<usize, Error> {
    let mut bytes = Vec::new();
    let read = file.take(BUFFER_SIZE as u64).read_to_end(&mut bytes);
    read.map_err(|reason| Error(format!("cannot read N: {reason}")))?;
    let (disks, text) = (solver::read_disks(&bytes[..])?, decode(&bytes));
    let is_number = |line: &&str| line.trim().parse::<i128>().is_ok();
    if text.split(['\n', '\r']).filter(is_number).count() > 1 {
        return Err(Error("it holds several cases; check judges one N at a time".into()));
    }
    Ok(disks)
}
