//! The queue of events still to be shown, and the state that the screen is showing.

use std::collections::VecDeque;

use bevy::{ecs::system::StaticSystemParam, prelude::*};

use super::{
    controls::{Pace, PlaybackControls},
    cue::{Cue, CueMoment, Cues},
    scene::Scene,
};
use crate::{
    data::{Seat, Settings},
    gui::{
        art::Person,
        battle::{Began, Committed, CurrentBattle, Referee, Reported, StateComponents, TurnPhase},
        navigation::Screen,
        profile::Profile,
        session::Session,
    },
    rules::{Game, Side},
};

#[derive(Resource)]
pub(in crate::gui) struct Shown<G: Game> {
    pub(in crate::gui) state: G::State,
    /// How many of the record's rows have been revealed.
    pub(in crate::gui) rows: usize,
    /// The state in which the last of those rows was chosen.
    pub(in crate::gui) chosen_in: G::State,
    /// All the battle's events, as far as they have been shown.
    pub(in crate::gui) log: Vec<LogEntry<G>>,
    /// Whether the scrappers have come out. Until then, nothing may tell which ones lead.
    pub(in crate::gui) opened: bool,
    beats: VecDeque<Beat<G>>,
}

pub(in crate::gui) struct LogEntry<G: Game> {
    pub(in crate::gui) event: G::Event,
    pub(in crate::gui) after: G::State,
}

/// A cue that is waiting, and what it will show.
struct Beat<G: Game> {
    cue: Cue,
    event: Option<G::Event>,
    after: G::State,
    /// On a row's first beat: how many rows are then revealed.
    rows: Option<usize>,
}

impl<G: Game> Shown<G> {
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
        self.opened |= matches!(cue, Cue::SendOut(_));
        self.log.extend(event.map(|event| LogEntry { event, after }));
        self.state = after;
    }
}

fn person<G: Game>(session: &Session<G>, settings: &Settings, side: Side) -> Person {
    match session.plan.host() {
        Some(id) if side == Side::B => Person { id, corner: side },
        _ if session.plan.seats[side] == Seat::Person => {
            Person::chosen(&settings.trainers[session.mode().player(side)], side)
        }
        _ => Person::usual(side),
    }
}

/// Starts afresh with each battle. One that is taken up midway shows its rows as already played.
pub(super) fn restart<G: Game>(
    mut began: MessageReader<Began>,
    (session, battle, profile): (Res<Session<G>>, Res<CurrentBattle<G>>, Res<Profile>),
    (mut scene, mut controls, mut pace): (ResMut<Scene>, ResMut<PlaybackControls>, ResMut<Pace>),
    mut commands: Commands,
) {
    let Some(&Began { lining_up }) = began.read().last() else { return };
    let (record, rows) = (&battle.record, battle.record.rows.len());
    let mut replayed = record.battle_at(0);
    let (mut chosen_in, mut events) = (replayed.state, Vec::new());
    for row in &record.rows {
        chosen_in = replayed.state;
        G::step(&replayed.setup, &mut replayed.state, row.choices, &mut replayed.dice, &mut events);
    }
    // Only seeking in a replay begins a battle and stays paused.
    let paused = controls.paused && session.plan.replay().is_some() && !session.is_added();
    let log = events.into_iter().map(|(event, after)| LogEntry { event, after }).collect();
    let opened = rows > 0 || paused;
    let mut shown = Shown::<G> { state: replayed.state, rows, chosen_in, log, opened, beats: VecDeque::new() };
    if !opened && !lining_up {
        shown.push_opening(replayed.state);
    }
    commands.insert_resource(shown);

    let people = Side::BOTH.map(|side| person(&session, &profile.settings, side));
    *scene = Scene { venue: session.plan.venue(), people: Some(people), clock: scene.clock, ..default() };
    *controls = PlaybackControls { paused, ..default() };
    *pace = Pace::default();
}

