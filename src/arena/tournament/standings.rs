//! What a tournament adds up. The order in which results come changes nothing.

use std::collections::BTreeMap;

use super::ratings::{Rating, Spread, ratings};
use crate::{
    arena::{Faults, WinLoss},
    data::Played,
    rules::Side,
};

/// Equal results give ratings that differ only by rounding, which is far less than this.
const SAME_ELO: f64 = 1e-5;

/// One line of the standings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranked {
    /// The bot's place among those given.
    pub(crate) bot: usize,
    /// From 1. Equals share the best of theirs, as in 1, 2, 2, 4.
    pub(crate) rank: usize,
    pub(crate) rating: Rating,
}

/// Bots keep the places in which they were given.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standings {
    /// How each bot did against each other.
    pub(crate) cross: Vec<Vec<WinLoss>>,
    pub(crate) faults: Vec<Faults>,
    /// The deals that every pairing has played from both sides.
    spread: Spread,
    /// For each other deal begun, its battles so far and each bot's lead in them.
    open_deals: BTreeMap<u64, (u64, Vec<i64>)>,
}

impl Standings {
    pub(in crate::arena) fn new(bots: usize) -> Self {
        Self {
            cross: vec![vec![WinLoss::default(); bots]; bots],
            faults: vec![Faults::default(); bots],
            spread: Spread::new(bots),
            open_deals: BTreeMap::new(),
        }
    }

    pub(in crate::arena) fn count(&mut self, played: &Played) {
        let bots = self.cross.len();
        let seats = played.seats;
        let halves = played.halves();
        let battles_a_deal = (bots * (bots - 1)) as u64;
        let deal = played.deal;
        let (battles, leads) = self.open_deals.entry(deal).or_insert_with(|| (0, vec![0; bots]));
        for side in Side::BOTH {
            self.cross[seats[side]][seats[side.foe()]].count(halves[side]);
            leads[seats[side]] += (i64::from(halves[side]) - i64::from(halves[side.foe()])) / 2;
        }
        *battles += 1;
        if *battles == battles_a_deal {
            self.spread.add(leads);
            self.open_deals.remove(&deal);
        }
        if let Some(forfeit) = &played.forfeit {
            for (side, fault) in forfeit.faults() {
                let order = 2 * (deal * bots as u64 + seats[side.foe()] as u64) + side as u64;
                self.faults[seats[side]].count(order, fault);
            }
        }
    }

    pub(crate) fn battles(&self) -> u64 {
        self.cross.iter().flatten().map(|score| score.battles()).sum::<u64>() / 2
    }

    /// One bot's results against all the others.
    pub(crate) fn overall(&self, bot: usize) -> WinLoss {
        self.cross[bot].iter().copied().sum()
    }

    /// Best first. Equals keep the order in which they were given.
    pub(crate) fn ranking(&self) -> Vec<Ranked> {
        let ratings = ratings(&self.cross, &self.spread);
        let ranked = |(bot, &rating): (usize, &Rating)| {
            let better = ratings.iter().filter(|other| other.elo > rating.elo + SAME_ELO).count();
            Ranked { bot, rank: better + 1, rating }
        };
        let mut ranking: Vec<_> = ratings.iter().enumerate().map(ranked).collect();
        ranking.sort_by_key(|ranked| ranked.rank);
        ranking
    }
}
