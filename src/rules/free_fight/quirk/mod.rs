//! Quirks: what they are, as data, and the turn in which they count.

mod actions;
mod blow;
mod definition;
mod effect;
mod firing;
mod limits;
mod read;
mod snapshot;
mod trigger;
mod turn;

pub(crate) use definition::{Quirk, Quirks};
pub(crate) use effect::{Action, Count, Effect};
pub(crate) use limits::{MOST_AMOUNT, MOST_KEEPSAKES};
pub(crate) use trigger::{Fact, Gauge, Moment, Test};
pub(super) use turn::resolve;
