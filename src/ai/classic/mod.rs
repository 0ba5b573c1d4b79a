//! The Classic AIs.

mod estimate;
mod exploit;
mod improved;
mod master;
mod simple;

pub(super) use estimate::edge;
pub(crate) use exploit::Exploit;
pub(crate) use improved::Improved;
pub(crate) use master::Master;
pub(crate) use simple::Simple;
