//! The Free Fight AIs.

mod habitual;
mod improved;
mod lineup;
mod master;
mod match_up;
mod quirk_worth;
mod simple;

pub(super) use habitual::Habitual;
pub(crate) use improved::Improved;
pub(crate) use master::Master;
#[cfg(any(test, feature = "tools"))]
pub(crate) use master::tuning;
pub(super) use match_up::edge;
pub(crate) use quirk_worth::Worth;
pub(crate) use simple::Simple;
