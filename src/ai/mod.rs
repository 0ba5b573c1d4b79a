//! The built-in AIs, and the one interface that every bot shares with them.

mod agent;
mod briefing;
mod kind;
mod note;
mod reason;

pub use agent::{Agent, Ask, Decision};
pub(crate) use briefing::{Briefing, Trick};
pub(crate) use kind::{Ai, Budget};
pub(crate) use note::{Note, Odds};
pub(crate) use reason::Reason;
