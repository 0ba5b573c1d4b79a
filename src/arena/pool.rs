//! Agents that threads borrow for a battle, so that processes grow as bots plus threads, not bots times threads.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use super::{Bot, BotProtocol, CannotStart, Limits, RunOptions, Watch, play};
use crate::{
    ai::{Agent, Briefing, BuiltinAis, Interrupted, is_interrupted},
    data::{Dealer, Matchup, Played, Record},
    rules::Game,
};

/// Most battles are over sooner than a process starts. So a full pool waits this long for a busy bot, and only
/// then gives it another's spare place.
const PATIENCE: Duration = Duration::from_millis(200);

pub(super) struct Pool<'a, G: Game> {
    bots: &'a [Bot],
    names: &'a [String],
    dealer: Dealer<G>,
    challenge: Option<String>,
    briefing: Briefing,
    limits: Limits,
    /// The most agents that are alive at once.
    most: usize,
    agents: Mutex<Agents<G>>,
    returned: Condvar,
}

struct Agents<G: Game> {
    /// Each with its bot's place, the longest idle first.
    idle: Vec<(usize, Box<dyn Agent<G>>)>,
    alive: usize,
}

impl<'a, G: BuiltinAis + BotProtocol> Pool<'a, G> {
    /// Starts one of each, so that a bot that can't start fails before any battle.
    pub(super) fn new(
        bots: &'a [Bot],
        names: &'a [String],
        matchup: &Matchup<G>,
        plan: RunOptions,
    ) -> Result<Self, CannotStart> {
        let briefing = matchup.briefing();
        let started = bots.iter().enumerate().map(|(place, bot)| Ok((place, bot.agent(&briefing, plan.limits)?)));
        let agents = Mutex::new(Agents { idle: started.collect::<Result<_, CannotStart>>()?, alive: bots.len() });
        Ok(Self {
            bots,
            names,
            dealer: matchup.dealer(),
            challenge: matchup.challenge.map(|challenge| challenge.id.clone()),
            briefing,
            limits: plan.limits,
            most: bots.len() + 2 * plan.threads,
            agents,
            returned: Condvar::new(),
        })
    }

    /// Plays battle `number` between the bots in `seats`, with teams dealt from `deal`, and hands it to `watch`'s
    /// keeper. `None` if the run was interrupted.
    pub(super) fn play<E: From<CannotStart>>(
        &self,
        number: u64,
        seats: [usize; 2],
        deal: u64,
        seed: u64,
        watch: &Watch<G, E>,
    ) -> Result<Option<Played>, E> {
        let agents = match self.borrow_pair(seats) {
            Ok(agents) => agents,
            // No bot can start once the run is interrupted.
            Err(_) if is_interrupted() => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let Ok(record) = self.record(seats, agents, deal, seed) else { return Ok(None) };
        watch.keeper.map_or(Ok(()), |keep| keep(number, seats, &record))?;
        Ok(Played::of(number, seats, &record))
    }

    fn borrow_pair(&self, seats: [usize; 2]) -> Result<[Box<dyn Agent<G>>; 2], CannotStart> {
        // The lower place first, so that two threads never each hold what the other waits for.
        let mut agents = [self.borrow(seats[0].min(seats[1]))?, self.borrow(seats[0].max(seats[1]))?];
        agents.rotate_left(usize::from(seats[0] > seats[1]));
        Ok(agents)
    }

    /// Plays the battle, and returns its agents to the pool.
    fn record(
        &self,
        seats: [usize; 2],
        [mut a, mut b]: [Box<dyn Agent<G>>; 2],
        deal: u64,
        seed: u64,
    ) -> Result<Record<G>, Interrupted> {
        let names = seats.map(|place| self.names[place].clone());
        let record = play(self.dealer.deal(deal), [a.as_mut(), b.as_mut()], names, seed);
        self.lock().idle.extend(seats.into_iter().zip([a, b]));
        self.returned.notify_all();
        Ok(Record { challenge: self.challenge.clone(), ..record? })
    }

    fn borrow(&self, place: usize) -> Result<Box<dyn Agent<G>>, CannotStart> {
        let find = |agents: &Agents<G>| agents.idle.iter().rposition(|(bot, _)| *bot == place);
        let is_program = matches!(self.bots[place], Bot::Program(_));
        let must_wait = |agents: &mut Agents<G>| is_program && agents.alive >= self.most && find(agents).is_none();
        let waited = self.returned.wait_timeout_while(self.lock(), PATIENCE, must_wait);
        let (mut agents, _) = waited.unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = find(&agents) {
            return Ok(agents.idle.remove(found).1);
        }
        let spare = if agents.alive < self.most { None } else { agents.take_spare() };
        agents.alive += usize::from(spare.is_none());
        // Ending a process takes a while, and the others needn't wait for it.
        drop(agents);
        drop(spare);
        self.bots[place].agent(&self.briefing, self.limits)
    }

    fn lock(&self) -> MutexGuard<'_, Agents<G>> {
        self.agents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<G: Game> Agents<G> {
    /// An idle agent whose bot has another. A full pool has more idle agents than bots, so there is one.
    fn take_spare(&mut self) -> Option<Box<dyn Agent<G>>> {
        let has_twin = |&found: &usize| self.idle[found + 1..].iter().any(|(bot, _)| *bot == self.idle[found].0);
        let found = (0..self.idle.len()).find(has_twin)?;
        Some(self.idle.remove(found).1)
    }
}
