//! What the viewer has asked of the playback, and when that lets the battle go on.

use bevy::prelude::*;

use crate::gui::battle::Hold;

/// Between two turns of an exhibition, to read the reasons in.
const READING_SECONDS: f32 = 0.9;

/// Set by the battle screen.
#[derive(Resource, Default)]
pub(in crate::gui) struct PlaybackControls {
    pub(in crate::gui) paused: bool,
    /// Lets one turn through while paused.
    pub(in crate::gui) stepping: bool,
    pub(in crate::gui) skip: bool,
    /// Set while a dialog or another screen covers the battle.
    pub(in crate::gui) covered: bool,
    /// Set while one of two people may be looking away.
    pub(in crate::gui) looking_away: bool,
}

/// Set by the playback.
#[derive(Resource, Default)]
pub(in crate::gui) struct Pace {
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
    pub(in crate::gui) fn is_caught_up(&self) -> bool {
        self.caught_up
    }

    /// Whether it has been so for `seconds`, at normal speed.
    pub(in crate::gui) fn has_idled(&self, seconds: f32) -> bool {
        self.caught_up && self.idle_seconds >= self.real_seconds(seconds)
    }

    /// How long something that takes `seconds` at normal speed takes now.
    pub(in crate::gui) fn real_seconds(&self, seconds: f32) -> f32 {
        if self.speed == 0 { 0.0 } else { seconds / f32::from(self.speed) }
    }
}

pub(in crate::gui) fn hold_battle(controls: Res<PlaybackControls>, pace: Res<Pace>, mut hold: ResMut<Hold>) {
    let rest = if pace.lingers && !controls.stepping { READING_SECONDS } else { 0.0 };
    hold.0 = controls.is_stopped() || controls.looking_away || !pace.has_idled(rest);
}
