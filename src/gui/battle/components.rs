//! The entities of a battle. Their components are the only place where its state is kept.

use bevy::{
    ecs::system::{SystemParam, SystemParamItem},
    prelude::*,
};

use crate::{
    arena::Hosted,
    rules::{Dice, Ending, Setup, Side, TEAM_SIZE},
};

/// A game whose state can live in components.
pub(in crate::gui) trait Embodied: Hosted {
    /// Reaches every component of the state.
    type Ring: SystemParam + 'static;

    /// Adds the game's own components, blank. `write` fills them in.
    fn equip(world: &mut World, cast: &Cast);
    fn read(ring: &SystemParamItem<Self::Ring>) -> Option<Self::State>;
    fn write(ring: &mut SystemParamItem<Self::Ring>, state: &Self::State);
}

/// Holds what belongs to neither side.
#[derive(Component, Default)]
pub(in crate::gui) struct Referee {
    pub(super) turn: u16,
    pub(super) ending: Option<Ending>,
}

#[derive(Component)]
pub(super) struct BattleDice(pub(super) Dice);

#[derive(Component)]
#[require(Active)]
pub(in crate::gui) struct Trainer(pub(in crate::gui) Side);

/// The place in its team of a trainer's scrapper that is out.
#[derive(Component, Default)]
pub(in crate::gui) struct Active(pub(super) u8);

#[derive(Component)]
#[relationship(relationship_target = Team)]
#[require(Hp)]
pub(in crate::gui) struct TrainedBy(Entity);

/// A trainer's scrapper, in fighting order.
#[derive(Component)]
#[relationship_target(relationship = TrainedBy, linked_spawn)]
pub(in crate::gui) struct Team(Vec<Entity>);

#[derive(Component, Default)]
pub(in crate::gui) struct Hp(pub(super) u16);

impl Team {
    /// Something of each scrapper, with the default in the places that a short team leaves empty.
    pub(super) fn gather<T: Default>(&self, read: impl Fn(Entity) -> Option<T>) -> [T; TEAM_SIZE] {
        std::array::from_fn(|slot| self.0.get(slot).and_then(|&scrapper| read(scrapper)).unwrap_or_default())
    }
}

/// The entities just spawned for a battle.
pub(in crate::gui) struct Cast {
    pub(super) referee: Entity,
    pub(super) trainers: [Entity; 2],
    pub(super) scrapper: Vec<Entity>,
}

impl Cast {
    pub(super) fn spawn<G: Embodied>(world: &mut World, setup: &Setup<G>, dice: Dice) -> Self {
        let trainers = Side::BOTH.map(|side| world.spawn(Trainer(side)).id());
        let owners = Side::BOTH.into_iter().flat_map(|side| setup.team(side).map(move |_| trainers[side]));
        let scrapper = owners.map(|trainer| world.spawn(TrainedBy(trainer)).id()).collect();
        let cast = Self { referee: world.spawn((Referee::default(), BattleDice(dice))).id(), trainers, scrapper };
        G::equip(world, &cast);
        cast
    }

    pub(super) fn dismiss(world: &mut World) {
        let cast: Vec<_> = world.query_filtered::<Entity, Or<(With<Trainer>, With<Referee>)>>().iter(world).collect();
        for entity in cast {
            world.despawn(entity);
        }
    }
}
