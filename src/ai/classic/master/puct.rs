//! The selection rule of the tree search, PUCT: a choice's mean score, plus an exploration bonus of
//! `EXPLORATION * prior * sqrt(the position's visits) / (1 + the choice's visits)`.

use std::{array, hint::black_box};

use super::lanes::larger;
use crate::rules::{Legal, Listed, MAX_CHOICES, classic::Choice};

const EXPLORATION: f32 = 0.7;
/// The low bits of a float, in which a PUCT score carries a choice's index.
const INDEX_BITS: u32 = 0b1111;

/// What one side has learnt about its choices in one position.
/// Each array is by the choice's index, and is 0 for one that isn't legal.
#[derive(Default)]
pub(super) struct Arms {
    pub(super) visits: [f32; MAX_CHOICES],
    /// The mean score.
    pub(super) scores: [f32; MAX_CHOICES],
    /// The exploration bonus, but for the position's visits.
    bonuses: [f32; MAX_CHOICES],
}

#[inline]
fn index_of(puct_score: f32) -> usize {
    (puct_score.to_bits() & INDEX_BITS) as usize
}

impl Arms {
    /// Until it is tried, each choice is taken to keep the position's `score`.
    #[inline]
    pub(super) fn new(score: f32, priors: impl Iterator<Item = (Choice, f32)>) -> Self {
        let mut arms = Self::default();
        let mut total = 0.0;
        for (choice, prior) in priors {
            arms.scores[choice.index()] = score;
            arms.bonuses[choice.index()] = prior;
            total += prior;
        }
        for bonus in &mut arms.bonuses {
            *bonus = *bonus * EXPLORATION / total;
        }
        arms
    }

    /// The index of the best-scoring choice, unless that wasn't legal when the position was first seen.
    #[inline(always)]
    pub(super) fn select(&self, sqrt_visits: f32) -> Option<u8> {
        // Four at a time, as vector instructions do. The last choice is left over.
        let puct_score = |index| self.puct_score(index, sqrt_visits);
        let [a, b, c, d] =
            array::from_fn(|lane| larger(larger(puct_score(lane), puct_score(lane + 4)), puct_score(lane + 8)));
        let best = index_of(larger(larger(larger(a, c), larger(b, d)), puct_score(MAX_CHOICES - 1)));
        (self.bonuses[best] > 0.0).then_some(best as u8)
    }

    /// The index of the best-scoring of `legal`.
    pub(super) fn best_of(&self, legal: Legal<Choice>, sqrt_visits: f32) -> usize {
        index_of(legal.iter().map(|choice| self.puct_score(choice.index(), sqrt_visits)).fold(0.0, larger))
    }

    /// With its index inside each PUCT score, the best is a plain maximum, with no branch to mispredict.
    #[inline(always)]
    fn puct_score(&self, index: usize, sqrt_visits: f32) -> f32 {
        let puct_score = 1.0 + self.scores[index] + sqrt_visits * self.bonuses[index];
        f32::from_bits(puct_score.to_bits() & !INDEX_BITS | index as u32)
    }

    /// Reads a figure from each cache line.
    #[inline(always)]
    pub(super) fn fetch(&self) {
        let last = MAX_CHOICES - 1;
        black_box(self.visits[last] + self.scores[last] + self.bonuses[last]);
    }

    #[inline]
    pub(super) fn record(&mut self, index: usize, score: f32) {
        let visits = self.visits[index] + 1.0;
        self.visits[index] = visits;
        self.scores[index] += (score - self.scores[index]) / visits;
        self.bonuses[index] *= visits / (visits + 1.0);
    }
}
