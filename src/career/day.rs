//! Calendar days, in UTC so that the daily run is the same everywhere.

use std::{fmt, time::UNIX_EPOCH};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Days since 1970-01-01. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Day(pub(super) u16);

impl Day {
    pub(crate) fn today() -> Self {
        let days = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY;
        Self(days.try_into().unwrap_or(u16::MAX))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970, 1, self.0);
        while day >= days_in(year, month) {
            day -= days_in(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        write!(formatter, "{year}-{month:02}-{:02}", day + 1)
    }
}

fn days_in(year: u16, month: u8) -> u16 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u16::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
