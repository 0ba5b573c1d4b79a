//! The screens, one file or folder each.

mod battle;
mod builder;
mod catalogue;
mod challenges;
mod debrief;
mod draft;
mod how_to_play;
mod key_bindings;
mod overlay;
mod records;
mod replays;
mod review;
mod set_up;
mod settings;
mod teams;
mod title;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    navigation::Screen,
    widgets::{Draw, Page, area},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, Draw::Overlay.run_if(not(in_state(Screen::Starting))));
    app.add_plugins((title::plugin, set_up::plugin, draft::plugin, battle::plugin, review::plugin, overlay::plugin));
    app.add_plugins((challenges::plugin, debrief::plugin, replays::plugin, records::plugin, how_to_play::plugin));
    app.add_plugins((catalogue::plugin, teams::plugin, builder::plugin, settings::plugin, key_bindings::plugin));
}

/// Runs `draw` on every frame in which `screen` is showing.
fn add_screen<M>(app: &mut App, screen: Screen, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(screen)));
}

/// The tabs, beside a menu's title, that choose between the two games. Returns whether one was pressed.
fn game_tabs(page: &mut Page, classic: &mut bool) -> bool {
    let games = [(false, page.say("game-free-fight")), (true, page.say("game-classic"))];
    page.old_options(area(880.0, 20.0, 368.0, 44.0), classic, games)
}
