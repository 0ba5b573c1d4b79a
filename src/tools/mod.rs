//! What `benches/reports.rs` and `examples/draw.rs` run. They need the crate's private parts, so they live here.

#![allow(clippy::unwrap_used, reason = "these are for developers, on the built-in cast")]

mod baiters;
mod calibration;
pub(crate) mod career;
pub(crate) mod coverage;
mod handicaps;
pub(crate) mod self_play;

#[cfg(feature = "gui")]
pub use crate::gui::{draw_movements, draw_poses};
use crate::{ai, data::Matchup};

/// Each prints its figures. `docs/measurements.md` says what they mean.
pub const REPORTS: [(&str, fn()); 10] = [
    ("baiters", baiters::report),
    ("handicaps", handicaps::report),
    ("weights", weights),
    ("calibration", calibration::report),
    ("coverage", coverage::report),
    ("builds", career::builds_report),
    ("habits", career::habits_report),
    ("rivals", career::rivals_report),
    ("boxes", career::boxes_report),
    ("keepsakes", career::keepsake_report),
];

fn weights() {
    ai::free_fight::tuning::print_weights(|rules, seed| Matchup::new(rules).dealer().deal(seed));
    ai::classic::tuning::print_weights(|bags, seed| Matchup::new(bags).dealer().deal(seed));
}
