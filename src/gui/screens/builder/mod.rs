//! The team builder.

mod questions;
mod screen;
mod state;

pub(super) use screen::plugin;
pub(super) use state::Builder;
