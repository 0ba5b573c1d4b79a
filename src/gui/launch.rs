//! What the command line or a link asks of the window.

use bevy::prelude::*;

use super::{
    navigation::{Navigation, Screen},
    profile::Profile,
    screens::{ChallengeChoices, Invitation, SetUp},
    session::{self, Arrival, Plan},
};
use crate::{
    career::Code,
    data::{AnyRecord, Challenge, Matchup, Problem, Seat},
    online::{Entry, Link, Reporter},
    rules::{ByGame, Classic, FreeFight, either},
};

#[cfg_attr(not(any(web, test)), expect(dead_code, reason = "only a link opens an invitation, a run or a briefing"))]
pub(crate) enum Opening {
    Title,
    Match {
        matchup: ByGame<Matchup<FreeFight>, Matchup<Classic>>,
        seats: [Seat; 2],
        seed: Option<u64>,
    },
    Replay(AnyRecord),
    /// Goes straight in, under `name` if there is one.
    Room {
        link: Link,
        entry: Entry,
        name: Option<String>,
        report: Option<Reporter>,
    },
    /// A room's link. Someone with no seat there is first asked their name.
    Invitation(Link),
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
            Self::Room { link, entry, name, report } => {
                session::enter_room(world, Arrival { link, entry, host: None, name, report });
                Ok(())
            }
            Self::Invitation(link) => {
                let store = &world.resource::<Profile>().store;
                let has_seat = !store.claim_tickets(|ticket| ticket.link == link.to_string()).0.is_empty();
                if has_seat {
                    session::enter_room(world, Arrival::new(link, Entry::Join));
                } else {
                    world.resource_mut::<SetUp>().invite(&link);
                    world.resource_mut::<Navigation>().jump(&[Screen::SetUp]);
                }
                Ok(())
            }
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
