//! Battles without a window: series, tournaments, and bots that are other programs.

mod battle;
mod bot;
mod checkup;
mod external;
mod protocol;
mod ratings;
mod series;
mod sparring;
#[cfg(test)]
mod tests;
mod totals;
mod tournament;
mod workers;

pub(crate) use battle::play;
pub(crate) use bot::Bot;
pub(crate) use checkup::{Checkup, check_bot};
pub(crate) use external::{DEFAULT_MOVE_TIME, kill_all_bots, relay_bot_errors};
pub(crate) use protocol::BotProtocol;
pub(crate) use series::{Series, tally};
pub use sparring::{Results, Rival, spar_classic, spar_free_fight};
pub(crate) use totals::{Faults, Interval, Score, Totals};
pub(crate) use tournament::{Standings, Tournament};
pub(crate) use workers::{RunOptions, Watch, interrupt, is_interrupted, share_out};
