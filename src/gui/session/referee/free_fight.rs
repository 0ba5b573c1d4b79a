//! Free Fight's state as components.

use bevy::{
    ecs::system::{SystemParam, SystemParamItem},
    prelude::*,
};

use super::components::{ActiveSlot, Hp, Referee, StateComponents, TeamMember, Trainer};
use crate::rules::{
    FreeFight, Side, TEAM_SIZE,
    free_fight::{Corner, Order, Perks, Scouting, State},
};

#[derive(Component, Default)]
pub(crate) struct Rage {
    points: u16,
    /// Whether a faint this turn is still to be paid in rage.
    avenging: bool,
}

#[derive(Component)]
pub(crate) struct LastOrder(Order);

/// What quirks, and the other trainer's reads, have left in a corner.
#[derive(Component, Default)]
pub(crate) struct CornerPerks(Perks, Scouting);

type TrainerData = (
    &'static Trainer,
    &'static mut Hp,
    &'static mut Rage,
    &'static mut ActiveSlot,
    &'static mut LastOrder,
    &'static mut CornerPerks,
);

#[derive(SystemParam)]
pub(crate) struct FreeFightQuery<'w, 's> {
    referee: Single<'w, 's, &'static mut Referee>,
    trainers: Query<'w, 's, TrainerData, Without<TeamMember>>,
    members: Query<'w, 's, (&'static TeamMember, &'static mut Hp)>,
}

impl StateComponents for FreeFight {
    type Query = FreeFightQuery<'static, 'static>;

    fn blank() -> (impl Bundle, impl Bundle, impl Bundle) {
        ((), (Hp::default(), Rage::default(), LastOrder(Order::Pass), CornerPerks::default()), ())
    }

    fn read(query: &SystemParamItem<Self::Query>) -> Option<State> {
        let corner = |side| {
            let (_, hp, rage, active, order, perks) = query.trainers.iter().find(|(trainer, ..)| trainer.0 == side)?;
            let team = [0; TEAM_SIZE];
            Some(Corner {
                hp: hp.0,
                rage: rage.points,
                avenging: rage.avenging,
                team,
                active: active.0,
                order: order.0,
                perks: perks.0,
                scouting: perks.1,
            })
        };
        let mut corners = [corner(Side::A)?, corner(Side::B)?];
        for (member, hp) in &query.members {
            corners[member.side].team[member.slot] = hp.0;
        }
        Some(State { corners, turn: query.referee.turn, ending: query.referee.ending })
    }

    fn write(query: &mut SystemParamItem<Self::Query>, state: &State) {
        **query.referee = Referee { turn: state.turn, ending: state.ending };
        for (trainer, mut hp, mut rage, mut active, mut order, mut perks) in &mut query.trainers {
            let corner = &state.corners[trainer.0];
            hp.0 = corner.hp;
            *rage = Rage { points: corner.rage, avenging: corner.avenging };
            active.0 = corner.active;
            order.0 = corner.order;
            *perks = CornerPerks(corner.perks, corner.scouting);
        }
        for (member, mut hp) in &mut query.members {
            hp.0 = state.corners[member.side].team[member.slot];
        }
    }
}
