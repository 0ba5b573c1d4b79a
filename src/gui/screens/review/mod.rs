//! The coach's review of a finished battle.

mod remarks;
mod screen;

pub(super) use screen::plugin;
