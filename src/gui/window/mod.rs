//! The real window: opening it, keeping it as the settings say, and running the game in it.

mod appearance;
mod lifecycle;
mod pacing;
mod requirements;
mod size;
mod workarounds;

pub(super) use lifecycle::{message_box, open, run};