pub(super) fn queue_events<G: StateComponents + Cues>(
    (mut commits, mut reports): (MessageReader<Committed>, MessageReader<Reported<G>>),
    (battle, mut shown): (Res<CurrentBattle<G>>, ResMut<Shown<G>>),
    query: StaticSystemParam<G::Query>,
    mut pace: ResMut<Pace>,
) {
    let (record, Some(state)) = (&battle.record, G::read(&query)) else { return };
    let mut rows = None;
    for commit in commits.read() {
        pace.caught_up = false;
        match commit {
            Committed::Lineups => {
                shown.state = state;
                shown.push_opening(state);
            }
            Committed::Row => rows = Some(record.rows.len()),
            Committed::Forfeit(ending) => shown.push(Cue::End(*ending), state),
        }
    }
    for &Reported(event, after) in reports.read() {
        let cue = G::cue(&record.setup, &event, &after);
        shown.beats.push_back(Beat { cue, event: Some(event), after, rows: rows.take() });
    }
}

pub(super) fn play_cues<G: Cues>(
    (time, profile, screen, phase): (Res<Time>, Res<Profile>, Res<State<Screen>>, Res<State<TurnPhase>>),
    (session, battle, mut shown): (Res<Session<G>>, Res<CurrentBattle<G>>, ResMut<Shown<G>>),
    (mut scene, mut pace, controls): (ResMut<Scene>, ResMut<Pace>, Res<PlaybackControls>),
    mut moments: MessageWriter<CueMoment>,
) {
    let watching = session.mode().is_watched();
    pace.speed = profile.speed(watching);
    pace.lingers = watching && shown.rows > 0;
    scene.lit = *screen == Screen::Battle && *phase != TurnPhase::TeamOrder;
    let frozen = !scene.lit || controls.is_stopped();
    scene.pass_time(time.delta_secs() * f32::from(pace.speed.max(1)), frozen);

    if pace.speed == 0 || controls.skip {
        while !shown.beats.is_empty() {
            shown.land();
        }
        scene.playing = None;
    } else if !frozen {
        if let (None, Some(beat)) = (scene.playing, shown.beats.front()) {
            scene.start(beat.cue, &mut moments);
            if let Cue::SendOut(side) = beat.cue {
                scene.corners[side].send_out(&battle.record.setup, &beat.after, side);
            }
        }
        if scene.advance(&mut moments) {
            shown.land();
        }
    }
    for side in Side::BOTH {
        scene.corners[side].follow(&battle.record.setup, &shown.state, side);
    }
    scene.raining = G::is_raining(&shown.state);
}

/// Once all has been shown, the scene is set from the state alone, so that a skip can't leave it wrong.
pub(super) fn settle<G: Cues>(
    (time, phase, next): (Res<Time>, Res<State<TurnPhase>>, Res<NextState<TurnPhase>>),
    (battle, shown, referee): (Res<CurrentBattle<G>>, Res<Shown<G>>, Single<&Referee>),
    (mut scene, mut pace, mut controls): (ResMut<Scene>, ResMut<Pace>, ResMut<PlaybackControls>),
) {
    let turn_is_in = matches!(*next, NextState::Unchanged) && (phase.waits::<G>() || *phase == TurnPhase::Over);
    let was_caught_up = pace.caught_up;
    pace.caught_up = turn_is_in && shown.beats.is_empty() && scene.playing.is_none();
    pace.idle_seconds = if was_caught_up { pace.idle_seconds + time.delta_secs() } else { 0.0 };
    if !pace.caught_up {
        return;
    }
    controls.stepping &= was_caught_up;
    controls.skip = false;
    scene.ending = referee.ending;
    for side in Side::BOTH {
        let stance = &mut scene.corners[side];
        *stance = default();
        if shown.opened {
            stance.send_out(&battle.record.setup, &shown.state, side);
        }
        stance.follow(&battle.record.setup, &shown.state, side);
    }
}
