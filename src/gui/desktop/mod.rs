//! The game on a desktop: opening its window, keeping that as the settings say, and running the game in it.

mod appearance;
mod lifecycle;
mod requirements;
mod size;

pub(crate) use lifecycle::run;
