//! The one path by which a hidden choice or team order comes in, from a person, an agent or a replay.

use bevy::{ecs::system::StaticSystemParam, prelude::*};

use super::{
    agent_thread::{AgentThread, Reply},
    components::{CurrentBattle, StateComponents, Trainer},
    controller::Controller,
    phase::TurnPhase,
};
use crate::{
    ai::{Ask, Decision},
    data::Record,
    rules::{Fault, FaultKind, Game, Lineup, Listed, Side, Stream, View},
};

#[derive(Clone, Debug)]
pub(in crate::gui) enum Pick<G: Game> {
    Lineup(Lineup),
    Choice(Decision<G>),
}

/// A person's pick. It is all that can be sent to a battle.
#[derive(Message)]
pub(in crate::gui) struct Picked<G: Game> {
    pub(in crate::gui) side: Side,
    /// An error gives up the battle.
    pub(in crate::gui) pick: Result<Pick<G>, Fault>,
}

/// Where a trainer stands with the current question. What it answered is private to the battle.
#[derive(Component)]
pub(in crate::gui) enum Answer<G: Game> {
    Unasked,
    AwaitingPerson,
    Thinking(Sealed<Reply<Pick<G>>>),
    Given(Sealed<Result<Pick<G>, Fault>>),
}

/// A value that the screens can't open.
pub(in crate::gui) struct Sealed<T>(pub(super) T);

pub(super) fn ask<G: StateComponents>(
    (phase, battle): (Res<State<TurnPhase>>, Res<CurrentBattle<G>>),
    query: StaticSystemParam<G::Query>,
    mut trainers: Query<(&Trainer, &Controller<G>, &mut Answer<G>)>,
) {
    let (Some(state), record) = (G::read(&query), &battle.record) else { return };
    let lining_up = *phase == TurnPhase::TeamOrder;
    for (&Trainer(side), controller, mut answer) in &mut trainers {
        if !matches!(*answer, Answer::Unasked) {
            continue;
        }
        *answer = match controller {
            Controller::Script(script) => {
                scripted(script, record.rows.len(), side).map_or(Answer::Unasked, |pick| Answer::Given(Sealed(pick)))
            }
            _ if !lining_up && G::legal(&record.setup, &state, side).must_pass() => {
                Answer::Given(Sealed(Ok(Pick::Choice(Decision::new(G::Choice::PASS)))))
            }
            Controller::Agent(thread) if lining_up => Answer::Thinking(Sealed(ask_lineup(thread, record, state, side))),
            Controller::Agent(thread) => Answer::Thinking(Sealed(ask_choice(thread, record, state, side))),
            Controller::Person => Answer::AwaitingPerson,
        };
    }
}

fn ask_lineup<G: Game>(thread: &AgentThread<G>, record: &Record<G>, state: G::State, side: Side) -> Reply<Pick<G>> {
    let (setup, seed) = (record.setup.clone(), Stream::Lineup(side).of(record.seed));
    thread.ask(move |agent| agent.order_team(View::before_lineup(&setup, &state, side), seed).map(Pick::Lineup))
}

fn ask_choice<G: Game>(thread: &AgentThread<G>, record: &Record<G>, state: G::State, side: Side) -> Reply<Pick<G>> {
    let (setup, seed) = (record.setup.clone(), Stream::Decision(side, record.rows.len() as u32).of(record.seed));
    thread.ask(move |agent| {
        let view = View::new(&setup, &state, side);
        let decision = agent.choose(&Ask { view, legal: view.legal(), seed })?;
        if !view.legal().contains(decision.choice) {
            return Err(Fault::new(FaultKind::IllegalChoice, &decision.choice.to_string()));
        }
        Ok(Pick::Choice(decision))
    })
}

/// What `side` did in a replay's row; `None` where the replay stops.
fn scripted<G: Game>(script: &Record<G>, row: usize, side: Side) -> Option<Result<Pick<G>, Fault>> {
    match script.rows.get(row) {
        Some(row) => Some(Ok(Pick::Choice(Decision { choice: row.choices[side], note: row.notes[side].clone() }))),
        None => script.forfeit.as_ref().and_then(|forfeit| forfeit.fault_of(side)).cloned().map(Err),
    }
}

pub(super) fn listen<G: StateComponents>(
    (phase, battle): (Res<State<TurnPhase>>, Res<CurrentBattle<G>>),
    query: StaticSystemParam<G::Query>,
    mut picks: MessageReader<Picked<G>>,
    mut trainers: Query<(&Trainer, &mut Answer<G>)>,
) {
    let Some(state) = G::read(&query) else { return };
    let lining_up = *phase == TurnPhase::TeamOrder;
    let picks: Vec<_> = picks.read().collect();
    for (&Trainer(side), mut answer) in &mut trainers {
        let awaited = matches!(*answer, Answer::AwaitingPerson);
        let fits = |picked: &&&Picked<G>| match &picked.pick {
            Ok(Pick::Lineup(_)) => awaited && lining_up,
            Ok(Pick::Choice(decision)) => {
                awaited && !lining_up && G::legal(&battle.record.setup, &state, side).contains(decision.choice)
            }
            Err(_) => true,
        };
        let given = match &*answer {
            Answer::Thinking(Sealed(reply)) => reply.get(),
            _ => picks.iter().filter(|picked| picked.side == side).find(fits).map(|picked| &picked.pick),
        };
        if let Some(given) = given.cloned() {
            *answer = Answer::Given(Sealed(given));
        }
    }
}
