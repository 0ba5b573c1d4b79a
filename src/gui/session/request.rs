//! All that a screen can ask of the session.

use bevy::prelude::*;

use super::{
    coaching,
    next::Next,
    online::leave_room,
    plan::{Mode, Plan, Purpose},
    referee::CurrentBattle,
    start::{self, Playable},
    state::Session,
};
use crate::{
    ai::Ai,
    data::{Problem, Record, Seat},
    gui::{
        feed::{Pick, Picked},
        navigation::{Navigation, Screen},
        profile::Profile,
    },
    rules::{Fault, Game, Side},
    store::SaveSlot,
};

#[derive(Message)]
pub(crate) enum Request<G: Game> {
    Play(Plan<G>),
    /// Takes up a saved battle. Any program in its seats must have been confirmed.
    Continue(SaveSlot, Record<G>),
    /// Opens a replay just before this row.
    Watch(Record<G>, usize),
    /// The rest need an open session.
    Pick(Side, Pick<G>),
    GiveUp(Side),
    /// Asks the coach what a person who plays alone should choose.
    Hint,
    /// Moves the replay to just before this row.
    Seek(usize),
    /// Plays on from just before this row, as practice. The side is the person's, if nobody was playing.
    TakeOver(usize, Side),
    SetNonStop(bool),
    Next(Next),
    /// Any save is kept.
    Leave,
    Abandon,
}

pub(super) fn handle<G: Playable>(world: &mut World) {
    let requests: Vec<_> = world.resource_mut::<Messages<Request<G>>>().drain().collect();
    for request in requests {
        let handled = grant(world, request);
        world.resource_mut::<Profile>().or_report(handled);
    }
}

fn grant<G: Playable>(world: &mut World, request: Request<G>) -> Result<(), Problem> {
    match request {
        Request::Play(plan) => start::play(world, plan, None)?,
        Request::Continue(slot, record) => start::resume(world, slot, record)?,
        Request::Watch(record, row) => start::watch(world, record, row)?,
        _ if !world.contains_resource::<Session<G>>() => {}
        Request::Pick(side, pick) => _ = world.write_message(Picked { side, pick: Ok(pick) }),
        Request::GiveUp(side) => _ = world.write_message(Picked::<G> { side, pick: Err(Fault::resign("")) }),
        Request::Hint => coaching::ask_hint::<G>(world),
        Request::Seek(row) => {
            let Some(earlier) = whole_record::<G>(world).map(|record| record.up_to(row)) else { return Ok(()) };
            start::begin_from(world, earlier);
        }
        Request::TakeOver(row, side) => {
            let Some(record) = whole_record::<G>(world).map(|record| record.up_to(row)) else { return Ok(()) };
            let plan = world.resource::<Session<G>>().plan.practice(&record, side);
            start::open(world, plan)?;
            start::begin_from(world, record);
        }
        Request::SetNonStop(on) => world.resource_mut::<Session<G>>().non_stop = on,
        Request::Next(next) => follow::<G>(world, next)?,
        Request::Leave => leave::<G>(world),
        Request::Abandon if world.resource::<Session<G>>().is_online() => leave_room(world, true),
        Request::Abandon => {
            world.resource_mut::<Session<G>>().discard_save();
            leave::<G>(world);
        }
    }
    Ok(())
}

/// `None` for a battle on a server that isn't over.
fn whole_record<G: Game>(world: &World) -> Option<&Record<G>> {
    let session = world.resource::<Session<G>>();
    let own = world.get_resource::<CurrentBattle<G>>().map(|battle| &battle.record);
    session.plan.replay().or(own).or(session.finished_record())
}

fn follow<G: Playable>(world: &mut World, next: Next) -> Result<(), Problem> {
    let session = world.resource::<Session<G>>();
    if session.result.is_none() {
        return Ok(());
    }
    let mut plan = session.plan.clone();
    let seed = rand::random();
    match next {
        Next::Deal | Next::NonStop => {
            world.resource_mut::<Session<G>>().non_stop |= next == Next::NonStop;
            start::begin_new(world, plan.matchup.dealer().deal(seed), seed);
        }
        Next::Rematch | Next::SwapTeams => {
            let Some(record) = whole_record::<G>(world) else { return Ok(()) };
            let mut setup = start::same_teams(record.setup.clone());
            if next == Next::SwapTeams {
                setup.teams.reverse();
            }
            start::begin_new(world, setup, seed);
        }
        Next::CalmerRules => {
            plan.matchup.rules = G::calmer_rules(&plan.matchup.rules).unwrap_or(plan.matchup.rules);
            start::play(world, Plan { purpose: Purpose::Contest, ..plan }, None)?;
        }
        Next::AgainstImproved => {
            plan.seats[Side::B] = Seat::Ai(Ai::Improved);
            start::play(world, plan, None)?;
        }
        Next::Debrief => world.resource_mut::<Navigation>().go(Screen::Debrief),
        Next::Review => world.resource_mut::<Navigation>().go(Screen::Review),
        Next::Onward | Next::Menu => leave::<G>(world),
    }
    Ok(())
}

/// Goes back to the screen that the battle was chosen on, if there may be more to choose there.
fn leave<G: Game>(world: &mut World) {
    let session = world.resource::<Session<G>>();
    if session.is_online() {
        return leave_room(world, false);
    }
    let chosen_on = match session.mode() {
        _ if world.resource::<Navigation>().passes(Screen::Room) => Some(Screen::Room),
        _ if world.resource::<Navigation>().passes(Screen::Career) => Some(Screen::Career),
        Mode::Replay => Some(Screen::Replays),
        _ if session.plan.matchup.challenge.is_some() => Some(Screen::Challenges),
        _ if session.is_untouched() => Some(Screen::SetUp),
        _ => None,
    };
    let mut navigation = world.resource_mut::<Navigation>();
    match chosen_on.filter(|&screen| navigation.passes(screen)) {
        Some(screen) => navigation.go(screen),
        None => navigation.home(),
    }
}

/// Once the battle is off the way back, its session is over.
pub(super) fn close_when_left<G: Game>(world: &mut World) {
    if world.contains_resource::<Session<G>>() && !world.resource::<Navigation>().passes(Screen::Battle) {
        start::close(world);
    }
}
