//! Plays a battle's events back one at a time. Everything on screen follows this, never the components.

mod attract;
mod classic;
mod coaching;
mod cue;
mod free_fight;
mod playback;
mod tableau;

use bevy::prelude::*;

pub(super) use coaching::Coaching;
pub(super) use cue::{Blow, Body, Cue, Moment};
pub(super) use playback::{Entry, Playback, Show};
pub(super) use tableau::{Playing, Tableau};

use super::{
    Step,
    battle::{Bout, Embodied},
};
use crate::{
    coach::Coached,
    rules::{Classic, FreeFight, Setup, Side},
};

/// A game that the stage can show.
pub(super) trait Staged: Embodied + Coached {
    fn cue(setup: &Setup<Self>, event: &Self::Event, after: &Self::State) -> Cue;

    /// The effect that hangs about a side's scrapper for as long as its condition lasts.
    fn aura(_state: &Self::State, _side: Side) -> Option<&'static str> {
        None
    }

    fn is_raining(_state: &Self::State) -> bool {
        false
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tableau>().init_resource::<Playback>().add_message::<Moment>();
    app.add_plugins((game::<FreeFight>, game::<Classic>, attract::plugin));
}

fn game<G: Staged>(app: &mut App) {
    let systems = (playback::reset::<G>, playback::queue::<G>, playback::play::<G>, coaching::analyse::<G>);
    app.init_resource::<Coaching<G>>();
    app.add_systems(Update, systems.chain().in_set(Step::Playback).run_if(resource_exists::<Bout<G>>));
}
