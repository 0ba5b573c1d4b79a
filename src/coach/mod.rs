//! The coach: win chances, hints and reviews, from `master`'s search.

mod analysis;

pub(crate) use analysis::{Analysis, Coached};
