//! What the command line or a link asks of the window.

use bevy::prelude::*;

use super::{
    navigation::{Navigation, Screen},
    screens::{ChallengeChoices, Invitation},
    session::{self, Plan},
};
use crate::{
    career::Code,
    data::{AnyRecord, Challenge, Matchup, Problem, Seat},
    rules::{ByGame, Classic, FreeFight, either},
};

#[cfg_attr(not(any(web, test)), expect(dead_code, reason = "only a link opens a run or a briefing"))]
pub(crate) enum Opening {
    Title,
    Match { matchup: ByGame<Matchup<FreeFight>, Matchup<Classic>>, seats: [Seat; 2], seed: Option<u64> },
    Replay(AnyRecord),
    Run(Code),
    Briefing(&'static Challenge),
}

impl Opening {
    pub(super) fn open(self, world: &mut World) -> Result<(), Problem> {
        match self {
            Self::Title => Ok(()),
            Self::Match { matchup, seats, seed } => {
                either!(matchup, matchup => session::play(world, Plan::new(matchup, seats), seed))
            }
            Self::Replay(record) => either!(record, record => session::watch(world, record, 0)),
            Self::Run(code) => {
                world.insert_resource(Invitation(Some(code)));
                world.resource_mut::<Navigation>().jump(&[Screen::Career]);
                Ok(())
            }
            Self::Briefing(challenge) => {
                world.resource_mut::<ChallengeChoices>().challenge = challenge;
                world.resource_mut::<Navigation>().jump(&[Screen::Challenges]);
                Ok(())
            }
        }
    }
}
