//! The window.

#![allow(clippy::too_many_arguments, clippy::type_complexity, reason = "a Bevy system's parameters say what it uses")]

mod art;
mod cards;
mod feed;
mod keys;
mod launch;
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

use bevy::prelude::*;

use crate::{arena, data::Problem};
pub(crate) use launch::{Launch, Opening};
pub(crate) use profile::Flags;
use profile::Profile;
#[cfg(any(test, feature = "tools"))]
pub use {art::draw_poses, stage::draw_movements};

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), Problem> {
    let mut app = App::new();
    let profile = Profile::open(profile::user_store(), launch.flags);
    window::open(&mut app, &profile.settings).inspect_err(|problem| {
        // A menu starts the game with no arguments.
        if std::env::args_os().len() == 1 {
            window::message_box(&problem.say(profile.lang()));
        }
    })?;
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
        pads::plugin,
        feed::plugin,
        session::plugin,
        playback::plugin,
        stage::plugin,
        widgets::plugin,
        screens::plugin,
    ));
}
