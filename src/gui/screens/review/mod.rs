//! The coach's review of a finished battle.

mod lines;
mod remarks;
mod screen;

pub(super) use screen::plugin;
