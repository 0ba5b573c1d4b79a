//! The battle screen.

mod banners;
mod card;
mod classic;
mod controls;
mod free_fight;
mod hand_over;
mod hud;
mod last_turn;
mod log;
mod menus;
mod notes;
mod online;
mod own_keys;
mod panels;
mod plate;
mod result;
mod screen;
mod state;
mod toolbar;
mod viewer;
mod visible;

use bevy::prelude::*;

use super::menu::add_screen;
use crate::{
    gui::{cards::MemberCards, navigation::Screen, playback::hold_battle, schedule::Step, session::Session},
    rules::{Classic, FreeFight},
    text::Commentary,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<state::ScreenState>();
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: panels::BattlePanels + MemberCards + Commentary>(app: &mut App) {
    let systems = (
        state::restart::<G>.in_set(Step::Restart),
        (state::cover_battle, hand_over::wait_for_both::<G>).in_set(Step::Gate).before(hold_battle),
        state::forget_choice::<G>.in_set(Step::Save),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Session<G>>));
    add_screen(app, Screen::Battle, screen::draw::<G>.run_if(resource_exists::<Session<G>>));
}
