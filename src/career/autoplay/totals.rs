//! What is counted over a bot's runs.

use crate::{
    arena::Faults,
    career::{BOUTS, BoutReport, PLAYER},
    data::Record,
    rules::{FreeFight, Outcome, free_fight::Aim},
};

#[derive(Debug, Default)]
pub(crate) struct RunTotals {
    /// How many runs ended with each number of wins.
    pub(crate) by_wins: [u64; BOUTS + 1],
    pub(crate) defeats: u64,
    pub(crate) draws: u64,
    pub(crate) faults: Faults,
    /// The player's, by aim, while the rival had a scrapper to choose against.
    orders: [u64; Aim::CHOSEN.len()],
    scrappers_used: u64,
    reads: u64,
}

impl RunTotals {
    pub(crate) fn runs(&self) -> u64 {
        self.by_wins.iter().sum()
    }

    pub(crate) fn cleared(&self) -> u64 {
        self.by_wins[BOUTS]
    }

    pub(crate) fn wins(&self) -> u64 {
        self.by_wins.iter().zip(0..).map(|(runs, wins)| runs * wins).sum()
    }

    /// In a bout, on average.
    pub(crate) fn scrappers_used(&self) -> f64 {
        self.per_bout(self.scrappers_used)
    }

    pub(crate) fn reads(&self) -> f64 {
        self.per_bout(self.reads)
    }

    /// The share of the player's choices that had each of [`Aim::CHOSEN`].
    pub(crate) fn order_shares(&self) -> [f64; 3] {
        self.orders.map(|count| count as f64 / self.orders.iter().sum::<u64>().max(1) as f64)
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.by_wins.iter_mut().zip(other.by_wins).for_each(|(runs, more)| *runs += more);
        self.orders.iter_mut().zip(other.orders).for_each(|(count, more)| *count += more);
        self.defeats += other.defeats;
        self.draws += other.draws;
        self.scrappers_used += other.scrappers_used;
        self.reads += other.reads;
        self.faults.add(&other.faults);
    }

    pub(super) fn count_bout(&mut self, record: &Record<FreeFight>, run_number: u64) {
        let report = BoutReport::of(record);
        self.scrappers_used += report.scrappers_used() as u64;
        self.reads += u64::from(report.reads);
        self.defeats += u64::from(record.is_won_by(PLAYER.foe()));
        self.draws += u64::from(record.ending().is_some_and(|ending| ending.outcome() == Outcome::Draw));
        for row in record.rows.iter().filter(|row| row.choices.iter().all(|order| order.aim() != Aim::Pass)) {
            self.orders[row.choices[PLAYER].aim() as usize] += 1;
        }
        if let Some(forfeit) = &record.forfeit {
            self.faults.count(run_number, &forfeit.fault);
        }
    }

    fn per_bout(&self, total: u64) -> f64 {
        total as f64 / (self.wins() + self.defeats + self.draws).max(1) as f64
    }
}
