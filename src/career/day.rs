//! Calendar days, in UTC so that the daily run is the same everywhere.

use std::fmt;

use jiff::{SignedDuration, Timestamp};

/// Days since 1970-01-01. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(pub(super) u16);

impl Day {
    pub(crate) fn today() -> Self {
        let days = web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60);
        Self(days.try_into().unwrap_or(u16::MAX))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let midnight = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * i64::from(self.0));
        midnight.strftime("%F").fmt(formatter)
    }
}
