//! The interface between a battle and whatever plays one of its seats.

use serde::{Deserialize, Serialize};

use super::{Note, Odds, Reason};
use crate::{
    lang::plain,
    rules::{Fault, Game, Legal, Lineup, Outcome, Side, View},
};

/// A bot. One value plays one seat through a series of battles; only [`choose`](Self::choose) is required.
pub trait Agent<G: Game>: Send {
    /// A battle begins, before any team is put in order. `seed` tells nothing of the battle's dice.
    ///
    /// # Errors
    /// A fault forfeits the battle.
    fn start(&mut self, view: View<'_, G>, seed: u64) -> Result<(), Fault> {
        let _ = (view, seed);
        Ok(())
    }

    /// Gives a Free Fight team's line-up: the order in which its six will fight. Never asked in Classic.
    ///
    /// # Errors
    /// A fault forfeits the battle.
    fn order_team(&mut self, view: View<'_, G>, seed: u64) -> Result<Lineup, Fault> {
        let _ = (view, seed);
        Ok(Lineup::AS_DEALT)
    }

    /// Picks one of `ask.legal`. Not asked when passing is the only choice.
    ///
    /// # Errors
    /// A fault forfeits the battle, and so does a choice that isn't legal.
    fn choose(&mut self, ask: &Ask<'_, G>) -> Result<Decision<G>, Fault>;

    /// Both choices, a's first, once both are in. `view` is what they were chosen on.
    fn observe(&mut self, view: View<'_, G>, choices: [G::Choice; 2]) {
        let _ = (view, choices);
    }

    /// The battle is over, and this agent played `side`.
    fn finish(&mut self, side: Side, outcome: Outcome) {
        let _ = (side, outcome);
    }
}

/// A request for one choice.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Ask<'a, G: Game> {
    /// What the seat sees.
    pub view: View<'a, G>,
    /// What it may choose.
    pub legal: Legal<G::Choice>,
    /// Chance for this one decision, the same whenever the battle is played from the same seed.
    pub seed: u64,
}

/// A choice, with what the agent has to say about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Decision<G: Game> {
    pub(crate) choice: G::Choice,
    pub(crate) note: Note,
}

impl<G: Game> Decision<G> {
    /// A choice with no explanation.
    #[inline]
    pub fn new(choice: G::Choice) -> Self {
        Self { choice, note: Note::default() }
    }

    /// Adds a reason, which watchers see once the turn has resolved.
    #[must_use]
    pub fn because(self, reason: &str) -> Self {
        self.reasoned(Reason::Said(plain(reason).into()))
    }

    /// What was chosen.
    pub fn choice(&self) -> G::Choice {
        self.choice
    }

    #[inline]
    pub(crate) fn reasoned(mut self, reason: Reason) -> Self {
        self.note.reason = Some(reason);
        self
    }

    #[inline]
    pub(crate) fn with_odds(mut self, odds: Odds) -> Self {
        self.note.odds = Some(odds);
        self
    }
}
