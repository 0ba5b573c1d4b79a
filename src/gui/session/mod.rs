//! The session: who sits where, the series, saving, and what comes next. Screens read it and send it requests.

mod autosave;
mod career;
mod next;
mod plan;
mod request;
mod results;
mod score;
mod start;
mod state;

use bevy::prelude::*;

pub(super) use career::{CareerRequest, CareerSave};
pub(super) use next::Next;
pub(super) use plan::{Mode, Plan, Purpose};
pub(super) use request::Request;
pub(super) use score::Score;
pub(super) use start::{play, watch};
pub(super) use state::{BattleEnd, Session};

use super::{battle::StateComponents, navigation::follow_trail, schedule::Step};
use crate::{
    ai::BuiltinAis,
    arena::BotProtocol,
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, results::recover).add_systems(Update, results::finish_writing.in_set(Step::Save));
    app.add_plugins((game::<FreeFight>, game::<Classic>, career::plugin));
}

fn game<G: StateComponents + BuiltinAis + BotProtocol>(app: &mut App) {
    app.add_message::<Request<G>>();
    app.add_systems(PreUpdate, (request::handle::<G>, request::close_when_left::<G>).chain().before(follow_trail));
    let keep = (autosave::save_turn::<G>, results::conclude::<G>).chain();
    app.add_systems(Update, keep.in_set(Step::Save).run_if(resource_exists::<Session<G>>));
}
