//! Battles without a window: series, tournaments, and bots that are other programs.

mod battle;
mod bot;
#[cfg(not(web))]
mod checkup;
#[cfg(not(web))]
pub(crate) mod class;
#[cfg(not(web))]
mod comparison;
#[cfg(not(web))]
pub(crate) mod confinement;
#[cfg(not(web))]
mod digests;
#[cfg(not(web))]
mod external;
mod faults;
#[cfg(not(web))]
pub(crate) mod folder;
mod hashed_seeds;
#[cfg(not(web))]
mod interpreters;
mod limits;
mod player;
#[cfg(not(web))]
mod pool;
#[cfg_attr(web, path = "no_programs.rs")]
mod programs;
pub(crate) mod protocol;
#[cfg(not(web))]
mod ready;
mod sample;
#[cfg(not(web))]
mod sequential;
mod series;
mod sparring;
#[cfg(test)]
mod tests;
mod totals;
#[cfg(not(web))]
mod tournament;
#[cfg(not(web))]
mod win_loss;
mod workers;

pub(crate) use battle::play;
pub(crate) use bot::{Bot, CannotStart};
#[cfg(not(web))]
pub(crate) use checkup::{Checkup, check_bot};
#[cfg(not(web))]
pub(crate) use comparison::{Comparison, Findings};
#[cfg(not(web))]
pub(crate) use digests::digest;
#[cfg(not(web))]
pub(crate) use external::{Blame, News, kill_all_bots, listen_to_bots};
pub(crate) use faults::Faults;
pub(crate) use hashed_seeds::hashed;
pub(crate) use limits::Limits;
pub(crate) use protocol::BotProtocol;
#[cfg(not(web))]
pub(crate) use ready::ReadyBot;
pub(crate) use sample::{Interval, Sample};
#[cfg(not(web))]
pub(crate) use sequential::Verdict;
pub(crate) use series::{Series, tally};
pub use sparring::{Results, Rival, spar_classic, spar_free_fight};
pub(crate) use totals::Totals;
#[cfg(not(web))]
pub(crate) use tournament::{Contestant, Ledger, Mishap, Ranked, Schedule, Standings, Tournament};
#[cfg(not(web))]
pub(crate) use win_loss::WinLoss;
pub(crate) use workers::{RunOptions, Watch, map_on_threads, share_out};
