//! A round robin.

use super::{
    Bot, BotProtocol, Faults, RunOptions, Score, Watch, is_interrupted, play,
    ratings::{Rating, ratings},
    workers::share_out,
};
use crate::{
    ai::Agent,
    ai::BuiltinAis,
    data::{Matchup, Problem},
    rules::{Ending, Side, Stream},
};

pub(crate) struct Tournament<'a, G: BuiltinAis + BotProtocol> {
    pub(crate) matchup: &'a Matchup<G>,
    pub(crate) bots: &'a [Bot],
    pub(crate) names: &'a [String],
    /// Its battles are those of each pairing.
    pub(crate) plan: RunOptions,
}

/// Bots keep the places in which they were given.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standings {
    /// How each bot did against each other.
    pub(crate) cross: Vec<Vec<Score>>,
    pub(crate) faults: Vec<Faults>,
}

impl<G: BuiltinAis + BotProtocol> Tournament<'_, G> {
    pub(crate) fn battles(&self) -> u64 {
        self.plan.battles * self.pairings().len() as u64
    }

    pub(crate) fn run<E: From<Problem> + Send>(&self, watch: &Watch<G, E>) -> Result<Standings, E> {
        let (briefing, pairings) = (self.matchup.briefing(), self.pairings());
        let hire = || {
            let agents = self.bots.iter().map(|bot| bot.agent(&briefing, self.plan.move_time));
            Ok((agents.collect::<Result<Vec<Box<dyn Agent<G>>>, _>>()?, Standings::new(self.bots.len())))
        };
        let dealer = self.matchup.dealer();
        let workers = share_out(self.battles(), self.plan.threads, hire, |(agents, standings), numbers| {
            for number in numbers {
                // Round by round, so that a tournament cut short has treated all bots alike.
                let (round, pairing) = (number / pairings.len() as u64, number % pairings.len() as u64);
                let mut seats = pairings[pairing as usize];
                seats.rotate_left(round as usize % 2);
                let seed = Stream::Battle(round / 2).of(self.plan.seed);
                let Ok([a, b]) = agents.get_disjoint_mut(seats) else { continue };
                let names = seats.map(|place| self.names[place].clone());
                let mut record = play(dealer.deal(seed), [a.as_mut(), b.as_mut()], names, seed);
                let Some(outcome) = record.ending().map(Ending::outcome).filter(|_| !is_interrupted()) else {
                    break;
                };
                for side in Side::BOTH {
                    standings.cross[seats[side]][seats[side.foe()]].count(outcome, side);
                }
                if let Some(forfeit) = &record.forfeit {
                    standings.faults[seats[forfeit.side]].count(number, &forfeit.fault);
                }
                record.challenge = self.matchup.challenge.map(|challenge| challenge.id.clone());
                watch.keeper.map_or(Ok(()), |keep| keep(number, seats, &record))?;
                (watch.progress)(1);
            }
            Ok::<_, E>(())
        })?;
        Ok(workers.iter().fold(Standings::new(self.bots.len()), |sum, (_, part)| sum.plus(part)))
    }

    fn pairings(&self) -> Vec<[usize; 2]> {
        (0..self.bots.len()).flat_map(|second| (0..second).map(move |first| [first, second])).collect()
    }
}

impl Standings {
    fn new(bots: usize) -> Self {
        Self { cross: vec![vec![Score::default(); bots]; bots], faults: vec![Faults::default(); bots] }
    }

    fn plus(mut self, other: &Self) -> Self {
        for (score, &more) in self.cross.iter_mut().flatten().zip(other.cross.iter().flatten()) {
            score.add(more);
        }
        for (faults, more) in self.faults.iter_mut().zip(&other.faults) {
            faults.add(more);
        }
        self
    }

    pub(crate) fn battles(&self) -> u64 {
        self.cross.iter().flatten().map(|score| score.battles()).sum::<u64>() / 2
    }

    /// One bot's results against all the others.
    pub(crate) fn overall(&self, bot: usize) -> Score {
        let mut sum = Score::default();
        self.cross[bot].iter().for_each(|&score| sum.add(score));
        sum
    }

    /// Each bot's place and rating, best first.
    pub(crate) fn ranking(&self) -> Vec<(usize, Rating)> {
        let mut ranking: Vec<_> = ratings(&self.cross).into_iter().enumerate().collect();
        // Rounded, so that equal bots keep their order whatever the last bits say.
        ranking.sort_by_key(|(_, rating)| (-1000.0 * rating.elo).round() as i64);
        ranking
    }
}
