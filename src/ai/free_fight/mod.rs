//! The Free Fight AIs.

mod habit;
mod habitual;
mod improved;
mod lineup;
mod master;
mod match_up;
mod quirk_worth;
mod simple;

pub(crate) use habit::Habit;
pub(super) use habitual::Habitual;
pub(crate) use improved::Improved;
pub(crate) use master::Master;
#[cfg(any(test, feature = "tools"))]
pub(crate) use master::tuning;
pub(super) use match_up::edge;
pub(crate) use simple::Simple;
