//! A draft: the two sides pick their teams in turn from one pool.

use super::Problem;
use crate::{
    ai::{Ai, BuiltinAis},
    lang::phrase,
    rules::{Dice, Game, Side, TEAM_SIZE},
};

const PICKS: usize = 2 * TEAM_SIZE;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft<G: Game> {
    offered: Vec<G::Member>,
    /// Places in `offered`, in the order taken.
    picks: Vec<usize>,
}

/// One pick for side a, then two each, so that going first is no great advantage.
fn picker(pick: usize) -> Side {
    Side::BOTH[pick.div_ceil(2) % 2]
}

impl<G: Game> Draft<G> {
    pub(crate) const MOST_OFFERED: usize = 18;

    pub(crate) fn deal(pool: &[G::Member], seed: u64) -> Result<Self, Problem> {
        let mut pool: Vec<_> = pool.iter().collect();
        Dice::new(seed).shuffle(&mut pool);
        Self::of(pool.into_iter().take(Self::MOST_OFFERED).cloned().collect())
    }

    pub(crate) fn of(offered: Vec<G::Member>) -> Result<Self, Problem> {
        Self::check_pool(&offered).map(|()| Self { offered, picks: Vec::new() })
    }

    /// Fails if it can't fill two teams.
    pub(crate) fn check_pool(pool: &[G::Member]) -> Result<(), Problem> {
        match pool.len() {
            found @ ..PICKS => Err(Problem::new(phrase!("draft-too-few", needed = PICKS, found = found))),
            _ => Ok(()),
        }
    }

    pub(crate) fn offered(&self) -> &[G::Member] {
        &self.offered
    }

    pub(crate) fn picks(&self) -> &[usize] {
        &self.picks
    }

    /// `None` once both teams are whole.
    pub(crate) fn turn(&self) -> Option<Side> {
        (self.picks.len() < PICKS).then(|| picker(self.picks.len()))
    }

    /// The places that nobody has taken.
    pub(crate) fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.offered.len()).filter(|place| !self.picks.contains(place))
    }

    pub(crate) fn can_take(&self, place: usize) -> bool {
        self.turn().is_some() && self.free().any(|free| free == place)
    }

    /// Does nothing unless it can be taken.
    pub(crate) fn take(&mut self, place: usize) {
        if self.can_take(place) {
            self.picks.push(place);
        }
    }

    pub(crate) fn team(&self, side: Side) -> Vec<&G::Member> {
        let own = self.picks.iter().enumerate().filter(|&(pick, _)| picker(pick) == side);
        own.map(|(_, &place)| &self.offered[place]).collect()
    }

    pub(crate) fn teams(&self) -> [Option<Vec<G::Member>>; 2] {
        Side::BOTH.map(|side| Some(self.team(side).into_iter().cloned().collect()))
    }
}

impl<G: BuiltinAis> Draft<G> {
    /// The place that `ai` would take now. A program knows no draft, so with no AI it is `improved` that picks.
    pub(crate) fn ai_pick(&self, ai: Option<Ai>, rules: &G::Rules, seed: u64) -> Option<usize> {
        let side = self.turn()?;
        let free: Vec<_> = self.free().map(|place| &self.offered[place]).collect();
        let ai = ai.unwrap_or(Ai::Improved);
        self.free().nth(G::draft(ai, rules, &free, &self.team(side), &self.team(side.foe()), seed))
    }
}
