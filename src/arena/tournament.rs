//! A round robin.

use std::{
    collections::HashSet,
    ops::Range,
    sync::{Mutex, PoisonError},
};

use super::{Bot, BotProtocol, CannotStart, RunOptions, Schedule, Standings, Watch, pool::Pool, workers::share_out};
use crate::{
    ai::BuiltinAis,
    data::{Matchup, Played},
    rules::Stream,
};

pub(crate) struct Tournament<'a, G: BuiltinAis + BotProtocol> {
    pub(crate) matchup: &'a Matchup<G>,
    pub(crate) bots: &'a [Bot],
    pub(crate) names: &'a [String],
    /// Its battles are those of each pairing.
    pub(crate) plan: RunOptions,
}

impl<G: BuiltinAis + BotProtocol> Tournament<'_, G> {
    pub(crate) fn schedule(&self) -> Schedule {
        Schedule::new(self.bots.len(), self.plan.battles)
    }

    /// Plays every battle that isn't among the `earlier` ones, which must be on the schedule, each once.
    pub(crate) fn run<E: From<CannotStart> + Send>(
        &self,
        earlier: &[Played],
        watch: &Watch<G, E>,
    ) -> Result<Standings, E> {
        let schedule = self.schedule();
        let mut standings = Standings::new(self.bots.len());
        earlier.iter().for_each(|played| standings.count(played));
        if standings.battles() == schedule.battles() {
            return Ok(standings);
        }
        let done: HashSet<u64> = earlier.iter().map(|played| played.number).collect();
        let pool = Pool::new(self.bots, self.names, self.matchup, self.plan)?;
        let standings = Mutex::new(standings);
        let play = |(): &mut (), numbers: Range<u64>| {
            for number in numbers.filter(|number| !done.contains(number)) {
                let seats = schedule.seats(number);
                let deal = Stream::Battle(schedule.deal(number)).of(self.plan.seed);
                // A program meets each deal many times, and could learn dice that went with it.
                let has_program = seats.iter().any(|&place| matches!(self.bots[place], Bot::Program(_)));
                let seed = if has_program { Stream::Battle(number).of(deal) } else { deal };
                let Some(played) = pool.play(number, seats, deal, seed, watch)? else { break };
                standings.lock().unwrap_or_else(PoisonError::into_inner).count(&played);
                (watch.progress)(1);
            }
            Ok::<_, E>(())
        };
        share_out(schedule.battles(), self.plan.threads, || Ok(()), play)?;
        Ok(standings.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
