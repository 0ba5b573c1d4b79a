//! What a tournament adds up. The order in which results come changes nothing.

use std::collections::BTreeMap;

use super::{
    Faults, WinLoss,
    ratings::{Rating, Spread, ratings},
};
use crate::{data::Played, rules::Side};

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
    pub(super) fn new(bots: usize) -> Self {
        Self {
            cross: vec![vec![WinLoss::default(); bots]; bots],
            faults: vec![Faults::default(); bots],
            spread: Spread::new(bots),
            open_deals: BTreeMap::new(),
        }
    }

    pub(super) fn count(&mut self, played: &Played) {
        let bots = self.cross.len();
        let seats = played.seats;
        let halves = played.halves();
        let battles_a_deal = (bots * (bots - 1)) as u64;
        let deal = played.number / battles_a_deal;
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
            forfeit.faults().for_each(|(side, fault)| self.faults[seats[side]].count(played.number, fault));
        }
    }

    pub(crate) fn battles(&self) -> u64 {
        self.cross.iter().flatten().map(|score| score.battles()).sum::<u64>() / 2
    }

    /// One bot's results against all the others.
    pub(crate) fn overall(&self, bot: usize) -> WinLoss {
        let sum = |count: fn(&WinLoss) -> u64| self.cross[bot].iter().map(count).sum();
        WinLoss { wins: sum(|score| score.wins), draws: sum(|score| score.draws), losses: sum(|score| score.losses) }
    }

    /// Each bot's place and rating, best first.
    pub(crate) fn ranking(&self) -> Vec<(usize, Rating)> {
        let mut ranking: Vec<_> = ratings(&self.cross, &self.spread).into_iter().enumerate().collect();
        // Rounded, so that equal bots keep their order whatever the last bits say.
        ranking.sort_by_key(|(_, rating)| (-1000.0 * rating.elo).round() as i64);
        ranking
    }
}
