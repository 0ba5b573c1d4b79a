//! Classic: one-on-one battles of moves, types and switching.

mod attempt;
mod choice;
mod condition;
pub(crate) mod damage;
mod effects;
mod engine;
mod event;
mod game;
mod moves;
mod set;
mod state;
mod stats;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod view;

pub(crate) use choice::Bag;
pub use choice::{Choice, Item};
pub use condition::Condition;
pub(crate) use event::{Cause, Event, Hindrance};
pub use game::Classic;
use game::Setup;
pub use moves::{Category, Move};
pub(crate) use moves::{Effect, MoveSlot, Whom};
pub(crate) use set::MOVE_SLOTS;
pub use set::Set;
pub(crate) use state::{Field, Fighter, Squad, State, SwitchHistory};
pub(crate) use stats::{MAX_STAGE, Stages, staged};
pub use stats::{Stat, Stats};
pub(crate) use turn::TURN_LIMIT;
#[cfg(feature = "bindings")]
pub(crate) use {
    attempt::{LONGEST_CONFUSION, LONGEST_SLEEP},
    turn::MAX_TOXIC_TURNS,
};
