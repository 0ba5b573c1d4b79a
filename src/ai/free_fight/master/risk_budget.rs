//! Safe exploitation: `master` stakes on a forecast only what the foe's mistakes have already given it.

use super::node::{ByOrder, ORDERS};
use crate::ai::search::Matrix;

/// The score that it may stake before the foe has given anything.
const ALLOWANCE: f32 = 0.04;
/// The share of the budget that it may stake on one turn.
const LARGEST_STAKE: f32 = 0.8;
const HALVINGS: u8 = 6;

/// The expected score won from the foe in this battle, above what sound play would have conceded.
#[derive(Clone, Copy, Default)]
pub(super) struct RiskBudget(f32);

/// A mix of orders, and what it gains over the equilibrium against each of the foe's.
#[derive(Clone, Copy)]
pub(super) struct Bet {
    pub(super) mix: ByOrder,
    gains: ByOrder,
}

impl Bet {
    pub(super) fn new(game: &Matrix<ORDERS>, mix: ByOrder) -> Self {
        let fair = game.value();
        let scores = game.column_scores(&mix);
        Self {
            mix,
            gains: std::array::from_fn(|column| if column < game.columns { scores[column] - fair } else { 0.0 }),
        }
    }

    fn stake(&self) -> f32 {
        -self.gains.into_iter().fold(0.0, f32::min)
    }
}

impl RiskBudget {
    /// The boldest restricted response that it can afford. The foe keeps to the forecast, against which
    /// the orders score `answers`, with a chance of up to `confidence`, and otherwise does what hurts most.
    pub(super) fn bet(self, game: &Matrix<ORDERS>, answers: &ByOrder, confidence: f32) -> Bet {
        let limit = LARGEST_STAKE * (ALLOWANCE + self.0).max(0.0);
        let bet = |trust| Bet::new(game, game.leaning(trust, |row| answers[row]).solve().rows);
        let boldest = bet(confidence);
        if boldest.stake() <= limit {
            return boldest;
        }
        let mut safe = (0.0, bet(0.0));
        let mut rash = (confidence, boldest);
        for _ in 0..HALVINGS {
            let trust = (safe.0 + rash.0) / 2.0;
            let tried = bet(trust);
            *(if tried.stake() <= limit { &mut safe } else { &mut rash }) = (trust, tried);
        }
        // The response jumps from one mix to the next as trust grows, so the limit lies between two.
        let safe = safe.1;
        let rash = rash.1;
        let share = ((limit - safe.stake()) / (rash.stake() - safe.stake()).max(f32::EPSILON)).clamp(0.0, 1.0);
        Bet::new(game, std::array::from_fn(|row| safe.mix[row] + share * (rash.mix[row] - safe.mix[row])))
    }

    /// The foe answered `bet` with the order in this column.
    pub(super) fn settle(&mut self, bet: &Bet, column: usize) {
        self.0 += bet.gains[column];
    }
}
