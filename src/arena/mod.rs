//! Battles without a window: series, tournaments, and bots that are other programs.

mod battle;
mod bot;
mod checkup;
pub(crate) mod class;
mod comparison;
pub(crate) mod confinement;
mod digests;
mod external;
mod faults;
pub(crate) mod folder;
mod hashed_seeds;
mod interpreters;
mod player;
mod pool;
mod protocol;
mod sample;
mod sequential;
mod series;
mod sparring;
#[cfg(test)]
mod tests;
mod totals;
mod tournament;
mod win_loss;
mod workers;

pub(crate) use battle::play;
pub(crate) use bot::{Bot, CannotStart};
pub(crate) use checkup::{Checkup, check_bot};
pub(crate) use comparison::{Comparison, Findings};
pub(crate) use digests::digest;
pub(crate) use external::{Blame, Limits, News, kill_all_bots, listen_to_bots};
pub(crate) use faults::Faults;
pub(crate) use protocol::BotProtocol;
pub(crate) use sample::{Interval, Sample};
pub(crate) use sequential::Verdict;
pub(crate) use series::{Series, tally};
pub use sparring::{Results, Rival, spar_classic, spar_free_fight};
pub(crate) use totals::Totals;
pub(crate) use tournament::{Contestant, Ledger, Mishap, Ranked, Schedule, Standings, Tournament};
pub(crate) use win_loss::WinLoss;
pub(crate) use workers::{RunOptions, Watch, map_on_threads, share_out};
