//! A round robin.

mod contestant;
mod ledger;
mod queue;
mod ratings;
mod referee;
mod schedule;
mod seated;
mod seeds;
mod standings;

pub(crate) use contestant::Contestant;
pub(crate) use ledger::Ledger;
pub(crate) use referee::{Mishap, Tournament};
pub(crate) use schedule::Schedule;
pub(crate) use standings::{Ranked, Standings};
