//! A battle's chance comes from the seed, the deal and its two bots alone, so nobody else's coming or going changes it.

use sha2::{Digest, Sha256};

use super::{contestant::Contestant, schedule::Schedule};
use crate::{
    ai::{Agent, Ask, Decision},
    rules::{Fault, Game, Lineup, Outcome, Side, Stream, View},
};

pub(super) struct Seeds {
    pub(super) teams: u64,
    /// For the dice, and for the seats unless they have their own.
    pub(super) battle: u64,
    /// The same against every foe, so that two entries which play alike get the same answers.
    pub(super) seats: Option<[u64; 2]>,
}

impl Seeds {
    /// `version_1` is the schedule of the players that a tournament had before version 0.2.
    pub(super) fn of(seed: u64, deal: u64, bots: [&Contestant; 2], version_1: &Schedule) -> Self {
        let teams = Stream::Battle(deal).of(seed);
        let [a, b] = bots;
        if !a.is_program() && !b.is_program() {
            return Self { teams, battle: teams, seats: None };
        } else if let Some(places) = a.version_1_place.zip(b.version_1_place) {
            return Self {
                teams,
                battle: Stream::Battle(version_1.number(deal, places.into())).of(teams),
                seats: None,
            };
        }
        // A program meets each deal many times, and could learn dice that went with it.
        let battle = one_way(teams, &["dice", &a.identity, &b.identity]);
        Self { teams, battle, seats: Some(Side::BOTH.map(|side| one_way(teams, &[side.id(), &bots[side].identity]))) }
    }
}

/// Students get replays, with their seeds, and may then hand in again. Those must not lead back to the tournament's.
fn one_way(seed: u64, words: &[&str]) -> u64 {
    let hash = Sha256::new_with_prefix(seed.to_le_bytes()).chain_update(words.join("\0")).finalize();
    hash.iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

/// An agent whose seeds come from `seed`, if there is one, and not from the battle's.
pub(super) struct Reseeded<'a, G: Game> {
    agent: &'a mut dyn Agent<G>,
    seed: Option<u64>,
    given: u64,
}

impl<'a, G: Game> Reseeded<'a, G> {
    pub(super) fn new(agent: &'a mut dyn Agent<G>, seed: Option<u64>) -> Self {
        Self { agent, seed, given: 0 }
    }

    fn next(&mut self, otherwise: u64) -> u64 {
        self.given += 1;
        self.seed.map_or(otherwise, |seed| Stream::Battle(self.given).of(seed))
    }
}

impl<G: Game> Agent<G> for Reseeded<'_, G> {
    fn start(&mut self, view: View<G>, seed: u64) -> Result<(), Fault> {
        let seed = self.next(seed);
        self.agent.start(view, seed)
    }

    fn order_team(&mut self, view: View<G>, seed: u64) -> Result<Lineup, Fault> {
        let seed = self.next(seed);
        self.agent.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<G>) -> Result<Decision<G>, Fault> {
        let seed = self.next(ask.seed);
        self.agent.choose(&Ask { seed, ..*ask })
    }

    fn observe(&mut self, view: View<G>, choices: [G::Choice; 2]) {
        self.agent.observe(view, choices);
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.agent.finish(side, outcome);
    }
}
