//! Whether one bot is better than another, from as few battles as will tell.

use super::{
    Bot, BotProtocol, CannotStart, Faults, Interval, RunOptions, Sample, Verdict, Watch,
    pool::Pool,
    sequential::{judge, next_look},
    workers::share_out,
};
use crate::{
    ai::{BuiltinAis, is_interrupted},
    data::{Matchup, Played},
    rules::{Side, Stream},
};

const NEW: usize = 0;
const OLD: usize = 1;
const YARDSTICK: usize = 2;

pub(crate) struct Comparison<'a, G: BuiltinAis + BotProtocol> {
    pub(crate) matchup: &'a Matchup<G>,
    /// The new bot, the old one, and any third that both play in place of each other.
    pub(crate) bots: &'a [Bot],
    pub(crate) names: &'a [String],
    /// Its battles are the most that each of the two plays.
    pub(crate) plan: RunOptions,
}

pub(crate) struct Findings {
    pub(crate) verdict: Verdict,
    /// The new bot's score less the old one's.
    pub(crate) difference: Interval,
    /// Whether the test ran to its end.
    pub(crate) complete: bool,
    pub(crate) evidence: Evidence,
}

#[derive(Default)]
pub(crate) struct Evidence {
    /// The new bot's, then the old one's.
    pub(crate) scores: [Sample; 2],
    pub(crate) faults: [Faults; 3],
    /// The new bot's points and those that the old one dropped, which is a half if they are equals.
    edge: Sample,
}

impl Evidence {
    fn count_deal(&mut self, battles: &[Played]) {
        for played in battles {
            for side in Side::BOTH {
                let place = played.seats[side];
                let halves = played.halves()[side];
                if place != YARDSTICK {
                    self.scores[place].count(halves);
                    self.edge.count(if place == NEW { halves } else { 2 - halves });
                }
                if let Some(fault) = played.fault_of(side) {
                    self.faults[place].count(played.deal, fault);
                }
            }
        }
        self.scores.iter_mut().chain([&mut self.edge]).for_each(Sample::close);
    }

    fn add(&mut self, other: &Self) {
        self.edge.add(&other.edge);
        self.scores.iter_mut().zip(&other.scores).for_each(|(score, more)| score.add(more));
        self.faults.iter_mut().zip(&other.faults).for_each(|(faults, more)| faults.add(more));
    }
}

impl<G: BuiltinAis + BotProtocol> Comparison<'_, G> {
    /// The battles of one deal.
    fn seatings(&self) -> &'static [[usize; 2]] {
        if self.bots.len() > YARDSTICK {
            &[[NEW, YARDSTICK], [YARDSTICK, NEW], [OLD, YARDSTICK], [YARDSTICK, OLD]]
        } else {
            &[[NEW, OLD], [OLD, NEW]]
        }
    }

    fn most_deals(&self) -> u64 {
        self.plan.battles.div_ceil(2)
    }

    /// All the battles that it may play.
    pub(crate) fn most_battles(&self) -> u64 {
        self.most_deals() * self.seatings().len() as u64
    }

    pub(crate) fn battles_in(&self, evidence: &Evidence) -> u64 {
        evidence.edge.groups() * self.seatings().len() as u64
    }

    pub(crate) fn run<E: From<CannotStart> + Send>(&self, watch: &Watch<G, E>) -> Result<Findings, E> {
        let pool = Pool::new(self.bots, self.names, self.matchup, self.plan.limits)?;
        let mut evidence = Evidence::default();
        let judged = loop {
            let first = evidence.edge.groups();
            let more = next_look(first, self.most_deals()) - first;
            let parts = share_out(
                more,
                self.plan.threads,
                || Ok::<_, E>(Evidence::default()),
                |part, mut deals| deals.try_for_each(|deal| self.play_deal(first + deal, &pool, part, watch)),
            )?;
            parts.iter().for_each(|part| evidence.add(part));
            if is_interrupted() {
                break None;
            }
            if let Some(judged) = judge(&evidence.edge, self.most_deals()) {
                break Some(judged);
            }
        };
        let (verdict, edge) = judged.unwrap_or((Verdict::Undecided, evidence.edge.interval()));
        let [rate, low, high] = [edge.rate, edge.low, edge.high].map(|share| 2.0 * share - 1.0);
        let rate = if evidence.edge.groups() == 0 { 0.0 } else { rate };
        Ok(Findings { verdict, difference: Interval { rate, low, high }, complete: judged.is_some(), evidence })
    }

    fn play_deal<E: From<CannotStart>>(
        &self,
        deal: u64,
        pool: &Pool<G>,
        evidence: &mut Evidence,
        watch: &Watch<G, E>,
    ) -> Result<(), E> {
        let seatings = self.seatings();
        let dealt = Stream::Battle(deal).of(self.plan.seed);
        let mut battles = Vec::new();
        for (&seats, turn) in seatings.iter().zip(0..) {
            // Against a third bot the two get the same dice, so that only their play differs.
            let seed = Stream::Battle(turn % 2).of(dealt);
            let number = deal * seatings.len() as u64 + turn;
            let Some(record) = pool.play(seats, dealt, seed)? else { return Ok(()) };
            watch.keeper.map_or(Ok(()), |keep| keep(number, seats, &record))?;
            let Some(played) = Played::of(deal, seats, &record) else { return Ok(()) };
            battles.push(played);
        }
        evidence.count_deal(&battles);
        (watch.progress)(seatings.len() as u64);
        Ok(())
    }
}
