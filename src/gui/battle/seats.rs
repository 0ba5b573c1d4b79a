//! The one path by which a hidden choice or team order comes in, from a person, an agent or a replay.

use bevy::{ecs::system::StaticSystemParam, prelude::*};

use super::{Bout, Embodied, Match, Trainer, TurnPhase, brain::Reply};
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

/// A person's pick. It is all that the screens can send to a battle.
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

pub(super) fn ask<G: Embodied>(
    (phase, current, bout): (Res<State<TurnPhase>>, Res<Match<G>>, Res<Bout<G>>),
    ring: StaticSystemParam<G::Ring>,
    mut trainers: Query<(&Trainer, &mut Answer<G>)>,
) {
    let (Some(state), record) = (G::read(&ring), &bout.record) else { return };
    let lining_up = *phase == TurnPhase::TeamOrder;
    for (&Trainer(side), mut answer) in &mut trainers {
        if !matches!(*answer, Answer::Unasked) {
            continue;
        }
        let legal = G::legal(&record.setup, &state, side);
        *answer = if let Some(script) = current.plan.script() {
            scripted(script, record.rows.len(), side).map_or(Answer::Unasked, |pick| Answer::Given(Sealed(pick)))
        } else if !lining_up && legal.must_pass() {
            Answer::Given(Sealed(Ok(Pick::Choice(Decision::new(G::Choice::PASS)))))
        } else if let Some(brain) = &current.brains[side] {
            let (setup, seed, row) = (record.setup.clone(), record.seed, record.rows.len() as u32);
            Answer::Thinking(Sealed(brain.ask(move |agent| {
                if lining_up {
                    let view = View::before_lineup(&setup, &state, side);
                    return agent.order_team(view, Stream::Lineup(side).of(seed)).map(Pick::Lineup);
                }
                let ask =
                    Ask { view: View::new(&setup, &state, side), legal, seed: Stream::Decision(side, row).of(seed) };
                let decision = agent.choose(&ask)?;
                match legal.contains(decision.choice) {
                    true => Ok(Pick::Choice(decision)),
                    false => Err(Fault::new(FaultKind::IllegalChoice, &decision.choice.to_string())),
                }
            })))
        } else {
            Answer::AwaitingPerson
        };
    }
}

/// What `side` did in a replay's row; `None` where the replay stops.
fn scripted<G: Game>(script: &Record<G>, row: usize, side: Side) -> Option<Result<Pick<G>, Fault>> {
    match script.rows.get(row) {
        Some(row) => Some(Ok(Pick::Choice(Decision { choice: row.choices[side], note: row.notes[side].clone() }))),
        None => {
            script.forfeit.as_ref().filter(|forfeit| forfeit.side == side).map(|forfeit| Err(forfeit.fault.clone()))
        }
    }
}

pub(super) fn listen<G: Embodied>(
    (phase, bout): (Res<State<TurnPhase>>, Res<Bout<G>>),
    ring: StaticSystemParam<G::Ring>,
    mut picks: MessageReader<Picked<G>>,
    mut trainers: Query<(&Trainer, &mut Answer<G>)>,
) {
    let Some(state) = G::read(&ring) else { return };
    let lining_up = *phase == TurnPhase::TeamOrder;
    let picks: Vec<_> = picks.read().collect();
    for (&Trainer(side), mut answer) in &mut trainers {
        let awaited = matches!(*answer, Answer::AwaitingPerson);
        let fits = |picked: &&&Picked<G>| match &picked.pick {
            Ok(Pick::Lineup(_)) => awaited && lining_up,
            Ok(Pick::Choice(decision)) => {
                awaited && !lining_up && G::legal(&bout.record.setup, &state, side).contains(decision.choice)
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
