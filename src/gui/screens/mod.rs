//! The screens, one file or folder each.

mod backups;
mod battle;
mod builder;
mod career;
mod catalogue;
mod challenges;
mod debrief;
mod draft;
mod drops;
mod how_to_play;
mod key_bindings;
mod listing;
mod menu;
mod overlay;
mod records;
mod replays;
mod review;
mod room;
mod saves;
mod seats;
mod set_up;
mod settings;
mod spoiler;
mod stars;
mod teams;
mod tips;
mod title;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[cfg(web)]
pub(super) use debrief::Simulate;
pub(super) use {career::Invitation, challenges::ChallengeChoices, set_up::SetUp};

use super::{navigation::Screen, widgets::Draw};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, Draw::Overlay.run_if(not(in_state(Screen::Starting))));
    app.add_plugins((
        title::plugin,
        battle::plugin,
        saves::plugin,
        set_up::plugin,
        room::plugin,
        draft::plugin,
        review::plugin,
        overlay::plugin,
        backups::plugin,
        drops::plugin,
    ));
    app.add_plugins((
        career::plugin,
        challenges::plugin,
        debrief::plugin,
        replays::plugin,
        records::plugin,
        how_to_play::plugin,
    ));
    app.add_plugins((catalogue::plugin, teams::plugin, builder::plugin, settings::plugin, key_bindings::plugin));
}
