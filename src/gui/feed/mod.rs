//! All that passes between a battle's referee and the window. None of it is secret from the people at the
//! screen, so the referee can be anywhere. `session/referee` is the one that runs in this program.

mod phase;
mod pick;
mod report;

use bevy::prelude::*;

pub(super) use phase::{TurnPhase, is_settled, is_waiting};
pub(super) use pick::{Hold, Pick, Picked, Waiting};
pub(super) use report::{History, LastRow, Report};

use crate::rules::{Classic, FreeFight};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<TurnPhase>();
    app.init_resource::<Hold>().init_resource::<Waiting>();
    app.add_message::<Picked<FreeFight>>().add_message::<Report<FreeFight>>();
    app.add_message::<Picked<Classic>>().add_message::<Report<Classic>>();
}
