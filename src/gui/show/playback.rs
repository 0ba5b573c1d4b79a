//! The queue of events still to be shown, and the state that the screen is showing.

use std::collections::VecDeque;

use bevy::{ecs::system::StaticSystemParam, prelude::*};

use super::{Cue, Moment, Staged, Tableau, tableau::Stance};
use crate::{
    gui::{
        art::Figure,
        battle::{Began, Bout, Committed, Match, Reported, TurnPhase},
        navigation::Screen,
        profile::Profile,
    },
    rules::{Ending, Game, Setup, Side},
};

/// The viewer's controls, and what the rest of the window may know of the show.
#[derive(Resource, Default)]
pub(in crate::gui) struct Playback {
    pub(in crate::gui) paused: bool,
    /// Lets one turn through while paused.
    pub(in crate::gui) stepping: bool,
    /// Set while a dialog covers the battle.
    pub(in crate::gui) suspended: bool,
    pub(in crate::gui) skip: bool,
    /// Seconds since all that had happened was shown; `None` until then.
    pub(in crate::gui) rested: Option<f32>,
}

#[derive(Resource)]
pub(in crate::gui) struct Show<G: Game> {
    pub(in crate::gui) state: G::State,
    /// How many of the record's rows have been revealed.
    pub(in crate::gui) rows: usize,
    /// The state in which the last of those rows was chosen.
    pub(in crate::gui) chosen_in: G::State,
    /// The last turn's events, as far as they have been shown.
    pub(in crate::gui) log: Vec<Entry<G>>,
    /// Whether the scrapper have come out. Until then, nothing may tell which ones lead.
    pub(in crate::gui) opened: bool,
    beats: VecDeque<Beat<G>>,
}

pub(in crate::gui) struct Entry<G: Game> {
    pub(in crate::gui) event: G::Event,
    pub(in crate::gui) after: G::State,
}

struct Beat<G: Game> {
    cue: Cue,
    event: Option<G::Event>,
    after: G::State,
    /// On a row's first beat: how many rows are then revealed.
    rows: Option<usize>,
}

impl<G: Staged> Show<G> {
    fn push(&mut self, cue: Cue, after: G::State) {
        self.beats.push_back(Beat { cue, event: None, after, rows: None });
    }

    fn push_opening(&mut self, state: G::State) {
        for cue in [Cue::Opening, Cue::SendOut(Side::A), Cue::SendOut(Side::B)] {
            self.push(cue, state);
        }
    }

    /// Shows the result of the next beat.
    fn land(&mut self) {
        let Some(Beat { cue, event, after, rows }) = self.beats.pop_front() else { return };
        if let Some(rows) = rows {
            (self.rows, self.chosen_in) = (rows, self.state);
        }
        if cue == Cue::Reveal {
            self.log.clear();
        }
        self.opened |= matches!(cue, Cue::SendOut(_));
        self.log.extend(event.map(|event| Entry { event, after }));
        self.state = after;
    }
}

fn figure<G: Game>(setup: &Setup<G>, state: &G::State, side: Side) -> Option<Figure> {
    let slot = G::active_slot(state, side);
    (slot < setup.team_size(side) && G::member_hp(state, side, slot) > 0)
        .then(|| Figure::of::<G>(setup.member(side, slot)))
}

/// Starts afresh with each battle. One that is taken up midway shows its last row as already played.
pub(super) fn reset<G: Staged>(
    mut began: MessageReader<Began>,
    (current, bout): (Res<Match<G>>, Res<Bout<G>>),
    (mut tableau, mut playback): (ResMut<Tableau>, ResMut<Playback>),
    mut commands: Commands,
) {
    let Some(&Began { lining_up }) = began.read().last() else { return };
    let (record, rows) = (&bout.record, bout.record.rows.len());
    let mut battle = record.battle_at(rows.saturating_sub(1));
    let (chosen_in, mut events) = (battle.state, Vec::new());
    if let Some(last) = record.rows.last() {
        G::step(&battle.setup, &mut battle.state, last.choices, &mut battle.dice, &mut events);
    }
    let log = events.into_iter().map(|(event, after)| Entry { event, after }).collect();
    let opened = rows > 0 || (!lining_up && playback.paused);
    let mut show = Show::<G> { state: battle.state, rows, chosen_in, log, opened, beats: VecDeque::new() };
    if !opened && !lining_up {
        show.push_opening(battle.state);
    }
    commands.insert_resource(show);
    let host = current.plan.matchup.challenge.and_then(|challenge| challenge.host.as_deref());
    *tableau = Tableau { host, clock: tableau.clock, ..default() };
    *playback = Playback { paused: playback.paused, ..default() };
}

