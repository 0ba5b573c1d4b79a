//! The session: some battles between the same two seats.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    plan::{Mode, Plan, Purpose, Wager},
    referee::Controller,
};
use crate::{
    data::{Challenge, Grade, Record, Seat, SeriesScore, Settings},
    gui::art::{Person, Venue},
    lang::Lang,
    rules::{Ending, Game, Side},
    store::SaveSlot,
};

/// Everything outside this folder only reads it.
#[derive(Resource)]
pub(crate) struct Session<G: Game> {
    /// It may hold a line-up, or a whole replay, so screens get only the parts below.
    pub(super) plan: Plan<G>,
    /// Without the battle under way, whose result a screen may not be showing yet.
    pub(crate) earlier: SeriesScore,
    /// How the battle ended, once it has.
    pub(crate) result: Option<BattleEnd>,
    /// Whether an exhibition goes on by itself, battle after battle.
    pub(crate) non_stop: bool,
    /// Whether the battle, as it stands, is on disk.
    pub(crate) is_saved: bool,
    /// The battle, once it is over and so has no secrets.
    pub(super) finished: Option<Arc<Record<G>>>,
    /// The agents last as long as the session, so that `master` remembers a person's habits.
    pub(super) controllers: [Controller<G>; 2],
    /// Letting go of it leaves the file for "Continue".
    pub(super) slot: Option<SaveSlot>,
    /// Names the battle until its result has been stored.
    pub(super) result_id: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BattleEnd {
    pub(crate) ending: Ending,
    /// For a challenge that a person has just passed.
    pub(crate) grade: Option<Grade>,
    /// Whether it has earned a badge that the player didn't have.
    pub(crate) earns_badge: bool,
}

impl<G: Game> Session<G> {
    pub(crate) fn mode(&self) -> Mode {
        self.plan.mode()
    }

    pub(crate) fn seat(&self, side: Side) -> &Seat {
        &self.plan.seats[side]
    }

    pub(crate) fn names(&self, lang: Lang, settings: &Settings) -> [String; 2] {
        self.plan.names(lang, settings)
    }

    pub(crate) fn challenge(&self) -> Option<&'static Challenge> {
        self.plan.matchup.challenge
    }

    pub(crate) fn people(&self, settings: &Settings) -> [Person; 2] {
        self.plan.people(settings)
    }

    pub(crate) fn venue(&self) -> Venue {
        self.plan.venue
    }

    pub(crate) fn is_practice(&self) -> bool {
        matches!(self.plan.purpose, Purpose::Practice)
    }

    pub(crate) fn is_online(&self) -> bool {
        matches!(self.plan.purpose, Purpose::Online(_))
    }

    pub(crate) fn is_career(&self) -> bool {
        self.wager().is_some()
    }

    pub(crate) fn wager(&self) -> Option<&Wager> {
        if let Purpose::Career(wager) = &self.plan.purpose { Some(wager) } else { None }
    }

    pub(crate) fn is_contest(&self) -> bool {
        matches!(self.plan.purpose, Purpose::Contest)
    }

    pub(crate) fn is_best_of_three(&self) -> bool {
        self.plan.best_of_three
    }

    /// How many rows the replay has, if one is being watched.
    pub(crate) fn replay_rows(&self) -> Option<usize> {
        self.plan.replay().map(|replay| replay.rows.len())
    }

    pub(crate) fn finished_record(&self) -> Option<&Record<G>> {
        self.finished.as_deref()
    }

    /// With the battle just ended.
    pub(crate) fn score(&self) -> SeriesScore {
        self.result.map_or(self.earlier, |result| self.earlier.plus(result.ending.outcome()))
    }

    pub(crate) fn series_winner(&self) -> Option<Side> {
        self.score().winner().filter(|_| self.plan.best_of_three)
    }

    pub(crate) fn series_goes_on(&self) -> bool {
        self.plan.best_of_three && self.series_winner().is_none()
    }

    /// Whether leaving now would lose nothing, because nothing has been played.
    pub(crate) fn is_untouched(&self) -> bool {
        self.slot.is_none() && self.score().battles() == 0
    }

    pub(super) fn discard_save(&mut self) {
        self.is_saved = false;
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
    }
}
