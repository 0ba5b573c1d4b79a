//! Seeds for other people's bots. A seat's seed is a quick mix of the battle's, which could be undone to learn the dice.

use sha2::{Digest, Sha256};

use crate::{
    ai::{Agent, Ask, Decision},
    rules::{Fault, Game, Lineup, Outcome, Side, View},
};

/// A seed from which `seed` can be found only by trying every one.
pub(crate) fn hashed(seed: u64) -> u64 {
    Sha256::digest(seed.to_le_bytes()).iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

/// An agent that is given only hashed seeds.
pub(super) struct HashedSeeds<'a, G: Game>(pub(super) &'a mut dyn Agent<G>);

impl<G: Game> Agent<G> for HashedSeeds<'_, G> {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        self.0.start(view, hashed(seed))
    }

    fn order_team(&mut self, view: View<G>, seed: u64) -> Result<Lineup, Fault> {
        self.0.order_team(view, hashed(seed))
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        self.0.choose(&Ask { seed: hashed(ask.seed), ..*ask })
    }

    fn observe(&mut self, view: View<G>, choices: [G::Choice; 2]) {
        self.0.observe(view, choices);
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.0.finish(side, outcome);
    }
}
