//! Many battles between two bots.

use std::ops::Range;

use super::{
    Bot, BotProtocol, CannotStart, Limits, RunOptions, Totals, Watch,
    battle::fight,
    player::{Player, with_agent},
    workers::share_out,
};
use crate::{
    ai::{Agent, BuiltinAis},
    data::{Dealer, Matchup, Record},
    rules::{Battle, Stream},
};

/// A battle depends only on the seed and its own number, so the totals are the same on any number of threads.
pub(crate) struct Series<'a, G: BuiltinAis + BotProtocol> {
    pub(crate) matchup: &'a Matchup<G>,
    /// What records call the two sides.
    pub(crate) names: [String; 2],
    pub(crate) plan: RunOptions,
    /// Whether every second battle repeats the deal before it, with the teams exchanged.
    pub(crate) swap: bool,
    pub(crate) by_species: bool,
}

/// What one thread plays with, and what it has added up.
type Worker<G> = ([Player<G>; 2], Dealer<G>, Totals);

/// The totals of a series, played on the calling thread.
pub(crate) fn tally<G: BuiltinAis + BotProtocol>(
    matchup: &Matchup<G>,
    bots: &[Bot; 2],
    battles: u64,
    seed: u64,
) -> Result<Totals, CannotStart> {
    let series = Series::plain(matchup, battles, seed);
    let mut worker = series.new_worker(bots)?;
    series.work(&mut worker, 0..battles, &Watch::quiet()).map(|()| worker.2)
}

impl<'a, G: BuiltinAis + BotProtocol> Series<'a, G> {
    pub(crate) fn plain(matchup: &'a Matchup<G>, battles: u64, seed: u64) -> Self {
        let plan = RunOptions { battles, seed, threads: 1, limits: Limits::default() };
        Self { matchup, names: Default::default(), plan, swap: false, by_species: false }
    }

    pub(crate) fn run<E: From<CannotStart> + Send>(&self, bots: &[Bot; 2], watch: &Watch<G, E>) -> Result<Totals, E> {
        let new_worker = || Ok(self.new_worker(bots)?);
        let workers =
            share_out(self.deals(), self.plan.threads, new_worker, |worker, deals| self.work(worker, deals, watch))?;
        Ok(workers.into_iter().map(|(.., totals)| totals).fold(Totals::default(), Totals::plus))
    }

    fn new_worker(&self, bots: &[Bot; 2]) -> Result<Worker<G>, CannotStart> {
        let briefing = self.matchup.briefing();
        let player = |bot| Player::<G>::new(bot, &briefing, self.plan.limits);
        Ok(([player(&bots[0])?, player(&bots[1])?], self.matchup.dealer(), Totals::default()))
    }

    fn work<E>(&self, worker: &mut Worker<G>, deals: Range<u64>, watch: &Watch<G, E>) -> Result<(), E> {
        let ([a, b], dealer, totals) = worker;
        with_agent!(a, a => with_agent!(b, b => self.play(a, b, dealer, deals, totals, watch)))
    }

    pub(super) fn deals(&self) -> u64 {
        self.plan.battles.div_ceil(self.battles_a_deal())
    }

    fn battles_a_deal(&self) -> u64 {
        if self.swap { 2 } else { 1 }
    }

    /// Plays the battles of the deals with these numbers, and adds them to `totals`.
    pub(super) fn play<E>(
        &self,
        a: &mut (impl Agent<G> + ?Sized),
        b: &mut (impl Agent<G> + ?Sized),
        dealer: &Dealer<G>,
        deals: Range<u64>,
        totals: &mut Totals,
        watch: &Watch<G, E>,
    ) -> Result<(), E> {
        let mut setup = dealer.deal(0);
        let counted = totals.battles;
        let each = self.battles_a_deal();
        for number in deals.start * each..self.plan.battles.min(deals.end * each) {
            let swapped = self.swap && number % 2 == 1;
            dealer.deal_into(&mut setup, Stream::Battle(number - u64::from(swapped)).of(self.plan.seed));
            if swapped {
                setup.teams.swap(0, 1);
            } else {
                totals.close_deal();
            }
            let seed = Stream::Battle(number).of(self.plan.seed);
            let chosen_before = totals.choices;
            let mut rows = Vec::new();
            let battle = if watch.keeper.is_none() && !self.by_species {
                fight(&mut setup, a, b, seed, |row| totals.count_choices(row.choices))
            } else {
                fight(&mut setup, a, b, seed, |row| {
                    totals.count_choices(row.choices);
                    rows.push(row);
                })
            };
            let Ok(battle) = battle else {
                totals.choices = chosen_before;
                break;
            };
            totals.count(number, &setup, &battle);
            if self.by_species {
                totals.count_species(&setup, battle.ending);
                totals.count_sweep(Battle::new(setup.clone(), seed), &rows);
            }
            if let Some(keep) = watch.keeper {
                let challenge = self.matchup.challenge.map(|challenge| challenge.id.clone());
                let blank = Record::new(setup.clone(), self.names.clone(), seed);
                keep(number, [0, 1], &Record { rows, forfeit: battle.forfeit, challenge, ..blank })?;
            }
        }
        totals.close_deal();
        (watch.progress)(totals.battles - counted);
        Ok(())
    }
}
