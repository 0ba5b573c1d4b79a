//! Limits on how often something may be done.

use std::time::Duration;

use super::clock::Time;

/// A token bucket, kept as the time at which it will be full again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    burst: u32,
    interval: Duration,
    full_at: Time,
}

impl Allowance {
    /// `burst` at once, and then one in each `interval`.
    pub(super) fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, full_at: Time::ZERO }
    }

    pub(super) fn for_messages() -> Self {
        Self::new(20, Duration::from_millis(200))
    }

    pub(super) fn has_any(&self, now: Time) -> bool {
        self.full_at.saturating_sub(now) + self.interval <= self.interval * self.burst
    }

    pub(super) fn is_full(&self, now: Time) -> bool {
        self.full_at <= now
    }

    /// Returns whether there was any to spend.
    pub(super) fn spend(&mut self, now: Time) -> bool {
        let has_any = self.has_any(now);
        if has_any {
            self.full_at = self.full_at.max(now) + self.interval;
        }
        has_any
    }
}
