//! The ways in which a command can fail, and their exit statuses.

use std::{io, path::Path, process::ExitCode};

use super::console;
use crate::{
    data::Problem,
    lang::{Lang, Phrase, t},
};

pub(super) enum Failure {
    BadInput(Problem),
    /// Bad input that the command has already described.
    ReportedBadInput,
    Other(Problem),
    /// Whoever read the results has had enough, as `head` does.
    ClosedPipe,
}

impl Failure {
    pub(super) fn bad_input(phrase: Phrase) -> Self {
        Self::BadInput(Problem::new(phrase))
    }

    pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Other(Problem::io(path, error))
    }

    pub(super) fn report(self, lang: Lang) -> ExitCode {
        if let Self::BadInput(problem) | Self::Other(problem) = &self {
            complain(lang, problem);
        }
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Other(_) => 1,
            Self::BadInput(_) | Self::ReportedBadInput => 2,
        })
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::BadInput(problem)
    }
}

pub(super) fn complain(lang: Lang, problem: &Problem) {
    console::warn(&t!(lang, "cli-error", problem = problem.say(lang)));
}
