//! The Free Fight AIs.

mod improved;
mod match_up;
mod simple;

pub(crate) use improved::Improved;
pub(super) use match_up::edge;
pub(crate) use simple::Simple;
