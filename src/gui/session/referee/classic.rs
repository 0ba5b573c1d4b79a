//! Classic's state as components.

use bevy::{
    ecs::system::{SystemParam, SystemParamItem},
    prelude::*,
};

use super::components::{ActiveSlot, Hp, Referee, StateComponents, TeamMember, Trainer};
use crate::rules::{
    Classic, Side,
    classic::{Bag, Choice, Condition, Field, Fighter, MOVE_SLOTS, Squad, State, SwitchHistory},
};

#[derive(Component, Default)]
pub(crate) struct Rain(u8);

#[derive(Component, Default)]
pub(crate) struct Pp([u8; MOVE_SLOTS]);

#[derive(Component, Default)]
pub(crate) struct Status {
    condition: Option<Condition>,
    slept: u8,
    resting: bool,
}

/// What lasts only while a trainer's scrapper stays out.
#[derive(Component, Default)]
pub(crate) struct OnField(Field);

#[derive(Component, Default)]
pub(crate) struct Items(Bag);

#[derive(Component)]
pub(crate) struct PastChoices {
    last: Choice,
    switches: SwitchHistory,
}

type TrainerData =
    (&'static Trainer, &'static mut ActiveSlot, &'static mut OnField, &'static mut Items, &'static mut PastChoices);

#[derive(SystemParam)]
pub(crate) struct ClassicQuery<'w, 's> {
    referee: Single<'w, 's, (&'static mut Referee, &'static mut Rain)>,
    trainers: Query<'w, 's, TrainerData>,
    members: Query<'w, 's, (&'static TeamMember, &'static mut Hp, &'static mut Pp, &'static mut Status)>,
}

impl StateComponents for Classic {
    type Query = ClassicQuery<'static, 'static>;

    fn blank() -> (impl Bundle, impl Bundle, impl Bundle) {
        let past = PastChoices { last: Choice::Pass, switches: SwitchHistory::default() };
        (Rain::default(), (OnField::default(), Items::default(), past), (Pp::default(), Status::default()))
    }

    fn read(query: &SystemParamItem<Self::Query>) -> Option<State> {
        let squad = |side| {
            let (_, active, field, items, past) = query.trainers.iter().find(|(trainer, ..)| trainer.0 == side)?;
            Some(Squad {
                team: Default::default(),
                active: active.0,
                field: field.0,
                bag: items.0,
                switches: past.switches,
                choice: past.last,
            })
        };
        let mut squads = [squad(Side::A)?, squad(Side::B)?];
        for (member, &Hp(hp), &Pp(pp), &Status { condition, slept, resting }) in &query.members {
            squads[member.side].team[member.slot] = Fighter { hp, pp, condition, slept, resting };
        }
        let (referee, rain) = &*query.referee;
        Some(State { squads, rain: rain.0, turn: referee.turn, ending: referee.ending })
    }

    fn write(query: &mut SystemParamItem<Self::Query>, state: &State) {
        let (referee, rain) = &mut *query.referee;
        **referee = Referee { turn: state.turn, ending: state.ending };
        rain.0 = state.rain;
        for (trainer, mut active, mut field, mut items, mut past) in &mut query.trainers {
            let squad = &state.squads[trainer.0];
            active.0 = squad.active;
            field.0 = squad.field;
            items.0 = squad.bag;
            *past = PastChoices { last: squad.choice, switches: squad.switches };
        }
        for (member, mut hp, mut pp, mut status) in &mut query.members {
            let fighter = state.squads[member.side].team[member.slot];
            hp.0 = fighter.hp;
            pp.0 = fighter.pp;
            *status = Status { condition: fighter.condition, slept: fighter.slept, resting: fighter.resting };
        }
    }
}
