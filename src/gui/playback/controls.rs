//! What the viewer has asked of the playback, and when that lets the battle go on.

use bevy::prelude::*;

use crate::gui::feed::Hold;

/// Between two turns of an exhibition, to read the reasons in.
const READING_SECONDS: f32 = 0.9;

/// Set by the battle screen.
#[derive(Resource, Default)]
pub(crate) struct PlaybackControls {
    pub(crate) paused: bool,
    /// Lets one turn through while paused.
    pub(crate) stepping: bool,
    pub(crate) skip: bool,
    /// Set while a dialog or another screen covers the battle.
    pub(crate) covered: bool,
    /// Set while one of two people may be looking away.
    pub(crate) looking_away: bool,
}

/// Set by the playback.
#[derive(Resource, Default)]
pub(crate) struct Pace {
    /// How many times faster than normal the battle is shown; 0 is instant.
    pub(super) speed: u8,
    pub(super) caught_up: bool,
    pub(super) idle_seconds: f32,
    /// Whether each turn is followed by a pause for a watcher.
    pub(super) lingers: bool,
}

impl PlaybackControls {
    pub(super) fn is_stopped(&self) -> bool {
        self.covered || (self.paused && !self.stepping)
    }
}

impl Pace {
    /// Whether all that has happened has been shown.
    pub(crate) fn is_caught_up(&self) -> bool {
        self.caught_up
    }

    /// Whether it has been so for `seconds`, at normal speed.
    pub(crate) fn has_idled(&self, seconds: f32) -> bool {
        self.caught_up && self.idle_seconds >= self.real_seconds(seconds)
    }

    /// How long something that takes `seconds` at normal speed takes now.
    pub(crate) fn real_seconds(&self, seconds: f32) -> f32 {
        if self.speed == 0 { 0.0 } else { seconds / f32::from(self.speed) }
    }
}

pub(crate) fn hold_battle(controls: Res<PlaybackControls>, pace: Res<Pace>, mut hold: ResMut<Hold>) {
    let rest = if pace.lingers && !controls.stepping { READING_SECONDS } else { 0.0 };
    hold.0 = controls.is_stopped() || controls.looking_away || !pace.has_idled(rest);
}
