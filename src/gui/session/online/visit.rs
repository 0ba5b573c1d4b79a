//! The window's stay in a room. It lasts for as long as the room's screen is on the way back.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Corners, Following, Host, following::Unshown};
use crate::{
    gui::{
        navigation::{Navigation, Screen},
        profile::Profile,
        session::{results, start},
    },
    online::{Client, Code, Entry, Event, Failure, Link, Reporter, Stage, Visitor},
    rules::{ByGame, Classic, FreeFight, Side, either},
};

const MESSAGES_A_FRAME: usize = 64;
/// A watcher who has paused for this many turns stops listening until it has caught up.
const MOST_UNSHOWN: usize = 4096;

#[derive(Resource)]
pub(crate) struct RoomVisit {
    pub(crate) client: Client,
    pub(crate) host: Option<Host>,
    /// Whether anything has come in this frame.
    pub(crate) has_news: bool,
    pub(super) unshown: VecDeque<Unshown>,
    has_game: bool,
}

impl RoomVisit {
    pub(crate) fn corners(&self) -> Corners {
        Corners::new(self.client.status(), self.client.side)
    }

    pub(crate) fn stage(&self) -> Option<Stage> {
        self.client.status().map(|status| status.stage)
    }

    /// The stage of an ask that the player can answer, having seen all that led to it.
    pub(crate) fn owes(&self) -> Option<Stage> {
        self.client.owes().filter(|_| self.unshown.is_empty())
    }

    /// Whether leaving could cost the player a match, or their place in one.
    pub(crate) fn has_stake(&self) -> bool {
        self.client.has_ticket() && self.stage() != Some(Stage::Over)
    }

    /// One that the player has to see to. A room that closes after its match is none.
    pub(crate) fn failure(&self) -> Option<&Failure> {
        let is_natural = |failure: &Failure| failure.code == Some(Code::NoRoom) && self.stage() == Some(Stage::Over);
        self.client.failure.as_ref().filter(|failure| !is_natural(failure))
    }
}

/// How the window is to get into a room.
pub(crate) struct Arrival {
    /// The room's, or that of the server on which to open one.
    pub(crate) link: Link,
    pub(crate) entry: Entry,
    pub(crate) host: Option<Host>,
    /// In place of the one in the settings.
    pub(crate) name: Option<String>,
    pub(crate) report: Option<Reporter>,
}

impl Arrival {
    pub(crate) fn new(link: Link, entry: Entry) -> Self {
        Self { link, entry, host: None, name: None, report: None }
    }
}

/// Leaves any session for a room.
pub(crate) fn enter_room(world: &mut World, Arrival { link, entry, host, name, report }: Arrival) {
    start::close(world);
    close(world);
    let Profile { settings, store, .. } = world.resource();
    let visitor = Visitor {
        name: name.unwrap_or_else(|| settings.names[Side::A].clone()),
        trainer: Some(settings.trainers[Side::A].clone()),
        is_host: host.is_some(),
        report,
    };
    let client = Client::new(link, entry, visitor, store.clone());
    world.insert_resource(RoomVisit { client, host, has_news: false, unshown: default(), has_game: false });
    world.resource_mut::<Navigation>().go(Screen::Room);
}

/// Unless it is `for_good`, a seat that still matters is kept for "Continue".
pub(crate) fn leave_room(world: &mut World, for_good: bool) {
    let Some(mut visit) = world.get_resource_mut::<RoomVisit>() else { return };
    let has_fought = visit.stage().is_some_and(|stage| stage != Stage::Waiting);
    let keeps_seat = visit.has_stake() && !for_good;
    // After `Replaced`, the ticket is another window's.
    if !keeps_seat && (for_good || visit.failure().is_none()) {
        visit.client.leave();
        visit.host.take().into_iter().for_each(Host::stop_soon);
    }
    let mut navigation = world.resource_mut::<Navigation>();
    if has_fought || keeps_seat || !navigation.passes(Screen::SetUp) {
        navigation.home();
    } else {
        navigation.go(Screen::SetUp);
    }
    start::close(world);
    close(world);
}

pub(super) fn close_when_left(world: &mut World) {
    if !world.resource::<Navigation>().passes(Screen::Room) {
        close(world);
    }
}

fn close(world: &mut World) {
    world.remove_resource::<RoomVisit>();
    world.remove_resource::<Following<FreeFight>>();
    world.remove_resource::<Following<Classic>>();
}

pub(super) fn listen(mut visit: ResMut<RoomVisit>, mut profile: ResMut<Profile>, mut commands: Commands) {
    let visit = &mut *visit;
    visit.has_news = false;
    profile.report_once(visit.host.iter().flat_map(Host::take_problems));
    for _ in 0..MESSAGES_A_FRAME.min(MOST_UNSHOWN.saturating_sub(visit.unshown.len())) {
        let Some(event) = visit.client.poll(Duration::ZERO) else { break };
        visit.has_news = true;
        match event {
            Event::Story(story) => visit.unshown.push_back(Unshown::Story(story)),
            Event::Replay(record) => {
                // At once, since the player may leave before the last blow is shown.
                if visit.client.side.is_some() {
                    // Its seed names it, so one that comes again after a restart is kept once.
                    either!(&*record, record => results::keep_uncounted(record.seed, record, &mut profile));
                }
                visit.unshown.push_back(Unshown::Replay(record));
            }
            // The room had moved on, as the screen is about to show.
            Event::Refused(refusal) if refusal.code == Code::NotNow => {}
            Event::Refused(refusal) => profile.problems.push_back(refusal.problem()),
            Event::Warning(problem) => profile.give_notice(problem),
            Event::Changed => {}
        }
    }
    if let Some(spec) = visit.client.spec.as_ref().filter(|_| !visit.has_game) {
        visit.has_game = true;
        match spec {
            ByGame::FreeFight(spec) => commands.insert_resource(Following::new(spec, ByGame::free_fight)),
            ByGame::Classic(spec) => commands.insert_resource(Following::new(spec, ByGame::classic)),
        }
    }
}
