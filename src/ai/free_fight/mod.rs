//! The Free Fight AIs.

mod habit;
mod habitual;
mod improved;
mod master;
mod match_up;
mod quirk_worth;
mod running_order;
mod simple;

pub(crate) use habit::Habit;
pub(super) use habitual::Habitual;
pub(crate) use improved::Improved;
pub(crate) use master::Master;
pub(super) use match_up::edge;
pub(crate) use simple::Simple;
