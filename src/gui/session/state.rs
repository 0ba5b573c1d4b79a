//! The session: some battles between the same two seats.

use bevy::prelude::*;

use super::{
    plan::{Mode, Plan},
    score::Score,
};
use crate::{
    data::Grade,
    gui::battle::Controller,
    rules::{Ending, Game, Side},
    store::SaveSlot,
};

/// Everything outside this folder only reads it.
#[derive(Resource)]
pub(in crate::gui) struct Session<G: Game> {
    pub(in crate::gui) plan: Plan<G>,
    /// Without the battle under way, whose result a screen may not be showing yet.
    pub(in crate::gui) earlier: Score,
    /// How the battle ended, once it has.
    pub(in crate::gui) result: Option<BattleEnd>,
    /// Whether an exhibition goes on by itself, battle after battle.
    pub(in crate::gui) non_stop: bool,
    /// Whether the battle, as it stands, is on disk.
    pub(in crate::gui) is_saved: bool,
    /// The agents last as long as the session, so that `master` remembers a person's habits.
    pub(super) controllers: [Controller<G>; 2],
    /// Letting go of it leaves the file for "Continue".
    pub(super) slot: Option<SaveSlot>,
    /// Names the battle until its result has been stored.
    pub(super) unfiled: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::gui) struct BattleEnd {
    pub(in crate::gui) ending: Ending,
    /// For a challenge that a person has just passed.
    pub(in crate::gui) grade: Option<Grade>,
}

impl<G: Game> Session<G> {
    pub(in crate::gui) fn mode(&self) -> Mode {
        self.plan.mode()
    }

    /// With the battle just ended.
    pub(in crate::gui) fn score(&self) -> Score {
        self.result.map_or(self.earlier, |result| self.earlier.plus(result.ending.outcome()))
    }

    pub(in crate::gui) fn series_winner(&self) -> Option<Side> {
        self.score().winner().filter(|_| self.plan.best_of_three)
    }

    pub(in crate::gui) fn series_goes_on(&self) -> bool {
        self.plan.best_of_three && self.series_winner().is_none()
    }

    /// Whether leaving now would lose nothing, because nothing has been played.
    pub(in crate::gui) fn is_untouched(&self) -> bool {
        self.slot.is_none() && self.score().battles() == 0
    }

    pub(super) fn discard_save(&mut self) {
        self.is_saved = false;
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
    }
}
