//! The one path by which a secret choice or line-up comes in, from a person, an agent or a replay.

use bevy::{ecs::system::StaticSystemParam, prelude::*};

use super::{
    call::{Call, Reply, Topic},
    components::{CurrentBattle, StateComponents, Trainer},
    controller::Controller,
};
use crate::{
    ai::Decision,
    data::Record,
    gui::feed::{Pick, Picked, TurnPhase, Waiting},
    rules::{Fault, Game, Side},
};

/// Where a trainer stands with the current question.
#[derive(Component)]
pub(super) enum Answer<G: Game> {
    Unasked,
    AwaitingPerson,
    Thinking(Reply<G>),
    Given(Result<Pick<G>, Fault>),
}

pub(super) fn ask<G: StateComponents>(
    phase: Res<State<TurnPhase>>,
    battle: Res<CurrentBattle<G>>,
    query: StaticSystemParam<G::Query>,
    mut trainers: Query<(&Trainer, &Controller<G>, &mut Answer<G>)>,
) {
    let Some(state) = G::read(&query) else { return };
    let lining_up = *phase == TurnPhase::Lineup;
    for (&Trainer(side), controller, mut answer) in &mut trainers {
        if !matches!(*answer, Answer::Unasked) {
            continue;
        }
        let seat = battle.seat(&state, side);
        *answer = match controller {
            Controller::Script(script) => {
                scripted(script, battle.record.rows.len(), side).map_or(Answer::Unasked, Answer::Given)
            }
            _ if !lining_up && let Some(pass) = seat.forced_pass() => Answer::Given(Ok(Pick::Choice(pass))),
            Controller::Agent(thread) => {
                let topic = if lining_up { Topic::Lineup } else { Topic::Choice };
                Answer::Thinking(thread.send(Call { record: battle.record.clone(), side, topic }))
            }
            Controller::Person => Answer::AwaitingPerson,
        };
    }
}

/// What `side` did in a replay's row; `None` where the replay stops.
fn scripted<G: Game>(script: &Record<G>, row: usize, side: Side) -> Option<Result<Pick<G>, Fault>> {
    match script.rows.get(row) {
        Some(row) => Some(Ok(Pick::Choice(Decision { choice: row.choices[side], note: row.notes[side].clone() }))),
        None => script.forfeit.as_ref().and_then(|forfeit| forfeit.fault_of(side)).cloned().map(Err),
    }
}

pub(super) fn listen<G: StateComponents>(
    phase: Res<State<TurnPhase>>,
    battle: Res<CurrentBattle<G>>,
    query: StaticSystemParam<G::Query>,
    mut picks: MessageReader<Picked<G>>,
    mut trainers: Query<(&Trainer, &mut Answer<G>)>,
) {
    let Some(state) = G::read(&query) else { return };
    let lining_up = *phase == TurnPhase::Lineup;
    let picks: Vec<_> = picks.read().collect();
    for (&Trainer(side), mut answer) in &mut trainers {
        let awaited = matches!(*answer, Answer::AwaitingPerson);
        let legal = G::legal(&battle.record.setup, &state, side);
        let fits = |pick: &Result<Pick<G>, Fault>| match pick {
            Ok(Pick::Lineup(_)) => awaited && lining_up,
            Ok(Pick::Choice(decision)) => awaited && !lining_up && legal.contains(decision.choice),
            Err(_) => true,
        };
        let given = match &*answer {
            Answer::Thinking(reply) => reply.get(),
            _ => picks.iter().find(|picked| picked.side == side && fits(&picked.pick)).map(|picked| &picked.pick),
        };
        if let Some(given) = given.cloned() {
            *answer = Answer::Given(given);
        }
    }
}

pub(super) fn report_waiting<G: Game>(trainers: Query<(&Trainer, &Answer<G>)>, mut waiting: ResMut<Waiting>) {
    waiting.all_in = trainers.iter().all(|(_, answer)| matches!(answer, Answer::Given(_)));
    for (&Trainer(side), answer) in &trainers {
        waiting.awaited[side] = matches!(answer, Answer::AwaitingPerson);
    }
}
