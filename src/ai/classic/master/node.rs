//! One position of the tree.

use super::{children::Children, puct::Arms};
use crate::rules::{Legal, Side, classic::Choice};

/// Seven whole cache lines.
#[repr(C, align(64))]
pub(super) struct Node {
    pub(super) children: Children,
    visits: f32,
    pub(super) arms: [Arms; 2],
}

impl Node {
    #[inline]
    pub(super) fn new(arms: [Arms; 2]) -> Self {
        Self { children: Children::new(), visits: 1.0, arms }
    }

    /// The index of the best-scoring of `legal`.
    pub(super) fn best_of(&self, side: Side, legal: Legal<Choice>) -> usize {
        self.arms[side].best_of(legal, self.visits.sqrt())
    }

    /// Each side's [`Arms::select`].
    #[inline]
    pub(super) fn selections(&self) -> [Option<u8>; 2] {
        let sqrt_visits = self.visits.sqrt();
        [self.arms[Side::A].select(sqrt_visits), self.arms[Side::B].select(sqrt_visits)]
    }

    /// Learns side a's `score` after these picks.
    #[inline]
    pub(super) fn record(&mut self, [a, b]: [usize; 2], score: f32) {
        self.visits += 1.0;
        self.arms[Side::A].record(a, score);
        self.arms[Side::B].record(b, 1.0 - score);
    }

    /// Asks memory for the whole node at once. Otherwise the search would wait for each part in turn.
    #[inline(always)]
    pub(super) fn fetch(&self) {
        self.children.fetch();
        self.arms.iter().for_each(Arms::fetch);
    }
}
