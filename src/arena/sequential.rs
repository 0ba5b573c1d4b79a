//! A sequential test of whether a mean score is above or below a half, with Haybittle and Peto's boundary.

use super::{Interval, Sample, sample::Z_95};

const FIRST_LOOK: u64 = 20;
/// Stopping early takes this many standard errors, so that all the looks together add little to the 5% of the last.
const EARLY_Z: f64 = 3.5;
/// A run stops early when luck has run its way, so its interval leans back: it reaches this many standard errors
/// towards a half, and this many away. Simulation chose both, to cover 95% of the time whatever the true mean.
const TOWARDS_Z: f64 = 2.4;
const AWAY_Z: f64 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Better,
    Worse,
    Undecided,
}

impl Verdict {
    pub(crate) fn id(self) -> &'static str {
        ["better", "worse", "undecided"][self as usize]
    }
}

/// The number of deals after which to look next. It depends on nothing else, so neither does the verdict.
pub(super) fn next_look(deals: u64, most: u64) -> u64 {
    (deals + deals / 2).max(FIRST_LOOK).min(most)
}

/// The verdict and its interval, or `None` if the test needs more than these deals and may have up to `most`.
pub(super) fn judge(sample: &Sample, most: u64) -> Option<(Verdict, Interval)> {
    let interval = match sample.groups() {
        deals if deals >= most => sample.interval_at(Z_95),
        _ if sample.interval_at(EARLY_Z).contains(0.5) => return None,
        _ => {
            let [towards, away] = [TOWARDS_Z, AWAY_Z].map(|z| sample.interval_at(z));
            if sample.mean() > 0.5 {
                Interval { high: away.high, ..towards }
            } else {
                Interval { low: away.low, ..towards }
            }
        }
    };
    let verdict = match interval {
        Interval { low, .. } if low > 0.5 => Verdict::Better,
        Interval { high, .. } if high < 0.5 => Verdict::Worse,
        _ => Verdict::Undecided,
    };
    Some((verdict, interval))
}
