//! Plays a round robin's battles on several threads.

use std::{
    panic,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
};

use super::{
    contestant::Contestant,
    ledger::Ledger,
    queue::{Job, Queue},
    schedule::Schedule,
    seated::Seated,
    seeds::{Reseeded, Seeds},
    standings::Standings,
};
use crate::{
    ai::{Briefing, BuiltinAis, Interrupted, is_interrupted},
    arena::{Bot, BotProtocol, CannotStart, RunOptions, Watch, play},
    data::{Dealer, Matchup, Played, Problem, Record},
    rules::{Fault, FaultKind, Forfeit, Game, Side},
};

/// Something that went wrong with the machine. The run stops, and the battle that it spoilt isn't recorded.
#[derive(Debug)]
pub(crate) struct Mishap(pub(crate) Problem);

impl From<CannotStart> for Mishap {
    fn from(CannotStart(problem): CannotStart) -> Self {
        Self(problem)
    }
}

pub(crate) struct Tournament<'a, G: BuiltinAis + BotProtocol> {
    pub(crate) matchup: &'a Matchup<G>,
    pub(crate) contestants: &'a [Contestant],
    /// Its battles are those of each pairing.
    pub(crate) plan: RunOptions,
    /// How many played in it before version 0.2.
    pub(crate) version_1_players: usize,
}

/// A tournament that is being played.
struct Referee<'a, G: BuiltinAis + BotProtocol> {
    tournament: &'a Tournament<'a, G>,
    schedule: Schedule,
    version_1_schedule: Schedule,
    dealer: Dealer<G>,
    briefing: Briefing,
    state: Mutex<State<G>>,
    released: Condvar,
}

struct State<G: Game> {
    queue: Queue,
    ledger: Ledger,
    standings: Standings,
    /// Each bot's agents that aren't in a battle.
    idle: Vec<Vec<Seated<G>>>,
    has_failed: bool,
}

impl<G: BuiltinAis + BotProtocol> Tournament<'_, G> {
    pub(crate) fn schedule(&self) -> Schedule {
        Schedule::new(self.contestants.len(), self.plan.battles)
    }

    /// Plays every battle that isn't among the `earlier` ones, which must be on the schedule, each once.
    pub(crate) fn run<E: From<CannotStart> + From<Mishap> + Send>(
        &self,
        earlier: &[Played],
        watch: &Watch<G, E>,
    ) -> Result<Standings, E> {
        let schedule = self.schedule();
        let briefing = self.matchup.briefing();
        let mut standings = Standings::new(self.contestants.len());
        let mut ledger = Ledger::new(self.contestants.len());
        for played in earlier {
            ledger.add(played);
            standings.count(played);
        }
        let is_program = self.contestants.iter().map(Contestant::is_program).collect();
        let queue = Queue::new(&schedule, &ledger, is_program, self.plan.threads);
        if queue.is_empty() {
            return Ok(standings);
        }
        // A bot that can't start must fail before any battle. A class's entries have had their trial.
        let first_agent = |contestant: &Contestant| match &contestant.bot {
            Bot::Program(program) if program.folder.is_some() => {
                Seated::idle(&contestant.bot, &briefing, self.plan.limits)
            }
            bot => Seated::started(bot, &briefing, self.plan.limits),
        };
        let idle = self.contestants.iter().map(|contestant| Ok(vec![first_agent(contestant)?]));
        let idle = idle.collect::<Result<_, CannotStart>>()?;
        let referee = Referee {
            tournament: self,
            schedule,
            version_1_schedule: Schedule::new(self.version_1_players, 0),
            dealer: self.matchup.dealer(),
            briefing,
            state: Mutex::new(State { queue, ledger, standings, idle, has_failed: false }),
            released: Condvar::new(),
        };
        let worked: Result<(), E> = thread::scope(|scope| {
            let threads: Vec<_> = (0..self.plan.threads).map(|_| scope.spawn(|| referee.work(watch))).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        });
        let State { standings, idle, .. } = referee.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        // All at once, since each may take its time to save.
        thread::scope(|scope| {
            for mut seated in idle.into_iter().flatten().filter(Seated::is_running) {
                scope.spawn(move || seated.dismiss());
            }
        });
        worked.map(|()| standings)
    }
}

