//! The match set-up screen: what to play, who plays it, and with which teams.

mod choices;
mod corner;
mod more;
mod screen;

pub(super) use choices::{Mode, SetUp};
pub(super) use screen::plugin;
