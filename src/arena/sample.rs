//! A mean score and how sure it is, from battles that come in groups.
//!
//! Two battles on one deal are not independent, and draws spread less than wins and losses do. So a group counts as
//! one observation, and the spread is the one that the groups really show.

/// The standard deviations that cover 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;
/// The groups imagined at each extreme, so that a few alike don't pass for certainty.
const IMAGINED: f64 = 0.35;

/// Whole numbers only, so that the order of adding changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sample {
    groups: u64,
    battles: u64,
    /// Half points: 2 for a win and 1 for a draw.
    halves: u64,
    /// Over the groups: battles squared, battles times halves, and halves squared.
    products: [u64; 3],
    /// The battles and halves of the group still being played.
    open: [u64; 2],
}

impl Sample {
    /// Adds a battle to the open group.
    #[inline]
    pub(super) fn count(&mut self, halves: u8) {
        self.open = [self.open[0] + 1, self.open[1] + u64::from(halves)];
    }

    /// Only a closed group counts.
    #[inline]
    pub(super) fn close(&mut self) {
        let [battles, halves] = std::mem::take(&mut self.open);
        let products = [battles * battles, battles * halves, halves * halves];
        self.add(&Self { groups: u64::from(battles > 0), battles, halves, products, open: [0; 2] });
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self) {
        self.groups += other.groups;
        self.battles += other.battles;
        self.halves += other.halves;
        self.products = std::array::from_fn(|kind| self.products[kind] + other.products[kind]);
    }

    pub(crate) fn battles(&self) -> u64 {
        self.battles
    }

    pub(crate) fn groups(&self) -> u64 {
        self.groups
    }

    /// Points a battle.
    pub(crate) fn mean(&self) -> f64 {
        self.halves as f64 / 2.0 / self.battles.max(1) as f64
    }

    pub(crate) fn interval(&self) -> Interval {
        self.interval_at(Z_95)
    }

    /// Wilson's interval, for as many tosses of a coin as would spread this much.
    pub(super) fn interval_at(&self, z: f64) -> Interval {
        if self.groups == 0 {
            return Interval::wilson(0.0, 0.0, z);
        }
        let groups = self.groups as f64;
        let mean = self.mean();
        let [sizes, crossed, points] = self.products.map(|sum| sum as f64);
        let size = self.battles as f64 / groups;
        let squares = (points / 4.0 - mean * crossed + mean * mean * sizes).max(0.0) / (size * size);

        let all = groups + 2.0 * IMAGINED;
        let centre = (groups * mean + IMAGINED) / all;
        let imagined = IMAGINED * (centre.powi(2) + (1.0 - centre).powi(2));
        let variance = (squares + groups * (mean - centre).powi(2) + imagined) / all;
        Interval::wilson(mean, groups * centre * (1.0 - centre) / variance, z)
    }
}

/// A rate, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) rate: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Interval {
    /// For independent trials that each succeed or fail.
    pub(crate) fn of_trials(successes: u64, trials: u64) -> Self {
        Self::wilson(successes as f64 / trials.max(1) as f64, trials as f64, Z_95)
    }

    /// Unlike the textbook interval, Wilson's stays honest near 0 and 1.
    fn wilson(rate: f64, trials: f64, z: f64) -> Self {
        let square = z * z;
        let centre = (rate * trials + square / 2.0) / (trials + square);
        let reach = z * (trials * rate * (1.0 - rate) + square / 4.0).sqrt() / (trials + square);
        Self { rate, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) }
    }

    pub(crate) fn contains(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }
}