impl<G: BuiltinAis + BotProtocol> Referee<'_, G> {
    fn work<E: From<CannotStart> + From<Mishap>>(&self, watch: &Watch<G, E>) -> Result<(), E> {
        while let Some(job) = self.next_job() {
            let done = self.play_deal(job, watch);
            let mut state = self.lock();
            state.queue.release(job);
            state.has_failed |= done.is_err();
            self.released.notify_all();
            done?;
        }
        Ok(())
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.lock();
        while !state.queue.is_empty() && !state.has_failed && !is_interrupted() {
            let State { queue, ledger, .. } = &mut *state;
            if let Some(job) = queue.take(ledger) {
                return Some(job);
            }
            state = self.released.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn play_deal<E: From<CannotStart> + From<Mishap>>(&self, job: Job, watch: &Watch<G, E>) -> Result<(), E> {
        let [first, second] = job.bots;
        let mut agents = [self.borrow(first)?, self.borrow(second)?];
        let [one, other] = &mut agents;
        let played = self
            .play_battle(job.deal, [first, second], [one, other], watch)
            .and_then(|()| self.play_battle(job.deal, [second, first], [other, one], watch));
        for (bot, mut seated) in job.bots.into_iter().zip(agents) {
            if seated.is_running() && !self.lock().queue.needs_soon(bot) {
                seated.dismiss();
            }
            self.lock().idle[bot].push(seated);
        }
        played
    }

    fn borrow(&self, bot: usize) -> Result<Seated<G>, CannotStart> {
        let idle = self.lock().idle[bot].pop();
        let Tournament { contestants, plan, .. } = self.tournament;
        idle.map_or_else(|| Seated::idle(&contestants[bot].bot, &self.briefing, plan.limits), Ok)
    }

    fn play_battle<E: From<Mishap>>(
        &self,
        deal: u64,
        seats: [usize; 2],
        mut agents: [&mut Seated<G>; 2],
        watch: &Watch<G, E>,
    ) -> Result<(), E> {
        if self.lock().ledger.has(deal, seats) || is_interrupted() {
            return Ok(());
        }
        let Ok(record) = self.record(deal, seats, &mut agents) else { return Ok(()) };
        for (side, fault) in record.forfeit.iter().flat_map(Forfeit::faults) {
            agents[side].check_blame(fault).map_err(Mishap)?;
        }
        let Some(played) = Played::of(deal, seats, &record) else { return Ok(()) };
        watch.keeper.map_or(Ok(()), |keep| keep(self.schedule.number(deal, seats), seats, &record))?;
        let mut state = self.lock();
        state.ledger.add(&played);
        state.standings.count(&played);
        (watch.progress)(1);
        Ok(())
    }

    fn record(&self, deal: u64, seats: [usize; 2], [a, b]: &mut [&mut Seated<G>; 2]) -> Result<Record<G>, Interrupted> {
        let Tournament { matchup, contestants, plan, .. } = self.tournament;
        let bots = seats.map(|place| &contestants[place]);
        let names = bots.map(|bot| bot.name.clone());
        let seeds = Seeds::of(plan.seed, deal, bots, &self.version_1_schedule);
        let setup = self.dealer.deal(seeds.teams);
        let dropped = Side::BOTH.map(|side| {
            let is_dropped =
                bots[side].is_program() && self.lock().ledger.is_dropped(seats[side], seats[side.foe()], deal);
            is_dropped.then(|| Fault::new(FaultKind::Dropped, ""))
        });
        let record = match Forfeit::of(dropped) {
            Some(forfeit) => Record { forfeit: Some(forfeit), ..Record::new(setup, names, seeds.battle) },
            None => {
                let mut a = Reseeded::new(a.agent(), seeds.seats.map(|seeds| seeds[Side::A]));
                let mut b = Reseeded::new(b.agent(), seeds.seats.map(|seeds| seeds[Side::B]));
                play(setup, [&mut a, &mut b], names, seeds.battle)?
            }
        };
        Ok(Record { challenge: matchup.challenge.map(|challenge| challenge.id.clone()), ..record })
    }

    fn lock(&self) -> MutexGuard<'_, State<G>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
