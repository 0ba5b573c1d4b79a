//! The built-in AIs, and the one interface that every bot shares with them.

mod agent;
mod briefing;
mod builtin;
pub(crate) mod classic;
pub(crate) mod free_fight;
mod interruption;
mod kind;
mod note;
mod pick;
mod random;
mod reason;
mod search;
mod seat_driver;
#[cfg(test)]
mod tests;
mod time_limit;

pub use agent::{Agent, Ask, Decision};
pub(crate) use briefing::{Briefing, Play, Trick};
pub(crate) use builtin::BuiltinAis;
pub(crate) use interruption::{Interrupted, interrupt, is_interrupted};
pub(crate) use kind::{Ai, Budget};
pub(crate) use note::{Note, Odds};
pub(crate) use random::Random;
pub(crate) use reason::{MoveRule, OrderRule, Prediction, Reason};
pub(crate) use search::Appraisal;
pub(crate) use seat_driver::SeatDriver;
pub(crate) use time_limit::parse_time_limit;
