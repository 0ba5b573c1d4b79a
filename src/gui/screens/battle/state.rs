//! What the battle screen keeps from frame to frame.

use crate::{
    coach::Verdict,
    gui::{feed::Report, playback::PlaybackControls, prelude::*},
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
    pub(super) heights: Heights,
    /// Side a's win chances and the sentence about the decisive turn, once the coach has been through the battle.
    pub(super) story: Option<(Lang, Vec<f32>, String)>,
    /// Whether the bars have been drawn since the battle began.
    pub(super) drawn: bool,
}

/// What the parts round the ring needed on the last frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Heights {
    pub(super) notes: f32,
    pub(super) plates: f32,
    pub(super) table: f32,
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
    /// The index of the choice that has been clicked, and waits to be locked in.
    pub(super) held: Option<usize>,
    /// How each of the player's scrappers fares against each of the foe's, once that has been worked out.
    pub(super) verdicts: Vec<Vec<Verdict>>,
    /// The place of the card last pointed at.
    pub(super) pointed_at: Option<usize>,
    /// The line-up so far, as the places that its scrappers were dealt in.
    pub(super) lineup: Vec<usize>,
    /// The card picked up by a click or a key, to be put down on another.
    pub(super) lifted: Option<usize>,
    /// What the tallest line-up card took on the last frame, apart from its picture.
    pub(super) card_words_height: f32,
}

impl Default for Choosing {
    fn default() -> Self {
        Self {
            bench_open: false,
            held: None,
            verdicts: Vec::new(),
            pointed_at: None,
            lineup: (0..TEAM_SIZE).collect(),
            lifted: None,
            card_words_height: 206.0,
        }
    }
}

pub(super) fn restart<G: Game>(mut reports: MessageReader<Report<G>>, mut state: ResMut<ScreenState>) {
    if reports.read().filter_map(Report::history).count() > 0 {
        *state = ScreenState::default();
    }
}

pub(super) fn forget_choice<G: Game>(mut reports: MessageReader<Report<G>>, mut state: ResMut<ScreenState>) {
    if reports.read().filter(|report| report.took_answers()).count() > 0 {
        *state = ScreenState { log: state.log.take(), drawn: state.drawn, heights: state.heights, ..default() };
    }
}

pub(super) fn cover_battle(
    screen: Res<State<Screen>>,
    profile: Res<Profile>,
    state: Res<ScreenState>,
    mut playback: ResMut<PlaybackControls>,
) {
    playback.covered = *screen != Screen::Battle || state.menu.is_some() || !profile.problems.is_empty();
}
