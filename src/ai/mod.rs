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
#[cfg(test)]
mod tests;

pub use agent::{Agent, Ask, Decision};
pub(crate) use briefing::{Briefing, Play, Trick};
pub(crate) use builtin::BuiltinAis;
pub(crate) use interruption::{interrupt, is_interrupted};
pub(crate) use kind::{Ai, Budget};
pub(crate) use note::{Note, Odds};
pub(crate) use random::Random;
pub(crate) use reason::{MoveRule, OrderRule, Prediction, Reason};
pub(crate) use search::Appraisal;
