//! What a real window needs, on a desktop and in a browser alike.

mod pacing;
mod workarounds;

use bevy::prelude::*;
#[cfg(web)]
pub(super) use pacing::Stir;

/// Add it last, so that every schedule exists.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pacing::plugin, workarounds::plugin));
}
