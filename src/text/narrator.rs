//! What the sentences about one battle call its trainers and scrappers.

use crate::{
    lang::{Lang, t},
    rules::{Effectiveness, Game, Setup, Side},
};

/// What it takes to talk about one battle.
pub(crate) struct Narrator<'a, G: Game> {
    pub(crate) lang: Lang,
    pub(crate) setup: &'a Setup<G>,
    pub(crate) names: &'a [String; 2],
}

impl<G: Game> Narrator<'_, G> {
    pub(super) fn trainer(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// The species in a team's place; empty past the last.
    pub(super) fn species(&self, side: Side, slot: usize) -> &str {
        self.setup.team(side).nth(slot).map_or("", |member| G::name(member).get(self.lang))
    }

    pub(super) fn active_species(&self, state: &G::State, side: Side) -> &str {
        self.species(side, G::active_slot(state, side))
    }

    /// The active scrapper with its trainer: "Red's Kettle".
    pub(super) fn owned(&self, state: &G::State, side: Side) -> String {
        t!(self.lang, "say-owned", trainer = self.trainer(side), scrapper = self.active_species(state, side))
    }

    /// The active scrapper, with its trainer only if it faces its own kind.
    pub(super) fn scrapper(&self, state: &G::State, side: Side) -> String {
        let species = self.active_species(state, side);
        if species == self.active_species(state, side.foe()) { self.owned(state, side) } else { species.into() }
    }

    pub(super) fn sent_out(&self, state: &G::State, side: Side) -> String {
        t!(self.lang, "say-sent-out", trainer = self.trainer(side), scrapper = self.active_species(state, side))
    }

    pub(super) fn with_effectiveness(&self, line: String, effectiveness: Effectiveness) -> String {
        if effectiveness.is_super() {
            format!("{line} {}", t!(self.lang, "say-super-effective"))
        } else if effectiveness.is_resisted() {
            format!("{line} {}", t!(self.lang, "say-not-very-effective"))
        } else {
            line
        }
    }
}
