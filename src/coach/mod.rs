//! The coach: win chances, hints and reviews, from `master`'s search.

mod analysis;
mod classic_flaw;
mod order_flaw;
mod review;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, hint};
pub(crate) use classic_flaw::ClassicFlaw;
pub(crate) use order_flaw::OrderFlaw;
pub(crate) use review::{Mistake, Review};
