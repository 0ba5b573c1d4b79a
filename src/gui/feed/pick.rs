//! What people tell the referee, and who has yet to.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    ai::Decision,
    rules::{Fault, Game, Lineup, Side},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Pick<G: Game> {
    Lineup(Lineup),
    Choice(Decision<G>),
}

/// A person's pick. It is all that can be sent to a battle.
#[derive(Message)]
pub(crate) struct Picked<G: Game> {
    pub(crate) side: Side,
    /// An error gives up the battle.
    pub(crate) pick: Result<Pick<G>, Fault>,
}

#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Waiting {
    /// Which people have yet to answer.
    pub(crate) awaited: [bool; 2],
    /// Whether both sides have answered.
    pub(crate) all_in: bool,
}

/// While set, answers that are in stay sealed: the last turn is still being shown, or someone isn't looking.
#[derive(Resource, Default)]
pub(crate) struct Hold(pub(crate) bool);
