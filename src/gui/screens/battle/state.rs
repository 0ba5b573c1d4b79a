//! What the battle screen keeps from frame to frame.

use crate::{
    gui::{
        feed::{Report, TurnPhase},
        playback::PlaybackControls,
        prelude::*,
        widgets::WidgetMemory,
    },
    rules::TEAM_SIZE,
};

#[derive(Resource, Default)]
pub(super) struct ScreenState {
    pub(super) menu: Option<Menu>,
    pub(super) choosing: Choosing,
    /// In a hand-over, who has said that they are the one looking.
    pub(super) seated: Option<Side>,
    /// In a hand-over, the seconds for which both have been asked to look.
    pub(super) both_in_for: f32,
    /// With their own keys, the places that each side has pressed for its line-up.
    pub(super) keyed_places: [Vec<usize>; 2],
    /// When the footer's buttons came up, so that a double click can't land on one.
    pub(super) buttons_since: Option<f64>,
    /// The log's text, with the language and the number of events that it was written for.
    pub(super) log: Option<(Lang, usize, String)>,
    /// The sentence about the decisive turn, once it has been worked out.
    pub(super) decisive: Option<(Lang, String)>,
    /// Whether the bars have been drawn since the battle began.
    pub(super) drawn: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Menu {
    Paused,
    Leaving,
    Benches,
    Log,
    TypeChart,
    TakingOver,
}

/// One person's choice in the making. None of it may be left for the next person to see.
pub(super) struct Choosing {
    pub(super) bench_open: bool,
    /// Whether a table of replies is over the ring.
    pub(super) shows_replies: bool,
    /// The place of the card last pointed at.
    pub(super) pointed_at: usize,
    /// The line-up so far, as the places that its scrappers were dealt in.
    pub(super) order: Vec<usize>,
    /// The card picked up by a click or a key, to be put down on another.
    pub(super) lifted: Option<usize>,
}

impl Default for Choosing {
    fn default() -> Self {
        Self { bench_open: false, shows_replies: false, pointed_at: 0, order: (0..TEAM_SIZE).collect(), lifted: None }
    }
}

pub(super) fn restart<G: Game>(mut reports: MessageReader<Report<G>>, mut state: ResMut<ScreenState>) {
    if reports.read().filter_map(Report::history).count() > 0 {
        *state = ScreenState::default();
    }
}

pub(super) fn forget_choice<G: Game>(mut reports: MessageReader<Report<G>>, mut state: ResMut<ScreenState>) {
    if reports.read().filter(|report| report.took_answers()).count() > 0 {
        *state = ScreenState { log: state.log.take(), drawn: state.drawn, ..default() };
    }
}

/// The arena's panels have fixed places, so they can't be larger than the window's own scale.
pub(super) fn cap_scale(screen: Res<State<Screen>>, phase: Res<State<TurnPhase>>, mut memory: ResMut<WidgetMemory>) {
    memory.caps_scale = *screen == Screen::Battle && *phase != TurnPhase::Lineup;
}

pub(super) fn cover_battle(
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    state: Res<ScreenState>,
    mut playback: ResMut<PlaybackControls>,
) {
    playback.covered = *screen != Screen::Battle || state.menu.is_some() || !profile.problems.is_empty();
}
