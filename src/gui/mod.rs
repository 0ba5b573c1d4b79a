//! The window.

#![expect(clippy::type_complexity, reason = "a Bevy system's parameters are its types")]

mod art;
mod battle;
mod cards;
mod keys;
mod launch;
mod ledger;
mod navigation;
mod profile;
mod screens;
mod show;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod widgets;
mod window;

use bevy::prelude::*;

use crate::{arena, data::Problem};
pub(crate) use launch::{Launch, Opening};
use profile::Profile;

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), Problem> {
    let mut app = App::new();
    let profile = Profile::open(profile::user_store(), &launch);
    window::open(&mut app, &profile.settings)?;
    app.insert_resource(profile).add_plugins((plugin, sound::plugin, window::thrift::plugin));
    launch.opening.stage(app.world_mut())?;
    app.run();
    arena::kill_all_bots();
    Ok(())
}

/// The order of a frame's work, before the screens are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Decides whether the battle may go on.
    Direct,
    Battle,
    Save,
    Playback,
    Stage,
}

/// The whole game but the window itself and the sound device, so that tests can run it with neither.
fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Direct, Step::Battle, Step::Save, Step::Playback, Step::Stage).chain());
    app.add_plugins((
        navigation::plugin,
        profile::plugin,
        keys::plugin,
        battle::plugin,
        ledger::plugin,
        show::plugin,
        stage::plugin,
        widgets::plugin,
        screens::plugin,
    ));
}
