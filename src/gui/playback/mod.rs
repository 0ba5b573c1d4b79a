//! Plays a battle's events back one at a time. Everything on screen follows this, and knows nothing more.

mod attract;
mod classic;
mod controls;
mod cue;
mod free_fight;
mod queue;
mod scene;
mod shown;
mod stance;

use bevy::prelude::*;

pub(super) use controls::{Pace, PlaybackControls, hold_battle};
pub(super) use cue::{Body, Cue, CueMoment, Cues, Hit};
pub(super) use scene::{Playing, Scene};
pub(super) use shown::Shown;

use super::{schedule::Step, session::Session};
use crate::rules::{Classic, FreeFight};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<PlaybackControls>().init_resource::<Pace>();
    app.add_message::<CueMoment>().add_systems(Update, hold_battle.in_set(Step::Gate));
    app.add_plugins((game::<FreeFight>, game::<Classic>, attract::plugin));
}

fn game<G: Cues>(app: &mut App) {
    let play = (queue::queue_reports::<G>, queue::play_cues::<G>, queue::settle::<G>).chain();
    let systems = (queue::restart::<G>.in_set(Step::Restart), play.in_set(Step::Playback));
    app.add_systems(Update, systems.run_if(resource_exists::<Session<G>>));
}
