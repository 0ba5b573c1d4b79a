//! The whole game but the window itself and the sound device, so that tests can run it with neither.

use bevy::prelude::*;

use super::{feed, keys, navigation, pads, playback, profile, schedule, screens, session, stage, widgets};

pub(super) fn plugin(app: &mut App) {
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