pub(super) fn queue<G: Staged>(
    (mut commits, mut reports): (MessageReader<Committed>, MessageReader<Reported<G>>),
    (bout, mut show): (Res<Bout<G>>, ResMut<Show<G>>),
    ring: StaticSystemParam<G::Ring>,
    mut playback: ResMut<Playback>,
) {
    let (record, Some(state)) = (&bout.record, G::read(&ring)) else { return };
    let mut rows = None;
    for commit in commits.read() {
        playback.rested = None;
        match commit {
            Committed::Lineups => {
                show.state = state;
                show.push_opening(state);
            }
            Committed::Row => rows = Some(record.rows.len()),
            Committed::Forfeit(side) => show.push(Cue::End(Ending::Forfeit(*side)), state),
        }
    }
    for &Reported(event, after) in reports.read() {
        let cue = G::cue(&record.setup, &event, &after);
        show.beats.push_back(Beat { cue, event: Some(event), after, rows: rows.take() });
    }
}

pub(super) fn play<G: Staged>(
    (time, profile, screen, phase): (Res<Time>, Res<Profile>, Res<State<Screen>>, Res<State<TurnPhase>>),
    (bout, mut show, next): (Res<Bout<G>>, ResMut<Show<G>>, Res<NextState<TurnPhase>>),
    (mut tableau, mut playback): (ResMut<Tableau>, ResMut<Playback>),
    mut moments: MessageWriter<Moment>,
) {
    let (setup, speed) = (&bout.record.setup, profile.settings.speed);
    tableau.lit = *screen == Screen::Battle && *phase != TurnPhase::TeamOrder;
    let frozen = !tableau.lit || playback.suspended || (playback.paused && !playback.stepping);
    tableau.pass_time(time.delta_secs() * f32::from(speed.max(1)), frozen);

    let turn_is_in = matches!(*next, NextState::Unchanged) && (phase.waits::<G>() || *phase == TurnPhase::Over);
    if speed == 0 || playback.skip {
        while !show.beats.is_empty() {
            show.land();
        }
        tableau.playing = None;
    } else if !frozen {
        if let (None, Some(beat)) = (tableau.playing, show.beats.front()) {
            tableau.start(beat.cue, &mut moments);
            if let Cue::SendOut(side) = beat.cue {
                tableau.corners[side].scrapper = figure(setup, &beat.after, side);
            }
        }
        if tableau.advance(&mut moments) {
            show.land();
        }
    }

    if turn_is_in && show.beats.is_empty() && tableau.playing.is_none() {
        playback.stepping &= playback.rested.is_some();
        playback.skip = false;
        playback.rested = Some(playback.rested.map_or(0.0, |rested| rested + time.delta_secs()));
        let forfeit = bout.record.forfeit.as_ref().map(|forfeit| Ending::Forfeit(forfeit.side));
        tableau.ending = forfeit.or(G::ending(&show.state));
        let stance = |side| Stance { scrapper: figure(setup, &show.state, side).filter(|_| show.opened), ..default() };
        tableau.corners = Side::BOTH.map(stance);
    } else {
        playback.rested = None;
    }
    for side in Side::BOTH {
        tableau.corners[side].aura = G::aura(&show.state, side);
    }
    tableau.raining = G::is_raining(&show.state);
}
