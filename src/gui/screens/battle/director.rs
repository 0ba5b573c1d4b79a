//! The battle screen's own state, and when it lets the battle go on.

use bevy::prelude::*;

use super::{Presented, hand_over, menus::Menu, team_order::Sorting};
use crate::{
    gui::{
        Step,
        battle::{Began, Bout, Committed, Hold, Match, TurnPhase},
        navigation::Screen,
        profile::Profile,
        show::{Playback, Show},
    },
    rules::Side,
};

/// Between two turns of an exhibition, to read the reasons in.
const WATCHING_SECONDS: f32 = 0.9;

pub(super) fn plugin<G: Presented>(app: &mut App) {
    let systems = (hold::<G>.in_set(Step::Direct).run_if(resource_exists::<Show<G>>), tidy::<G>.in_set(Step::Save));
    app.add_systems(Update, systems.run_if(resource_exists::<Bout<G>>));
}

#[derive(Resource, Default)]
pub(super) struct Table {
    pub(super) menu: Option<Menu>,
    /// Set for the first frame of a battle.
    pub(super) fresh: bool,
    pub(super) flipped: bool,
    pub(super) sorting: Sorting,
    /// In a hand-over, who has said that they are the one looking.
    pub(super) seated: Option<Side>,
    /// Whether both have then been invited to look.
    pub(super) invited: bool,
    /// With their own keys, the places that each side has pressed for its team order.
    pub(super) keyed_places: [Vec<usize>; 2],
    pub(super) tutorial_step: usize,
    /// Whether an exhibition goes on by itself, battle after battle.
    pub(super) non_stop: bool,
}

fn hold<G: Presented>(
    (current, bout, show): (Res<Match<G>>, Res<Bout<G>>, Res<Show<G>>),
    (screen, phase, profile, table): (Res<State<Screen>>, Res<State<TurnPhase>>, Res<Profile>, Res<Table>),
    (mut playback, mut hold, mut began): (ResMut<Playback>, ResMut<Hold>, MessageReader<Began>),
) {
    // The show is still the last battle's until later in this frame.
    if began.read().count() > 0 {
        hold.0 = true;
        return;
    }
    playback.suspended = *screen != Screen::Battle || table.menu.is_some() || !profile.problems.is_empty();
    let lingers = current.plan.is_watched() && show.rows > 0 && profile.settings.speed > 0 && !playback.stepping;
    let rest = if lingers { WATCHING_SECONDS / f32::from(profile.settings.speed) } else { 0.0 };
    hold.0 = playback.suspended
        || (playback.paused && !playback.stepping)
        || playback.rested.is_none_or(|rested| rested < rest)
        || (hand_over::is_needed(&current.plan, *phase.get(), &bout.record, &show) && !table.invited);
}

/// Nothing of one choice stays on the table for the next.
fn tidy<G: Presented>(
    (mut began, mut commits): (MessageReader<Began>, MessageReader<Committed>),
    current: Res<Match<G>>,
    (mut table, mut playback): (ResMut<Table>, ResMut<Playback>),
) {
    let fresh = began.read().count() > 0;
    if commits.read().count() > 0 || fresh {
        let (non_stop, tutorial_step) = (table.non_stop, table.tutorial_step);
        *table = Table { fresh, non_stop, tutorial_step, ..default() };
    }
    if fresh && current.is_added() {
        (playback.paused, table.non_stop, table.tutorial_step) = (false, false, 0);
    }
}
