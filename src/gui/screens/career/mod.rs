//! The Career's screen, which shows whatever its run is waiting for.

mod boxes;
mod ending;
mod lobby;
mod rivals;
mod rummage;
mod screen;
mod team;

pub(super) use screen::plugin;
