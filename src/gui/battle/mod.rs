//! The battle itself: its entities, and a system for each phase of the turn.
//! It needs no window, and runs under `MinimalPlugins`.

mod agent_thread;
mod answers;
mod classic;
mod components;
mod controller;
mod free_fight;
mod phase;
mod spawn;
#[cfg(test)]
mod tests;
mod turn;

use bevy::prelude::*;

pub(super) use agent_thread::AgentThread;
pub(super) use answers::{Answer, Pick, Picked};
pub(super) use components::{CurrentBattle, Referee, StateComponents, TeamMember, Trainer};
pub(super) use controller::Controller;
pub(super) use phase::TurnPhase;
pub(super) use spawn::{Began, begin, clear};
pub(super) use turn::{Committed, Hold, Reported};

use super::schedule::Step;
use crate::rules::{Classic, FreeFight};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<TurnPhase>().init_resource::<Hold>().add_message::<Began>().add_message::<Committed>();
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: StateComponents>(app: &mut App) {
    app.add_message::<Picked<G>>().add_message::<Reported<G>>();
    app.add_systems(
        Update,
        (
            (answers::ask::<G>, answers::listen::<G>, turn::forfeit::<G>).chain().run_if(phase::is_waiting::<G>),
            turn::order_teams::<G>.run_if(in_state(TurnPhase::TeamOrder)),
            turn::collect_orders::<G>.run_if(in_state(TurnPhase::OrderCollection)),
            turn::resolve::<G>.run_if(in_state(TurnPhase::Resolution)),
            turn::end_turn::<G>.run_if(in_state(TurnPhase::EndOfTurn)),
            turn::replace_fainted::<G>.run_if(in_state(TurnPhase::FaintReplacement)),
            turn::gain_rage::<G>.run_if(in_state(TurnPhase::RageGain)),
        )
            .chain()
            .in_set(Step::Battle)
            .run_if(resource_exists::<CurrentBattle<G>>)
            .run_if(phase::is_settled),
    );
    app.add_systems(OnEnter(TurnPhase::Over), turn::tell_result::<G>);
}
