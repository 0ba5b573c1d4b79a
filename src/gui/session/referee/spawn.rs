//! Putting a battle into the world, and taking it out.

use bevy::{
    ecs::system::{RunSystemOnce, StaticSystemParam},
    prelude::*,
};

use super::{
    answers::Answer,
    call::Topic,
    components::{BattleDice, CurrentBattle, Referee, StateComponents, TeamMember, TrainedBy, Trainer},
    controller::Controller,
};
use crate::{
    data::Record,
    gui::feed::{History, LastRow, Report, TurnPhase, Waiting},
    rules::{Battle, Classic, FreeFight, Game, Redaction, Side},
};

/// Goes on from the end of `record`, on new entities, so that nothing of the last battle can leak in.
pub(in crate::gui::session) fn begin<G: StateComponents>(
    world: &mut World,
    record: Record<G>,
    controllers: [Controller<G>; 2],
    lining_up: bool,
) {
    clear(world);
    let people = controllers.each_ref().map(|controller| matches!(controller, Controller::Person));
    let current = CurrentBattle { record, people };
    let record = &current.record;
    let (Battle { state, dice, .. }, history) = catch_up(&current, &controllers, lining_up);

    let referee = world.spawn((Name::new("Referee"), Referee::default(), BattleDice(dice), G::blank().0)).id();
    for (side, controller) in Side::BOTH.into_iter().zip(controllers) {
        let name = Name::new(record.names[side].clone());
        let trainer = world.spawn((name, Trainer(side), controller, Answer::<G>::Unasked, G::blank().1)).id();
        for (slot, member) in record.setup.team(side).enumerate() {
            let name = Name::new(G::name(member).to_string());
            world.spawn((name, TeamMember { side, slot }, TrainedBy(trainer), G::blank().2));
        }
    }
    let fill_in = move |mut query: StaticSystemParam<G::Query>| G::write(&mut query, &state);
    if let Err(error) = world.run_system_once(fill_in) {
        error!("the battle's entities are incomplete: {error}");
    }

    let phase = if let Some(forfeit) = &record.forfeit {
        let ending = Some(forfeit.ending());
        world.entity_mut(referee).insert(Referee { turn: G::turn(&state), ending });
        TurnPhase::Over
    } else if lining_up {
        TurnPhase::Lineup
    } else {
        G::resting_phase(&state).into()
    };
    world.insert_resource(current);
    world.resource_mut::<NextState<TurnPhase>>().set(phase);
    world.write_message(Report::Began(history));
}

pub(in crate::gui::session) fn clear(world: &mut World) {
    let roots: Vec<_> = world.query_filtered::<Entity, Or<(With<Trainer>, With<Referee>)>>().iter(world).collect();
    for entity in roots {
        world.despawn(entity);
    }
    world.remove_resource::<CurrentBattle<FreeFight>>();
    world.remove_resource::<CurrentBattle<Classic>>();
    world.insert_resource(Waiting::default());
    world.resource_mut::<NextState<TurnPhase>>().set(TurnPhase::Idle);
}

/// Plays the record's rows, telling the agents all that they would have seen, and noting what the screen would have.
fn catch_up<G: Game>(
    current: &CurrentBattle<G>,
    controllers: &[Controller<G>; 2],
    lining_up: bool,
) -> (Battle<G>, History<G>) {
    let Record { setup, rows, .. } = &current.record;
    let redact = |state: &G::State| current.redaction(state).apply_to_state(setup, state);
    let mut battle = current.record.battle_at(0);
    let mut events = Vec::new();
    let mut chosen_in = battle.state;
    for side in Side::BOTH {
        controllers[side].tell(side, &current.record, Topic::Greeting);
    }
    for row in rows {
        chosen_in = battle.state;
        G::step(setup, &mut battle.state, row.choices, &mut battle.dice, &mut events);
    }
    let redaction = if lining_up { Redaction::before_lineup(current.people) } else { current.redaction(&battle.state) };
    let history = History {
        now: redaction.apply(setup, &battle.state),
        lining_up,
        rows: rows.len(),
        last_row: rows.last().map(|row| LastRow { row: row.clone(), chosen_in: redact(&chosen_in) }),
        events: events.into_iter().map(|(event, after)| (event, redact(&after))).collect(),
    };
    (battle, history)
}
