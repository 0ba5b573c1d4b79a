//! The order of a frame's work.

use bevy::prelude::*;

/// The session takes requests before these, and the screens are drawn after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// Whatever follows a battle starts afresh, if one has just begun.
    Restart,
    /// Decides whether the battle may go on.
    Gate,
    Battle,
    Save,
    Playback,
    Stage,
}

pub(super) fn plugin(app: &mut App) {
    let steps = (Step::Restart, Step::Gate, Step::Battle, Step::Save, Step::Playback, Step::Stage);
    app.configure_sets(Update, steps.chain());
}
