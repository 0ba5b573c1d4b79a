//! The only place where a session is opened or closed, and where its battles begin.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    plan::{Mode, Plan, Purpose},
    referee::{self, AgentThread, Controller, StateComponents},
    state::Session,
};
use crate::{
    ai::{Briefing, BuiltinAis},
    arena::{Bot, BotProtocol, CannotStart},
    data::{FileFormat, Problem, Record, Resume, Seat, SeriesScore},
    gui::{
        navigation::{Navigation, Screen},
        profile::Profile,
    },
    rules::{Classic, FreeFight, Game, Setup, Side},
    store::SaveSlot,
};

/// A game that the window can referee, with every kind of seat.
pub(crate) trait Playable: StateComponents + BuiltinAis + BotProtocol + FileFormat {}

impl<G: StateComponents + BuiltinAis + BotProtocol + FileFormat> Playable for G {}

/// Leaves any session for a new one, and deals its first battle from `seed` or a fresh one.
pub(crate) fn play<G: Playable>(world: &mut World, plan: Plan<G>, seed: Option<u64>) -> Result<(), Problem> {
    let showcase_seed = plan.matchup.challenge.filter(|_| matches!(plan.purpose, Purpose::Showcase));
    let seed = seed.or(showcase_seed.map(|challenge| challenge.showcase_seed)).unwrap_or_else(rand::random);
    let setup = plan.matchup.dealer().deal(seed);
    open(world, plan)?;
    begin_new(world, setup, seed);
    Ok(())
}

/// Opens a replay just before row number `row`.
pub(crate) fn watch<G: Playable>(world: &mut World, record: Record<G>, row: usize) -> Result<(), Problem> {
    let start = record.up_to(row);
    let plan = Plan::of_replay(record);
    // From a review, it is watched in the hall where it was fought.
    let venue = world.get_resource::<Session<G>>().map_or(plan.venue, Session::venue);
    open(world, Plan { venue, ..plan })?;
    begin_from(world, start);
    Ok(())
}

pub(super) fn resume<G: Playable>(world: &mut World, slot: SaveSlot, mut record: Record<G>) -> Result<(), Problem> {
    let Resume { shared_keys, practice, series, draws, dealt, roster, result_id } =
        record.resume.take().unwrap_or_default();
    let mut plan = Plan::like(&record, record.seats.clone().unwrap_or([Seat::Person, Seat::Person]));
    plan.shared_keys = shared_keys;
    plan.best_of_three = series.is_some();
    plan.purpose = if practice { Purpose::Practice } else { Purpose::Contest };
    plan.matchup.pool = roster.unwrap_or(plan.matchup.pool);
    for side in Side::BOTH.into_iter().filter(|&side| dealt[side]) {
        plan.matchup.teams[side] = None;
    }
    open(world, plan)?;

    let is_over = record.ending().is_some();
    begin_from(world, record);
    let mut session = world.resource_mut::<Session<G>>();
    session.earlier = SeriesScore { wins: series.unwrap_or_default().map(u32::from), draws };
    session.slot = Some(slot);
    if is_over {
        session.result_id = result_id;
    }
    Ok(())
}

/// Replaces any session with `plan`'s, unless one of its bots can't be started.
pub(super) fn open<G: Playable>(world: &mut World, plan: Plan<G>) -> Result<(), Problem> {
    let limits = world.resource::<Profile>().limits;
    let briefing = Briefing { remember: matches!(plan.mode(), Mode::Solo(_)), ..plan.matchup.briefing() };
    let controller = |seat| -> Result<_, Problem> {
        if let Purpose::Replay(record) = &plan.purpose {
            return Ok(Controller::Script(Arc::clone(record)));
        }
        let Some(bot) = Bot::in_seat(seat)? else { return Ok(Controller::Person) };
        AgentThread::start(&bot, &briefing, limits).map(Controller::Agent).map_err(|CannotStart(problem)| problem)
    };
    let controllers = [controller(&plan.seats[0])?, controller(&plan.seats[1])?];
    let finished = match &plan.purpose {
        Purpose::Replay(record) if record.ending().is_some() => Some(Arc::clone(record)),
        _ => None,
    };
    close(world);
    world.insert_resource(Session {
        plan,
        earlier: SeriesScore::default(),
        result: None,
        non_stop: false,
        is_saved: false,
        finished,
        controllers,
        slot: None,
        result_id: None,
    });
    world.resource_mut::<Navigation>().go(Screen::Battle);
    Ok(())
}

pub(super) fn close(world: &mut World) {
    referee::clear(world);
    world.remove_resource::<Session<FreeFight>>();
    world.remove_resource::<Session<Classic>>();
}

/// Begins the session's next battle. Practice, or a series that has been won, gives way to a fresh contest.
pub(super) fn begin_new<G: StateComponents>(world: &mut World, mut setup: Setup<G>, seed: u64) {
    let mut session = world.resource_mut::<Session<G>>();
    // The battle before may have come from an earlier version's file.
    setup.rules = G::current_rules(&setup.rules);
    session.plan.matchup.rules = setup.rules;
    let was_practice = session.is_practice();
    session.earlier =
        if was_practice || session.series_winner().is_some() { SeriesScore::default() } else { session.score() };
    if was_practice {
        session.plan.purpose = Purpose::Contest;
    }
    let challenge = session.plan.matchup.challenge.map(|challenge| challenge.id.clone());
    begin(world, Record { challenge, ..Record::new(setup, default(), seed) }, G::SECRET_LINEUP);
}

/// Goes on from the end of `record`.
pub(super) fn begin_from<G: StateComponents>(world: &mut World, record: Record<G>) {
    begin(world, record, false);
}

fn begin<G: StateComponents>(world: &mut World, mut record: Record<G>, lining_up: bool) {
    let profile = world.resource::<Profile>();
    let session = world.resource::<Session<G>>();
    record.names = session.plan.names(profile.lang(), &profile.settings);
    record.seats = Some(session.plan.seats.clone());
    let controllers = session.controllers.clone();

    let mut session = world.resource_mut::<Session<G>>();
    session.result = None;
    session.is_saved = false;
    if session.mode() != Mode::Replay {
        session.finished = None;
        session.result_id = Some(rand::random());
    }
    referee::begin(world, record, controllers, lining_up);
}

/// The same scrappers. Where the order is secret they are dealt in the pool's, so as not to repeat the last line-up.
pub(super) fn same_teams<G: Game>(mut setup: Setup<G>) -> Setup<G> {
    if G::SECRET_LINEUP {
        setup.teams.iter_mut().for_each(|team| team.sort_unstable());
    }
    setup
}
