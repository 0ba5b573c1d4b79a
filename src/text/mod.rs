//! Events, choices and reasons as sentences, for the window and the terminal alike.

mod challenge;
mod classic;
mod deed;
mod ending;
mod free_fight;
mod mistake;
mod moves;
mod plan;
mod quirk;
mod reason;
#[cfg(test)]
mod tests;
mod transcript;
mod turns;

pub(crate) use challenge::{challenge_text, host_text};
pub(crate) use ending::{ending, fault, forfeit};
use mistake::Flaw;
pub(crate) use mistake::{mistake, mistake_kind};
pub(crate) use moves::move_description;
pub(crate) use quirk::quirk_line;
pub(crate) use transcript::transcript;
use turns::PlayedRow;
pub(crate) use turns::{decisive_turn, turning_point};

use crate::{
    ai::Reason,
    coach::Mistake,
    data::Record,
    lang::{Lang, t},
    rules::{Effectiveness, Game, Setup, Side},
};

/// What it takes to talk about one battle.
pub(crate) struct Narrator<'a, G: Game> {
    pub(crate) lang: Lang,
    pub(crate) setup: &'a Setup<G>,
    pub(crate) names: &'a [String; 2],
}

pub(crate) trait Commentary: Game {
    /// One short line; `None` for an event that isn't worth one.
    fn event(n: &Narrator<Self>, event: &Self::Event, after: &Self::State) -> Option<String>;
    /// A label, such as "Switch to Kettle".
    fn choice(n: &Narrator<Self>, before: &Self::State, side: Side, choice: Self::Choice) -> String;
    fn reason(n: &Narrator<Self>, before: &Self::State, side: Side, reason: &Reason) -> String;
    /// What a side did with its turn, as a clause; `None` if it had nothing to do.
    fn deed(n: &Narrator<Self>, played: &PlayedRow<Self>, side: Side) -> Option<String>;
    /// What was wrong with a costly choice; `None` if no plain reason fits.
    fn flaw(n: &Narrator<Self>, record: &Record<Self>, mistake: &Mistake<Self>) -> Option<Flaw>;
    /// How a side stands, in one line.
    fn standing(n: &Narrator<Self>, state: &Self::State, side: Side) -> String;
}

impl<G: Game> Narrator<'_, G> {
    fn trainer(&self, side: Side) -> &str {
        &self.names[side]
    }

    /// The species in a team's place; empty past the last.
    fn species(&self, side: Side, slot: usize) -> &str {
        self.setup.team(side).nth(slot).map_or("", |member| G::name(member).get(self.lang))
    }

    fn active_species(&self, state: &G::State, side: Side) -> &str {
        self.species(side, G::active_slot(state, side))
    }

    /// The active scrapper with its trainer: "Red's Kettle".
    fn owned(&self, state: &G::State, side: Side) -> String {
        t!(self.lang, "say-owned", trainer = self.trainer(side), scrapper = self.active_species(state, side))
    }

    /// The active scrapper, with its trainer only if it faces its own kind.
    fn scrapper(&self, state: &G::State, side: Side) -> String {
        let species = self.active_species(state, side);
        if species == self.active_species(state, side.foe()) { self.owned(state, side) } else { species.into() }
    }

    fn sent_out(&self, state: &G::State, side: Side) -> String {
        t!(self.lang, "say-sent-out", trainer = self.trainer(side), scrapper = self.active_species(state, side))
    }

    fn with_effectiveness(&self, line: String, effectiveness: Effectiveness) -> String {
        if effectiveness.is_super() {
            format!("{line} {}", t!(self.lang, "say-super-effective"))
        } else if effectiveness.is_resisted() {
            format!("{line} {}", t!(self.lang, "say-not-very-effective"))
        } else {
            line
        }
    }
}
