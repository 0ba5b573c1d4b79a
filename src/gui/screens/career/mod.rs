//! The Career's screen, which shows whatever its run is waiting for.

mod boxes;
mod collection;
mod counter;
mod ending;
mod happening;
mod invitation;
mod lobby;
mod planning;
mod rivals;
mod screen;
mod selection;
mod stall;
mod status;
mod team;

pub(crate) use invitation::Invitation;
pub(super) use screen::plugin;
