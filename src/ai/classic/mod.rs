//! The Classic AIs.

mod estimate;
mod exploit;
mod improved;
mod master;
mod simple;

pub(super) use estimate::edge;
pub(crate) use exploit::Exploit;
pub(crate) use improved::{Improved, KNOCK_OUT_POINTS, PRIORITY_KNOCK_OUT_POINTS, WEAK_SPOT_POINTS, type_points};
pub(crate) use master::Master;
#[cfg(any(test, feature = "tools"))]
pub(crate) use master::tuning;
pub(crate) use simple::Simple;
