//! Takes in the referee's reports, and plays them on the scene one at a time.

use bevy::prelude::*;

use super::{
    controls::{Pace, PlaybackControls},
    cue::{Cue, CueMoment, Cues},
    scene::Scene,
    shown::Shown,
};
use crate::{
    career::PLAYER,
    gui::{
        feed::{Report, TurnPhase},
        navigation::Screen,
        profile::Profile,
        session::{Mode, Session},
    },
    rules::Side,
};

/// Starts afresh with each battle.
pub(super) fn restart<G: Cues>(
    mut reports: MessageReader<Report<G>>,
    session: Res<Session<G>>,
    profile: Res<Profile>,
    mut scene: ResMut<Scene>,
    mut controls: ResMut<PlaybackControls>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let Some(history) = reports.read().filter_map(Report::history).last() else { return };
    // Only seeking in a replay begins a battle and stays paused.
    let paused = controls.paused && session.mode() == Mode::Replay && !session.is_added();
    commands.insert_resource(Shown::new(history.clone(), paused));

    let people = Some(session.people(&profile.settings));
    let lone_player = Side::BOTH.into_iter().find(|&side| session.mode() == Mode::Solo(side));
    let mut keepsakes = Side::BOTH.map(|side| G::keepsakes(&history.now.setup, side));
    if let Some(wager) = session.wager() {
        // Some do their work outside the ring.
        keepsakes[PLAYER].clone_from(&wager.keepsakes);
    }
    *scene = Scene { venue: session.venue(), keepsakes, people, lone_player, clock: scene.clock, ..default() };
    *controls = PlaybackControls { paused, ..default() };
    *pace = Pace::default();
}

pub(super) fn queue_reports<G: Cues>(
    mut reports: MessageReader<Report<G>>,
    mut shown: ResMut<Shown<G>>,
    mut pace: ResMut<Pace>,
) {
    for report in reports.read() {
        pace.caught_up &= !report.took_answers();
        shown.queue(report.clone());
    }
}

pub(super) fn play_cues<G: Cues>(
    time: Res<Time>,
    profile: Res<Profile>,
    screen: Res<State<Screen>>,
    phase: Res<State<TurnPhase>>,
    session: Res<Session<G>>,
    controls: Res<PlaybackControls>,
    mut shown: ResMut<Shown<G>>,
    mut scene: ResMut<Scene>,
    mut pace: ResMut<Pace>,
    mut moments: MessageWriter<CueMoment>,
) {
    let watching = session.mode().is_watched();
    pace.speed = profile.speed(watching);
    pace.lingers = watching && shown.rows > 0;
    scene.lit = *screen == Screen::Battle && *phase != TurnPhase::Lineup;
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
                scene.corners[side].send_out(&beat.after.setup, &beat.after.state, side);
            }
        }
        if scene.advance(&mut moments) {
            shown.land();
        }
    }
    for side in Side::BOTH {
        scene.corners[side].follow(&shown.battle.setup, &shown.battle.state, side);
    }
    scene.raining = G::is_raining(&shown.battle.state);
}

/// Once all has been shown, the scene is set from the state alone, so that a skip can't leave it wrong.
pub(super) fn settle<G: Cues>(
    time: Res<Time>,
    phase: Res<State<TurnPhase>>,
    next: Res<NextState<TurnPhase>>,
    shown: Res<Shown<G>>,
    mut scene: ResMut<Scene>,
    mut pace: ResMut<Pace>,
    mut controls: ResMut<PlaybackControls>,
) {
    let turn_is_in = matches!(*next, NextState::Unchanged) && (phase.waits::<G>() || *phase == TurnPhase::Over);
    let was_caught_up = pace.caught_up;
    pace.caught_up = turn_is_in && shown.beats.is_empty() && scene.playing.is_none();
    pace.idle_seconds = if was_caught_up { pace.idle_seconds + time.delta_secs() } else { 0.0 };
    scene.shows_tell = pace.caught_up && phase.waits::<G>() && G::sees_tell(shown.battle.view(PLAYER));
    if !pace.caught_up {
        return;
    }
    controls.stepping &= was_caught_up;
    controls.skip = false;
    scene.ending = shown.ending;
    for side in Side::BOTH {
        let stance = &mut scene.corners[side];
        *stance = default();
        if shown.opened {
            stance.send_out(&shown.battle.setup, &shown.battle.state, side);
        }
        stance.follow(&shown.battle.setup, &shown.battle.state, side);
    }
}
