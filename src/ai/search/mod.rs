//! What `master` and the coach use in both games.
//!
//! Only arithmetic and square roots are used, which round the same everywhere, so a seed repeats.

mod appraisal;
mod arithmetic;
#[cfg(any(test, feature = "tools"))]
pub(super) mod fit;
mod matrix;
mod meter;

pub(crate) use appraisal::{Appraisal, Mix};
pub(super) use arithmetic::{dot, least, normalised, percent, score_of};
pub(crate) use matrix::Matrix;
pub(super) use meter::Meter;
