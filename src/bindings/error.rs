//! Why a call was refused, in English.

use crate::data::Problem;

/// A refusal. Whatever was called is unchanged.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A choice that the rules don't allow now.
    #[error("{0}")]
    Illegal(String),
    /// Any other bad input.
    #[error("{0}")]
    Invalid(String),
    /// What the system couldn't do.
    #[error("{0}")]
    System(String),
    /// The caller asked for the work to stop.
    #[error("Interrupted.")]
    Interrupted,
}

impl Error {
    pub(super) fn invalid(why: &str) -> Self {
        Self::Invalid(why.to_owned())
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem.to_string())
    }
}
