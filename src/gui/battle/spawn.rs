//! Putting a battle into the world, and taking it out.

use bevy::{
    ecs::system::{RunSystemOnce, StaticSystemParam},
    prelude::*,
};

use super::{
    answers::Answer,
    components::{BattleDice, CurrentBattle, Referee, StateComponents, TeamMember, TrainedBy, Trainer},
    controller::Controller,
    phase::TurnPhase,
};
use crate::{
    data::Record,
    gui::art::Figure,
    rules::{Battle, Classic, FreeFight, Game, Side},
};

#[derive(Message)]
pub(in crate::gui) struct Began {
    /// Whether the teams have still to be put in order.
    pub(in crate::gui) lining_up: bool,
}

/// Goes on from the end of `record`, on new entities, so that nothing of the last battle can leak in.
pub(in crate::gui) fn begin<G: StateComponents>(
    world: &mut World,
    record: Record<G>,
    controllers: [Controller<G>; 2],
    lining_up: bool,
) {
    clear(world);
    let Battle { state, dice, .. } = catch_up(&record, &controllers);
    let referee = world.spawn((Name::new("Referee"), Referee::default(), BattleDice(dice), G::blank().0)).id();
    for (side, controller) in Side::BOTH.into_iter().zip(controllers) {
        let name = Name::new(record.names[side].clone());
        let trainer = world.spawn((name, Trainer(side), controller, Answer::<G>::Unasked, G::blank().1)).id();
        for (slot, member) in record.setup.team(side).enumerate() {
            let identity = (Name::new(G::name(member).to_string()), Figure::of::<G>(member));
            world.spawn((identity, TeamMember { side, slot }, TrainedBy(trainer), G::blank().2));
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
        TurnPhase::TeamOrder
    } else {
        G::resting_phase(&state).into()
    };
    world.insert_resource(CurrentBattle { record });
    world.resource_mut::<NextState<TurnPhase>>().set(phase);
    world.write_message(Began { lining_up });
}

pub(in crate::gui) fn clear(world: &mut World) {
    let roots: Vec<_> = world.query_filtered::<Entity, Or<(With<Trainer>, With<Referee>)>>().iter(world).collect();
    for entity in roots {
        world.despawn(entity);
    }
    world.remove_resource::<CurrentBattle<FreeFight>>();
    world.remove_resource::<CurrentBattle<Classic>>();
    world.resource_mut::<NextState<TurnPhase>>().set(TurnPhase::Idle);
}

/// Plays the record's rows, telling the agents all that they would have seen.
fn catch_up<G: Game>(record: &Record<G>, controllers: &[Controller<G>; 2]) -> Battle<G> {
    let mut battle = record.battle_at(0);
    for side in Side::BOTH {
        controllers[side].greet(side, record);
    }
    for row in &record.rows {
        for side in Side::BOTH {
            controllers[side].announce(side, &battle.setup, battle.state, row.choices);
        }
        G::step(&battle.setup, &mut battle.state, row.choices, &mut battle.dice, &mut ());
    }
    battle
}
