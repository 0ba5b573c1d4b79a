//! The coach: win chances, hints and reviews, from `master`'s search.

mod analysis;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, hint};
pub(crate) use review::{Mistake, Review};
