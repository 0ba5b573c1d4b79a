//! Free Fight's state as components.

use bevy::{
    ecs::{
        query::QueryData,
        system::{SystemParam, SystemParamItem},
    },
    prelude::*,
};

use super::components::{Active, Cast, Embodied, Hp, Referee, Team, TrainedBy, Trainer};
use crate::rules::{
    FreeFight, Side,
    free_fight::{Corner, Order, State},
};

#[derive(Component, Default)]
pub(in crate::gui) struct Rage {
    points: u16,
    /// Whether a faint this turn is still to be paid in rage.
    avenging: bool,
}

#[derive(Component)]
pub(in crate::gui) struct LastOrder(Order);

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::gui) struct TrainerParts {
    trainer: &'static Trainer,
    team: &'static Team,
    active: &'static mut Active,
    hp: &'static mut Hp,
    rage: &'static mut Rage,
    order: &'static mut LastOrder,
}

#[derive(SystemParam)]
pub(in crate::gui) struct Ring<'w, 's> {
    referee: Single<'w, 's, &'static mut Referee>,
    trainers: Query<'w, 's, TrainerParts, Without<TrainedBy>>,
    scrapper: Query<'w, 's, &'static mut Hp, With<TrainedBy>>,
}

impl Embodied for FreeFight {
    type Ring = Ring<'static, 'static>;

    fn equip(world: &mut World, cast: &Cast) {
        for trainer in cast.trainers {
            world.entity_mut(trainer).insert((Hp::default(), Rage::default(), LastOrder(Order::Pass)));
        }
    }

    fn read(ring: &SystemParamItem<Self::Ring>) -> Option<State> {
        let corner = |side| {
            let parts = ring.trainers.iter().find(|parts| parts.trainer.0 == side)?;
            Some(Corner {
                hp: parts.hp.0,
                rage: parts.rage.points,
                avenging: parts.rage.avenging,
                team: parts.team.gather(|scrapper| ring.scrapper.get(scrapper).ok().map(|hp| hp.0)),
                active: parts.active.0,
                order: parts.order.0,
            })
        };
        let corners = [corner(Side::A)?, corner(Side::B)?];
        Some(State { corners, turn: ring.referee.turn, ending: ring.referee.ending })
    }

    fn write(ring: &mut SystemParamItem<Self::Ring>, state: &State) {
        **ring.referee = Referee { turn: state.turn, ending: state.ending };
        for mut parts in &mut ring.trainers {
            let Corner { hp, rage, team, active, order, avenging } = state.corners[parts.trainer.0];
            (parts.hp.0, parts.active.0, parts.order.0) = (hp, active, order);
            *parts.rage = Rage { points: rage, avenging };
            for (scrapper, hp) in parts.team.iter().zip(team) {
                if let Ok(mut stored) = ring.scrapper.get_mut(scrapper) {
                    stored.0 = hp;
                }
            }
        }
    }
}
