//! The window.

#![expect(clippy::type_complexity, reason = "a Bevy system's parameters are its types")]

mod art;
mod battle;
mod cards;
mod coaching;
mod keys;
mod launch;
mod navigation;
mod playback;
mod pointer;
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

use bevy::prelude::*;

use crate::{arena, data::Problem};
pub(crate) use launch::{Launch, Opening};
pub(crate) use profile::Flags;
use profile::Profile;

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), Problem> {
    let mut app = App::new();
    let profile = Profile::open(profile::user_store(), launch.flags);
    window::open(&mut app, &profile.settings)?;
    app.insert_resource(profile).add_plugins((plugin, sound::plugin));
    launch.opening.open(app.world_mut())?;
    let closed = window::run(app);
    arena::kill_all_bots();
    closed
}

/// The whole game but the window itself and the sound device, so that tests can run it with neither.
fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        navigation::plugin,
        profile::plugin,
        keys::plugin,
        pointer::plugin,
        battle::plugin,
        session::plugin,
        playback::plugin,
        coaching::plugin,
        stage::plugin,
        widgets::plugin,
        screens::plugin,
    ));
}
