//! What the command line asks of the window.

use bevy::prelude::*;

use super::{
    profile::Flags,
    session::{self, Plan},
};
use crate::{
    data::{AnyRecord, Matchup, Problem, Seat},
    rules::{ByGame, Classic, FreeFight, either},
};

pub(crate) struct Launch {
    pub(crate) flags: Flags,
    pub(crate) opening: Opening,
}

pub(crate) enum Opening {
    Title,
    Match { matchup: ByGame<Matchup<FreeFight>, Matchup<Classic>>, seats: [Seat; 2], seed: Option<u64> },
    Replay(AnyRecord),
}

impl Opening {
    pub(super) fn open(self, world: &mut World) -> Result<(), Problem> {
        match self {
            Self::Title => Ok(()),
            Self::Match { matchup, seats, seed } => {
                either!(matchup, matchup => session::play(world, Plan::new(matchup, seats), seed))
            }
            Self::Replay(record) => either!(record, record => session::watch(world, record, 0)),
        }
    }
}
