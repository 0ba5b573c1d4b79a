//! The battle itself: entities, the turn-state machine, and the seats that answer it.
//! It needs no window, and runs under `MinimalPlugins`.

mod brain;
mod classic;
mod components;
mod free_fight;
mod lifecycle;
mod machine;
mod plan;
mod seats;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(super) use components::{Embodied, Trainer};
pub(super) use lifecycle::{Began, Bout, Match, Start, begin, close, open};
pub(super) use machine::{Committed, Hold, Reported, TurnPhase};
pub(super) use plan::{Plan, Purpose, challenge_text, fresh_seed, host_text};
pub(super) use seats::{Answer, Pick, Picked};

use super::Step;
use crate::rules::{Classic, FreeFight};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<TurnPhase>().init_resource::<Hold>().add_message::<Began>().add_message::<Committed>();
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: Embodied>(app: &mut App) {
    app.add_message::<Picked<G>>().add_message::<Reported<G>>();
    app.add_systems(
        Update,
        (
            (seats::ask::<G>, seats::listen::<G>).chain().run_if(machine::is_waiting::<G>),
            machine::forfeit::<G>.run_if(machine::is_waiting::<G>),
            machine::line_up::<G>.run_if(in_state(TurnPhase::TeamOrder)),
            machine::systems::<G>(),
        )
            .chain()
            .in_set(Step::Battle)
            .run_if(resource_exists::<Bout<G>>)
            .run_if(machine::is_settled),
    );
    app.add_systems(
        OnEnter(TurnPhase::Over),
        lifecycle::conclude::<G>.in_set(Step::Battle).run_if(resource_exists::<Bout<G>>),
    );
}
