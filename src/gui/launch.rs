//! What the command line asks of the window.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{
    battle::{self, Embodied, Plan, Start},
    ledger::OpenSave,
    navigation::{Navigation, Screen},
    profile::Profile,
};
use crate::{
    arena::Bot,
    data::{AnyRecord, Matchup, Problem},
    lang::Lang,
    rules::{ByGame, Classic, FreeFight, either},
};

pub(crate) struct Launch {
    pub(crate) lang: Option<Lang>,
    pub(crate) sprites: Option<PathBuf>,
    pub(crate) move_time: Duration,
    pub(crate) opening: Opening,
}

pub(crate) enum Opening {
    Title,
    /// A seat with no bot is a person's.
    Match {
        matchup: ByGame<Matchup<FreeFight>, Matchup<Classic>>,
        seats: [Option<Bot>; 2],
        seed: Option<u64>,
    },
    Replay(AnyRecord),
}

impl Opening {
    pub(super) fn stage(self, world: &mut World) -> Result<(), Problem> {
        match self {
            Self::Title => Ok(()),
            Self::Match { matchup, seats, seed } => {
                either!(matchup, matchup => enter(world, Plan::new(matchup, seats), Start::Deal(seed)))
            }
            Self::Replay(record) => either!(record, record => {
                let (plan, start) = Plan::viewing(record);
                enter(world, plan, start)
            }),
        }
    }
}

/// Leaves any match for this one, and goes to the battle screen.
fn enter<G: Embodied>(world: &mut World, plan: Plan<G>, start: Start<G>) -> Result<(), Problem> {
    let move_time = world.resource::<Profile>().move_time;
    battle::open(world, plan, move_time)?;
    world.insert_resource(OpenSave::default());
    battle::begin(world, start);
    world.resource_mut::<Navigation>().go(Screen::Battle);
    Ok(())
}

/// The command with which a screen starts a match. A bot that can't be started is reported.
pub(super) fn start_match<G: Embodied>(plan: Plan<G>, start: Start<G>) -> impl FnOnce(&mut World) {
    move |world| {
        let started = enter(world, plan, start);
        world.resource_mut::<Profile>().or_report(started);
    }
}
