//! The Career: runs of nine bouts, their rivals, the stall and the save. No window is needed.

#[cfg(not(web))]
pub(crate) mod autoplay;
mod bout;
mod change;
mod code;
pub(crate) mod content;
mod day;
mod evidence;
mod feats;
mod fielding;
mod member;
mod report;
mod rivals;
mod run;
mod save;
mod stall;
mod standing;
mod stocking;
#[cfg(any(feature = "gui", test))]
mod storage;
#[cfg(test)]
mod tests;
mod tier;
mod trade;
mod transitions;
#[cfg(any(feature = "gui", test))]
pub(crate) mod words;

pub(crate) use bout::{Bout, Fought, Opponent, PLAYER, Stakes};
pub(crate) use change::{Change, Offer};
pub(crate) use code::Code;
pub(crate) use content::{Feat, Hall, Happening, HouseRule, Keepsake, Modifier, StarterBox};
pub(crate) use day::Day;
pub(crate) use feats::Feats;
pub(crate) use member::{Member, Upgrade};
pub(crate) use report::{BoutReport, HabitCount};
pub(crate) use run::{BOUTS, BOUTS_A_HALL, Move, Refused, Run, Step};
pub(crate) use save::summary;
pub(crate) use stall::{Lot, Stall, Ware};
pub(crate) use standing::{Action, Career, Medal, PastRun};
#[cfg(any(feature = "gui", test))]
pub(crate) use storage::{CareerFile, Setback};
pub(crate) use tier::Tier;
pub(crate) use trade::Obstacle;
