//! Referees a battle: its entities, and a system for each phase of the turn. It holds every secret, and tells
//! the rest of the window only what goes through `feed`. It needs no window, and runs under `MinimalPlugins`.

#[cfg_attr(web, path = "agent_worker.rs")]
mod agent_thread;
mod answers;
mod call;
mod classic;
mod components;
mod controller;
mod free_fight;
mod spawn;
#[cfg(test)]
mod tests;
mod turn;

use bevy::prelude::*;

pub(super) use agent_thread::AgentThread;
#[cfg(web)]
pub(crate) use agent_thread::{AgentCall, DismissAgent};
pub(super) use components::{CurrentBattle, StateComponents};
pub(super) use controller::Controller;
pub(super) use spawn::{begin, clear};

use crate::{
    gui::{
        feed::{TurnPhase, is_settled, is_waiting},
        schedule::Step,
    },
    rules::{Classic, FreeFight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((game::<FreeFight>, game::<Classic>));
}

fn game<G: StateComponents>(app: &mut App) {
    let phases = (
        (answers::ask::<G>, answers::listen::<G>, turn::forfeit::<G>).chain().run_if(is_waiting::<G>),
        turn::line_up::<G>.run_if(in_state(TurnPhase::Lineup)),
        turn::collect_orders::<G>.run_if(in_state(TurnPhase::OrderCollection)),
        turn::resolve::<G>.run_if(in_state(TurnPhase::Resolution)),
        turn::end_turn::<G>.run_if(in_state(TurnPhase::EndOfTurn)),
        turn::replace_fainted::<G>.run_if(in_state(TurnPhase::FaintReplacement)),
        turn::gain_rage::<G>.run_if(in_state(TurnPhase::RageGain)),
    );
    let systems = (phases.chain().run_if(is_settled), turn::finish::<G>, answers::report_waiting::<G>);
    app.add_systems(Update, systems.chain().in_set(Step::Battle).run_if(resource_exists::<CurrentBattle<G>>));
}
