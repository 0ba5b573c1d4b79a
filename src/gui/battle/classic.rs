//! Classic's state as components.

use bevy::{
    ecs::{
        query::QueryData,
        system::{SystemParam, SystemParamItem},
    },
    prelude::*,
};

use super::components::{Active, Cast, Embodied, Hp, Referee, Team, Trainer};
use crate::rules::{
    Classic, Side,
    classic::{Bag, Choice, Condition, Field, Fighter, Habits, MOVE_SLOTS, Squad, State},
};

#[derive(Component, Default)]
pub(in crate::gui) struct Rain(u8);

#[derive(Component, Default)]
pub(in crate::gui) struct Pp([u8; MOVE_SLOTS]);

#[derive(Component, Default)]
pub(in crate::gui) struct Status {
    condition: Option<Condition>,
    slept: u8,
    resting: bool,
}

/// What lasts only while a trainer's scrapper stays out.
#[derive(Component, Default)]
pub(in crate::gui) struct OnField(Field);

#[derive(Component, Default)]
pub(in crate::gui) struct Items(Bag);

#[derive(Component)]
pub(in crate::gui) struct PastChoices {
    last: Choice,
    habits: Habits,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::gui) struct TrainerParts {
    trainer: &'static Trainer,
    team: &'static Team,
    active: &'static mut Active,
    field: &'static mut OnField,
    items: &'static mut Items,
    past: &'static mut PastChoices,
}

#[derive(SystemParam)]
pub(in crate::gui) struct Ring<'w, 's> {
    referee: Single<'w, 's, (&'static mut Referee, &'static mut Rain)>,
    trainers: Query<'w, 's, TrainerParts>,
    scrapper: Query<'w, 's, (&'static mut Hp, &'static mut Pp, &'static mut Status)>,
}

impl Embodied for Classic {
    type Ring = Ring<'static, 'static>;

    fn equip(world: &mut World, cast: &Cast) {
        world.entity_mut(cast.referee).insert(Rain::default());
        for trainer in cast.trainers {
            let past = PastChoices { last: Choice::Pass, habits: Habits::default() };
            world.entity_mut(trainer).insert((OnField::default(), Items::default(), past));
        }
        for &scrapper in &cast.scrapper {
            world.entity_mut(scrapper).insert((Pp::default(), Status::default()));
        }
    }

    fn read(ring: &SystemParamItem<Self::Ring>) -> Option<State> {
        let fighter = |scrapper| {
            let (&Hp(hp), &Pp(pp), &Status { condition, slept, resting }) = ring.scrapper.get(scrapper).ok()?;
            Some(Fighter { hp, pp, condition, slept, resting })
        };
        let squad = |side| {
            let parts = ring.trainers.iter().find(|parts| parts.trainer.0 == side)?;
            Some(Squad {
                team: parts.team.gather(fighter),
                active: parts.active.0,
                field: parts.field.0,
                bag: parts.items.0,
                habits: parts.past.habits,
                choice: parts.past.last,
            })
        };
        let (referee, rain) = &*ring.referee;
        Some(State {
            squads: [squad(Side::A)?, squad(Side::B)?],
            rain: rain.0,
            turn: referee.turn,
            ending: referee.ending,
        })
    }

    fn write(ring: &mut SystemParamItem<Self::Ring>, state: &State) {
        let (referee, rain) = &mut *ring.referee;
        (referee.turn, referee.ending, rain.0) = (state.turn, state.ending, state.rain);
        for mut parts in &mut ring.trainers {
            let Squad { team, active, field, bag, habits, choice } = state.squads[parts.trainer.0];
            (parts.active.0, parts.field.0, parts.items.0) = (active, field, bag);
            *parts.past = PastChoices { last: choice, habits };
            for (scrapper, Fighter { hp, pp, condition, slept, resting }) in parts.team.iter().zip(team) {
                if let Ok((mut stored_hp, mut stored_pp, mut status)) = ring.scrapper.get_mut(scrapper) {
                    (stored_hp.0, stored_pp.0, *status) = (hp, pp, Status { condition, slept, resting });
                }
            }
        }
    }
}
