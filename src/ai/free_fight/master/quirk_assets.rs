//! What the evaluation adds under rules with quirks.

use crate::{
    ai::{free_fight::quirk_worth::Worth, search::least},
    rules::{
        FreeFight, Setup, Side, TEAM_SIZE,
        free_fight::{Perks, State},
    },
};

pub(super) const QUIRK_FEATURES: usize = 10;
/// How much less each place on the bench counts than the one before it.
const FADING: f32 = 0.6;

pub(super) struct QuirkAssets {
    /// By side, then place.
    worths: [[Worth; TEAM_SIZE]; 2],
    /// The worth of the quirks behind each place.
    benches: [[f32; TEAM_SIZE]; 2],
    has_fresh_legs: bool,
}

impl QuirkAssets {
    pub(super) fn new(setup: &Setup<FreeFight>) -> Self {
        let worths: [[Worth; TEAM_SIZE]; 2] =
            Side::BOTH.map(|side| std::array::from_fn(|slot| Worth::of(&setup.rules, setup.member(side, slot), slot)));
        let behind = |bench: &[Worth]| bench.iter().rfold(0.0, |later, worth| worth.total() + FADING * later);
        let benches = worths.map(|team| std::array::from_fn(|slot| behind(&team[slot + 1..])));
        Self { worths, benches, has_fresh_legs: setup.rules.fresh_legs }
    }

    /// `hp` is one HP in blows. The scrapper that is out should last `tenure` turns of the `race`.
    #[inline(always)]
    pub(super) fn of(&self, side: Side, state: &State, hp: f32, tenure: f32, race: f32) -> [f32; QUIRK_FEATURES] {
        let corner = &state.corners[side];
        let Perks { shield, padding, boost, turns_out, .. } = corner.perks;
        let worth = self.worths[side][corner.slot()];
        let afterwards = least(race - tenure, 6.0) / 6.0;
        let left = (TEAM_SIZE - corner.slot()) as f32;
        [
            // What is in the corner already.
            hp * f32::from(shield),
            hp * f32::from(padding),
            (hp * f32::from(boost)).clamp(-2.0, 4.0),
            // What quirks are still to do.
            hp * worth.on_entering * f32::from(turns_out == 0),
            hp * worth.each_turn * tenure,
            hp * worth.on_fainting * afterwards,
            hp * self.benches[side][corner.slot()] * afterwards,
            // With frail teams, running out of scrappers is a real risk.
            race / (left * left),
            least(tenure, 1.0),
            // The first blow of the next turn.
            f32::from(self.has_fresh_legs && corner.is_replacement()),
        ]
    }
}
