//! Which battles have been played, and who has been running out of time.

use std::collections::{BTreeSet, HashMap};

use crate::{data::Played, rules::Side};

/// A bot that has run out of time in every battle of this many deals in a row is dropped from that pairing.
/// Only the pairing's own battles count, so the order in which pairings are played changes nothing.
const SILENT_DEALS: u64 = 2;

pub(crate) struct Ledger {
    /// For each bot on side a, and each on side b.
    played: Vec<Vec<Deals>>,
    /// For a bot, its foe and a deal, the battles in which the bot ran out of time.
    silences: HashMap<(usize, usize, u64), u8>,
}

/// A set of deals, which takes no room while they come in order.
#[derive(Clone, Default)]
struct Deals {
    all_below: u64,
    others: BTreeSet<u64>,
}

impl Ledger {
    pub(crate) fn new(bots: usize) -> Self {
        Self { played: vec![vec![Deals::default(); bots]; bots], silences: HashMap::new() }
    }

    pub(super) fn has(&self, deal: u64, [a, b]: [usize; 2]) -> bool {
        let deals = &self.played[a][b];
        deal < deals.all_below || deals.others.contains(&deal)
    }

    /// The first deal from `deal` on that two bots haven't played from both sides.
    pub(super) fn next_open(&self, deal: u64, [a, b]: [usize; 2]) -> u64 {
        (deal..).find(|&deal| !self.has(deal, [a, b]) || !self.has(deal, [b, a])).unwrap_or(u64::MAX)
    }

    /// Returns whether the battle is new.
    pub(crate) fn add(&mut self, played: &Played) -> bool {
        let Played { deal, seats, .. } = *played;
        if self.has(deal, seats) {
            return false;
        }
        let deals = &mut self.played[seats[0]][seats[1]];
        deals.others.insert(deal);
        while deals.others.remove(&deals.all_below) {
            deals.all_below += 1;
        }
        if deals.others.is_empty() {
            // An emptied set keeps its node, and there is one for each pair.
            deals.others = BTreeSet::new();
        }
        for side in Side::BOTH {
            if played.fault_of(side).is_some_and(|fault| fault.kind.is_silence()) {
                *self.silences.entry((seats[side], seats[side.foe()], deal)).or_default() += 1;
            }
        }
        true
    }

    pub(super) fn is_dropped(&self, bot: usize, foe: usize, deal: u64) -> bool {
        let was_silent = |deal| self.silences.get(&(bot, foe, deal)) == Some(&2);
        deal >= SILENT_DEALS && (deal - SILENT_DEALS..deal).all(was_silent)
    }
}
