//! What a series of battles is played with, and the dealing of each battle's teams.

use std::sync::Arc;

use super::{Challenge, FileFormat};
use crate::{
    ai::Briefing,
    rules::{Classic, Dice, Game, Setup, Stream, TEAM_SIZE, Team, classic::Bag},
};

#[derive(Clone, Debug)]
pub(crate) struct Matchup<G: Game> {
    pub(crate) rules: G::Rules,
    pub(crate) pool: Arc<[G::Member]>,
    /// A side with no team is dealt one from the pool for each battle.
    pub(crate) teams: [Option<Vec<G::Member>>; 2],
    pub(crate) challenge: Option<&'static Challenge>,
}

impl<G: FileFormat> Matchup<G> {
    /// Both teams dealt from the built-in pool.
    pub(crate) fn new(rules: G::Rules) -> Self {
        Self { rules, pool: G::builtin_pool(), teams: [None, None], challenge: None }
    }

    /// What the same flags meant to a tournament of format version 1.
    pub(crate) fn in_version_1(&self) -> Self {
        Self {
            rules: G::rules_in_version_1(self.rules),
            pool: self.pool.iter().map(G::member_in_version_1).collect(),
            teams: self.teams.each_ref().map(|team| Some(team.as_ref()?.iter().map(G::member_in_version_1).collect())),
            challenge: self.challenge,
        }
    }
}

impl<G: Game> Matchup<G> {
    pub(crate) fn dealer(&self) -> Dealer<G> {
        let dealt = self.teams.each_ref().map(Option::is_none);
        let deck = if dealt.contains(&true) { &self.pool[..] } else { &[] };
        // The given teams go after the deck, so that one pool serves every battle.
        let mut given = Vec::new();
        let teams = self.teams.each_ref().map(|team| {
            let first = deck.len() + given.len();
            given.extend(team.iter().flatten().take(TEAM_SIZE).cloned());
            (first..deck.len() + given.len()).map(|place| place as u16).collect()
        });
        let pool = if given.is_empty() { Arc::clone(&self.pool) } else { deck.iter().cloned().chain(given).collect() };
        Dealer { blank: Setup { rules: self.rules, pool, teams }, dealt, deck_size: deck.len() as u32 }
    }

    pub(crate) fn briefing(&self) -> Briefing {
        Briefing { trick: self.challenge.and_then(|challenge| challenge.trick.clone()), remember: false }
    }
}

impl Matchup<Classic> {
    pub(crate) fn of_challenge(challenge: &'static Challenge) -> Self {
        let rules = [Bag::default(), challenge.items];
        Self { teams: challenge.teams.clone().map(Some), challenge: Some(challenge), ..Self::new(rules) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dealer<G: Game> {
    /// With the given teams in place, and the others empty.
    blank: Setup<G>,
    dealt: [bool; 2],
    /// How many scrappers, from the start of the pool, may be dealt.
    deck_size: u32,
}

impl<G: Game> Dealer<G> {
    pub(crate) fn deal(&self, seed: u64) -> Setup<G> {
        let mut setup = self.blank.clone();
        self.deal_into(&mut setup, seed);
        setup
    }

    /// Deals again into a `setup` that came from [`deal`](Self::deal), with no allocation.
    #[inline]
    pub(crate) fn deal_into(&self, setup: &mut Setup<G>, seed: u64) {
        debug_assert!(Arc::ptr_eq(&setup.pool, &self.blank.pool), "the setup came from another dealer");
        let mut dice = Dice::new(Stream::Deal.of(seed));
        for ((team, given), dealt) in setup.teams.iter_mut().zip(&self.blank.teams).zip(self.dealt) {
            *team = if dealt { self.hand(&mut dice) } else { given.clone() };
        }
    }

    /// Six different scrappers. Drawing again after a repeat costs the same whatever the deck's size.
    #[inline]
    fn hand(&self, dice: &mut Dice) -> Team {
        if (self.deck_size as usize) < TEAM_SIZE {
            return (0..self.deck_size as u16).collect();
        }
        let mut hand = [0; TEAM_SIZE];
        for slot in 0..TEAM_SIZE {
            hand[slot] = loop {
                let drawn = dice.below(self.deck_size) as u16;
                if hand[..slot].iter().all(|&held| held != drawn) {
                    break drawn;
                }
            };
        }
        hand.into()
    }
}
