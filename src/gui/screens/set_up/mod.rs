//! Setting up a match.

mod choices;
mod corner;
mod more;
mod network;
mod screen;

pub(crate) use choices::SetUp;
pub(super) use choices::{Mode, playable_teams};
pub(super) use screen::plugin;
