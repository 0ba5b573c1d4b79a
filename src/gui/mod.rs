//! The window.

#![allow(clippy::too_many_arguments, clippy::type_complexity, reason = "a Bevy system's parameters say what it uses")]

mod art;
mod background;
#[cfg(web)]
mod browser;
mod cards;
#[cfg(not(web))]
mod desktop;
mod feed;
mod game;
mod keys;
mod launch;
#[cfg(any(web, test))]
mod link;
mod navigation;
mod pads;
mod playback;
mod prelude;
mod profile;
mod schedule;
mod screens;
mod session;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod unsaved;
mod widgets;
mod window;

#[cfg(web)]
pub use browser::run;
#[cfg(not(web))]
pub(crate) use desktop::run;
pub(crate) use launch::Opening;
pub(crate) use profile::Flags;
#[cfg(any(test, feature = "tools"))]
pub use {art::draw_poses, stage::draw_movements};
