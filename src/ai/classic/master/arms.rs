//! What one side has learnt about its choices in one position of the tree.

use std::{array, hint::black_box};

use super::lanes::larger;
use crate::rules::{Legal, Listed, MAX_CHOICES, classic::Choice};

const EXPLORATION: f32 = 0.7;
/// The low bits of a float, in which a promise carries a choice's index.
const INDEX_BITS: u32 = 0b1111;

/// Each array is by the choice's index, and is 0 for one that isn't legal.
#[derive(Default)]
pub(super) struct Arms {
    pub(super) visits: [f32; MAX_CHOICES],
    /// The mean score.
    pub(super) scores: [f32; MAX_CHOICES],
    /// The prior, over one more than the visits.
    novelties: [f32; MAX_CHOICES],
}

#[inline]
fn index_of(promise: f32) -> usize {
    (promise.to_bits() & INDEX_BITS) as usize
}

impl Arms {
    /// Until it is tried, each choice is taken to keep the position's `score`.
    #[inline]
    pub(super) fn new(score: f32, appeals: impl Iterator<Item = (Choice, f32)>) -> Self {
        let (mut arms, mut total) = (Self::default(), 0.0);
        for (choice, appeal) in appeals {
            (arms.scores[choice.index()], arms.novelties[choice.index()]) = (score, appeal);
            total += appeal;
        }
        for novelty in &mut arms.novelties {
            *novelty = *novelty * EXPLORATION / total;
        }
        arms
    }

    /// The index of the most promising choice, unless that wasn't legal when the position was first seen.
    /// `curiosity` is the square root of the position's visits.
    #[inline(always)]
    pub(super) fn favourite(&self, curiosity: f32) -> Option<u8> {
        // Four at a time, as vector instructions do. The last choice is left over.
        let promise = |index| self.promise(index, curiosity);
        let [a, b, c, d] = array::from_fn(|lane| larger(larger(promise(lane), promise(lane + 4)), promise(lane + 8)));
        let best = index_of(larger(larger(larger(a, c), larger(b, d)), promise(MAX_CHOICES - 1)));
        (self.novelties[best] > 0.0).then_some(best as u8)
    }

    /// The index of the most promising of `legal`.
    pub(super) fn best_of(&self, legal: Legal<Choice>, curiosity: f32) -> usize {
        index_of(legal.iter().map(|choice| self.promise(choice.index(), curiosity)).fold(0.0, larger))
    }

    /// With its index inside each promise, the best is a plain maximum, with no branch to mispredict.
    #[inline(always)]
    fn promise(&self, index: usize, curiosity: f32) -> f32 {
        let promise = 1.0 + self.scores[index] + curiosity * self.novelties[index];
        f32::from_bits(promise.to_bits() & !INDEX_BITS | index as u32)
    }

    /// Reads a figure from each cache line.
    #[inline(always)]
    pub(super) fn fetch(&self) {
        let last = MAX_CHOICES - 1;
        black_box(self.visits[last] + self.scores[last] + self.novelties[last]);
    }

    #[inline]
    pub(super) fn record(&mut self, index: usize, score: f32) {
        let visits = self.visits[index] + 1.0;
        self.visits[index] = visits;
        self.scores[index] += (score - self.scores[index]) / visits;
        self.novelties[index] *= visits / (visits + 1.0);
    }
}
