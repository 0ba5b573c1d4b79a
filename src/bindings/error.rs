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
