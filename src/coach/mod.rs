//! The coach: win chances, hints and reviews, from `master`'s search.

mod analysis;
mod classic_flaw;
mod duel;
mod line;
mod order_flaw;
mod review;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use analysis::{Analysis, Hint, hint};
pub(crate) use classic_flaw::ClassicFlaw;
pub(crate) use duel::{Verdict, duel};
pub(crate) use line::lines_of_play;
pub(crate) use order_flaw::OrderFlaw;
pub(crate) use review::{Mistake, Review};
pub(crate) use trial::{Trial, felling_quirk};
