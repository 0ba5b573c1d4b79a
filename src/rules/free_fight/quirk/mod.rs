//! Quirks: what they are, as data, and the turn in which they count.

mod actions;
mod blow;
mod effect;
mod firing;
mod outset;
mod trigger;
mod turn;
mod words;

pub(crate) use effect::{Action, Count, Effect, MOST_AMOUNT};
pub(crate) use trigger::{Fact, Gauge, Moment, Test};
pub(super) use turn::resolve;

use crate::lang::Name;

/// The most keepsakes that one scrapper carries.
pub(crate) const MOST_KEEPSAKES: usize = 10;

/// At a moment, if a test holds, an effect.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Quirk {
    pub(crate) id: Box<str>,
    pub(crate) name: Name,
    pub(crate) when: Moment,
    pub(crate) test: Option<Test>,
    pub(crate) effect: Effect,
    /// Whether it is the trainer's, and only lent to the scrapper.
    pub(crate) keepsake: bool,
}
