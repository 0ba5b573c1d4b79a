//! Counts a search's work against its budget.

use web_time::Instant;

use crate::ai::{Budget, is_interrupted};

pub(in crate::ai) struct Meter {
    done: u64,
    /// When `done` reaches this, the meter looks whether it may go on.
    checkpoint: u64,
    most: u64,
    deadline: Option<Instant>,
}

const WORK_BETWEEN_LOOKS: u64 = 256;

impl Meter {
    /// Allows `share` of `budget`, in a game whose default budget is `default_work`.
    pub(in crate::ai) fn new(budget: Budget, default_work: u32, share: f32) -> Self {
        let (most, deadline) = match budget {
            Budget::Work(percent) => ((default_work as f32 * f32::from(percent) / 100.0 * share) as u64, None),
            Budget::Time(time) => (u64::MAX, Some(Instant::now() + time.mul_f32(share))),
        };
        Self { done: 0, checkpoint: 0, most, deadline }
    }

    #[inline]
    pub(in crate::ai) fn spend(&mut self, work: u64) {
        self.done += work;
    }

    #[inline]
    pub(in crate::ai) fn is_spent(&mut self) -> bool {
        self.done >= self.checkpoint && !self.may_go_on()
    }

    #[cold]
    fn may_go_on(&mut self) -> bool {
        let in_time = || self.deadline.is_none_or(|deadline| Instant::now() < deadline);
        let goes_on = self.done < self.most && !is_interrupted() && in_time();
        if goes_on {
            self.checkpoint = self.most.min(self.done + WORK_BETWEEN_LOOKS);
        }
        goes_on
    }
}
