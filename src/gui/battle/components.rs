//! The entities of a battle. Their components are the only place where its state is kept.

use bevy::{
    ecs::system::{SystemParam, SystemParamItem},
    prelude::*,
};

use crate::{
    data::Record,
    rules::{Dice, Ending, Game, Side},
};

/// How a game's state is kept in components.
pub(in crate::gui) trait StateComponents: Game {
    /// Reaches every component of the state.
    type Query: SystemParam + 'static;

    /// The game's own components, blank, for the referee, a trainer and a team member. `write` fills them in.
    fn blank() -> (impl Bundle, impl Bundle, impl Bundle);
    fn read(query: &SystemParamItem<Self::Query>) -> Option<Self::State>;
    fn write(query: &mut SystemParamItem<Self::Query>, state: &Self::State);
}

/// The battle under way: its fixed setup and the choices so far.
#[derive(Resource)]
pub(in crate::gui) struct CurrentBattle<G: Game> {
    pub(in crate::gui) record: Record<G>,
}

/// Holds what belongs to neither side.
#[derive(Component, Default)]
pub(in crate::gui) struct Referee {
    pub(in crate::gui) turn: u16,
    pub(in crate::gui) ending: Option<Ending>,
}

#[derive(Component)]
pub(super) struct BattleDice(pub(super) Dice);

#[derive(Component)]
#[require(ActiveSlot)]
pub(in crate::gui) struct Trainer(pub(in crate::gui) Side);

/// The slot of a trainer's scrapper that is out.
#[derive(Component, Default)]
pub(in crate::gui) struct ActiveSlot(pub(super) u8);

/// A scrapper in a battle. It also has a `Name` and a `Figure`.
#[derive(Component, Clone, Copy)]
#[require(Hp)]
pub(in crate::gui) struct TeamMember {
    pub(in crate::gui) side: Side,
    /// Its place in fighting order, or as dealt until the teams are in order.
    pub(in crate::gui) slot: usize,
}

#[derive(Component)]
#[relationship(relationship_target = Trains)]
pub(super) struct TrainedBy(pub(super) Entity);

/// A trainer's scrappers, which go when it does.
#[derive(Component)]
#[relationship_target(relationship = TrainedBy, linked_spawn)]
pub(super) struct Trains(Vec<Entity>);

#[derive(Component, Default)]
pub(in crate::gui) struct Hp(pub(super) u16);
