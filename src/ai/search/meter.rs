//! Counts a search's work against its budget.

use std::time::Instant;

use crate::ai::Budget;

pub(in crate::ai) struct Meter {
    done: u64,
    /// When `done` reaches this, the work is over or the clock is read.
    checkpoint: u64,
    deadline: Option<Instant>,
}

const WORK_BETWEEN_CLOCK_READS: u64 = 256;

impl Meter {
    /// Allows `share` of `budget`, in a game whose default budget is `default_work`.
    pub(in crate::ai) fn new(budget: Budget, default_work: u32, share: f32) -> Self {
        let (checkpoint, deadline) = match budget {
            Budget::Work(percent) => ((default_work as f32 * f32::from(percent) / 100.0 * share) as u64, None),
            Budget::Time(time) => (0, Some(Instant::now() + time.mul_f32(share))),
        };
        Self { done: 0, checkpoint, deadline }
    }

    #[inline]
    pub(in crate::ai) fn spend(&mut self, work: u64) {
        self.done += work;
    }

    #[inline]
    pub(in crate::ai) fn is_spent(&mut self) -> bool {
        if self.done >= self.checkpoint && self.deadline.is_some_and(|deadline| Instant::now() < deadline) {
            self.checkpoint = self.done + WORK_BETWEEN_CLOCK_READS;
        }
        self.done >= self.checkpoint
    }
}
