//! The Career: runs of nine `league` bouts, their rivals and rewards, and the save. No window is needed.

mod autoplay;
mod bout;
mod code;
mod content;
mod day;
mod member;
mod offers;
mod reward;
mod run;
mod save;
mod scouting;
mod standing;
#[cfg(any(feature = "gui", test))]
mod storage;
#[cfg(test)]
mod tests;
mod tier;
mod transitions;
pub(crate) mod words;

pub(crate) use autoplay::{RunTotals, play_runs};
pub(crate) use bout::{Bout, Opponent, PLAYER, Stakes};
pub(crate) use code::Code;
#[cfg(test)]
pub(crate) use content::halls;
pub(crate) use content::{Hall, Keepsake, StarterBox};
pub(crate) use day::Day;
pub(crate) use member::{Member, Upgrade};
pub(crate) use reward::Reward;
pub(crate) use run::{BOUTS, Fought, Move, Refused, Run, Step};
pub(crate) use save::summary;
pub(crate) use scouting::{HabitCount, count_habits};
pub(crate) use standing::{Action, Career, PastRun};
#[cfg(any(feature = "gui", test))]
pub(crate) use storage::{CareerFile, Setback};
pub(crate) use tier::Tier;
#[cfg(any(test, feature = "tools"))]
pub(crate) use {
    autoplay::next_move,
    code::TOP_SHELF,
    content::{keepsakes, roster},
    offers::opponent,
};
