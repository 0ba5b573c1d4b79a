//! What one side has learnt about its choices in one position of the tree.

use crate::rules::{Legal, Listed, MAX_CHOICES, classic::Choice};

const EXPLORATION: f32 = 0.7;
/// The low bits of a float, in which `pick` carries a choice's index.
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

impl Arms {
    /// Until it is tried, each choice is taken to keep the position's `score`.
    #[inline]
    pub(super) fn new(score: f32, appeals: impl Iterator<Item = (Choice, f32)>) -> Self {
        let (mut arms, mut total) = (Self::default(), 0.0);
        for (choice, appeal) in appeals {
            (arms.scores[choice.index()], arms.novelties[choice.index()]) = (score, appeal);
            total += appeal;
        }
        Self { novelties: arms.novelties.map(|appeal| appeal * EXPLORATION / total), ..arms }
    }

    /// The index of the most promising of `legal`. `curiosity` is the square root of the position's visits.
    #[inline]
    pub(super) fn pick(&self, legal: Legal<Choice>, curiosity: f32) -> usize {
        // With its index inside each promise, the best is a plain maximum, with no branch to mispredict.
        let promise = |index: usize| {
            let promise = 1.0 + self.scores[index] + curiosity * self.novelties[index];
            promise.to_bits() & !INDEX_BITS | index as u32
        };
        let index_of = |promise: u32| (promise & INDEX_BITS) as usize;
        let best = index_of((0..MAX_CHOICES).map(promise).fold(0, u32::max));
        if legal.contains(Choice::ALL[best]) {
            return best;
        }
        index_of(legal.iter().map(|choice| promise(choice.index())).fold(0, u32::max))
    }

    #[inline]
    pub(super) fn record(&mut self, index: usize, score: f32) {
        let visits = self.visits[index] + 1.0;
        self.visits[index] = visits;
        self.scores[index] += (score - self.scores[index]) / visits;
        self.novelties[index] *= visits / (visits + 1.0);
    }
}
