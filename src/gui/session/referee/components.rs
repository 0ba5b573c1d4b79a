//! The entities of a battle. Their components are the only place where its state is kept.

use bevy::{
    ecs::system::{SystemParam, SystemParamItem},
    prelude::*,
};

use crate::{
    ai::SeatDriver,
    data::Record,
    rules::{Dice, Ending, Game, Redacted, Redaction, Side},
};

/// How a game's state is kept in components.
pub(crate) trait StateComponents: Game {
    /// Reaches every component of the state.
    type Query: SystemParam + 'static;

    /// The game's own components, blank, for the referee, a trainer and a team member. `write` fills them in.
    fn blank() -> (impl Bundle, impl Bundle, impl Bundle);
    fn read(query: &SystemParamItem<Self::Query>) -> Option<Self::State>;
    fn write(query: &mut SystemParamItem<Self::Query>, state: &Self::State);
}

/// The battle under way: its fixed setup and the choices so far.
#[derive(Resource)]
pub(in crate::gui::session) struct CurrentBattle<G: Game> {
    pub(in crate::gui::session) record: Record<G>,
    /// Which sides are played by people at the screen.
    pub(super) people: [bool; 2],
}

impl<G: Game> CurrentBattle<G> {
    pub(super) fn seat<'a>(&'a self, state: &'a G::State, side: Side) -> SeatDriver<'a, G> {
        let Record { setup, seed, rows, .. } = &self.record;
        SeatDriver { setup, state, side, seed: *seed, rows: rows.len() as u32 }
    }

    /// What the people at the screen may know of the battle in `state`.
    pub(super) fn redacted(&self, state: &G::State) -> Redacted<G> {
        self.redaction(state).apply(&self.record.setup, state)
    }

    pub(super) fn redaction(&self, state: &G::State) -> Redaction {
        if self.record.forfeit.is_some() { Redaction::NONE } else { Redaction::during::<G>(state, self.people) }
    }
}

/// Holds what belongs to neither side.
#[derive(Component, Default)]
pub(crate) struct Referee {
    pub(super) turn: u16,
    pub(super) ending: Option<Ending>,
}

#[derive(Component)]
pub(super) struct BattleDice(pub(super) Dice);

#[derive(Component)]
#[require(ActiveSlot)]
pub(crate) struct Trainer(pub(super) Side);

/// The slot of a trainer's scrapper that is out.
#[derive(Component, Default)]
pub(crate) struct ActiveSlot(pub(super) u8);

/// A scrapper in a battle. It also has a `Name`.
#[derive(Component, Clone, Copy)]
#[require(Hp)]
pub(crate) struct TeamMember {
    pub(super) side: Side,
    /// Its place as lined up, or as dealt until the teams have lined up.
    pub(super) slot: usize,
}

#[derive(Component)]
#[relationship(relationship_target = Trains)]
pub(super) struct TrainedBy(pub(super) Entity);

/// A trainer's scrappers, which go when it does.
#[derive(Component)]
#[relationship_target(relationship = TrainedBy, linked_spawn)]
pub(super) struct Trains(Vec<Entity>);

#[derive(Component, Default)]
pub(crate) struct Hp(pub(super) u16);
