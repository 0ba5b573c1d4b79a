//! The session: who sits where, the series, saving, and what comes next. Screens read it and send it requests.
//! The battle's secrets never leave this folder.

mod autosave;
mod backup;
mod career;
mod coach_jobs;
mod coaching;
mod next;
mod online;
mod plan;
mod referee;
mod request;
mod results;
mod start;
mod state;
mod trainers;

use bevy::prelude::*;

pub(super) use backup::{export_backup, import_backup};
pub(super) use career::{CareerRequest, CareerSave};
pub(super) use coaching::Coaching;
pub(super) use next::Next;
pub(super) use online::{Arrival, Following, Host, HostAddress, RoomVisit, enter_room, leave_room};
pub(super) use plan::{Mode, Plan};
pub(super) use request::Request;
#[cfg(test)]
pub(super) use start::Playable;
pub(super) use start::{play, watch};
pub(super) use state::{BattleEnd, Session};
pub(super) use trainers::names_in;
#[cfg(web)]
pub(super) use {
    coach_jobs::{Analyse, FindHint},
    referee::{AgentCall, DismissAgent},
};

use super::{navigation::follow_trail, schedule::Step};
use crate::rules::{Classic, FreeFight};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, results::recover).add_systems(Update, results::finish_writing.in_set(Step::Save));
    app.add_plugins((
        game::<FreeFight>,
        game::<Classic>,
        referee::plugin,
        online::plugin,
        career::plugin,
        coaching::plugin,
    ));
}

fn game<G: start::Playable>(app: &mut App) {
    app.add_message::<Request<G>>();
    app.add_systems(PreUpdate, (request::handle::<G>, request::close_when_left::<G>).chain().before(follow_trail));
    let save = autosave::save_turn::<G>.run_if(resource_exists::<referee::CurrentBattle<G>>);
    let keep = (save, results::conclude::<G>).chain();
    app.add_systems(Update, keep.in_set(Step::Save).run_if(resource_exists::<Session<G>>));
}

#[cfg(test)]
pub(super) fn true_record<G: crate::rules::Game>(world: &World) -> &crate::data::Record<G> {
    &world.resource::<referee::CurrentBattle<G>>().record
}
