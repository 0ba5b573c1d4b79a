//! The ways in which a command can fail.

use std::{io, path::Path};

use crate::{
    arena::{CannotStart, Mishap},
    data::Problem,
    lang::Phrase,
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
}

/// It is the user who names a bot.
impl From<CannotStart> for Failure {
    fn from(CannotStart(problem): CannotStart) -> Self {
        Self::BadInput(problem)
    }
}

impl From<Mishap> for Failure {
    fn from(Mishap(problem): Mishap) -> Self {
        Self::Other(problem)
    }
}
