//! Agents that a comparison's threads borrow for a battle. They outlive the threads, which stop at each look.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Bot, BotProtocol, CannotStart, Limits, play};
use crate::{
    ai::{Agent, Briefing, BuiltinAis, is_interrupted},
    data::{Dealer, Matchup, Record},
    rules::Game,
};

type Agents<G> = Vec<Box<dyn Agent<G>>>;

pub(super) struct Pool<'a, G: Game> {
    bots: &'a [Bot],
    names: &'a [String],
    dealer: Dealer<G>,
    challenge: Option<String>,
    briefing: Briefing,
    limits: Limits,
    /// For each bot.
    idle: Mutex<Vec<Agents<G>>>,
}

impl<'a, G: BuiltinAis + BotProtocol> Pool<'a, G> {
    /// Starts one of each, so that a bot that can't start fails before any battle.
    pub(super) fn new(
        bots: &'a [Bot],
        names: &'a [String],
        matchup: &Matchup<G>,
        limits: Limits,
    ) -> Result<Self, CannotStart> {
        let briefing = matchup.briefing();
        let started = bots.iter().map(|bot| Ok(vec![bot.agent(&briefing, limits)?]));
        Ok(Self {
            bots,
            names,
            dealer: matchup.dealer(),
            challenge: matchup.challenge.map(|challenge| challenge.id.clone()),
            idle: Mutex::new(started.collect::<Result<_, CannotStart>>()?),
            briefing,
            limits,
        })
    }

    /// Plays a battle between the bots in `seats`, with teams dealt from `deal`. `None` if the run was interrupted.
    pub(super) fn play(&self, seats: [usize; 2], deal: u64, seed: u64) -> Result<Option<Record<G>>, CannotStart> {
        let [mut a, mut b] = match seats.map(|place| self.borrow(place)) {
            [Ok(a), Ok(b)] => [a, b],
            _ if is_interrupted() => return Ok(None),
            [Err(error), _] | [_, Err(error)] => return Err(error),
        };
        let names = seats.map(|place| self.names[place].clone());
        let record = play(self.dealer.deal(deal), [a.as_mut(), b.as_mut()], names, seed);
        seats.into_iter().zip([a, b]).for_each(|(place, agent)| self.lock()[place].push(agent));
        Ok(record.ok().map(|record| Record { challenge: self.challenge.clone(), ..record }))
    }

    fn borrow(&self, place: usize) -> Result<Box<dyn Agent<G>>, CannotStart> {
        let idle = self.lock()[place].pop();
        idle.map_or_else(|| self.bots[place].agent(&self.briefing, self.limits), Ok)
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Agents<G>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
