//! Free Fight: secret orders, rage, and a trainer to knock out.

mod engine;
mod event;
mod game;
mod habit;
mod initiative;
mod order;
mod order_table;
mod phases;
mod quirk;
mod resolution;
mod rule_set;
mod scrapper;
mod state;
mod tell;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(feature = "bindings")]
mod totals;
mod view;
mod words;

pub(crate) use event::{Event, Strike, Target};
pub use game::FreeFight;
use game::Setup;
pub(crate) use habit::{Habit, Habits, RIVAL, Scouting, Tell};
pub(crate) use order::Aim;
pub use order::Order;
pub(crate) use quirk::{Action, Count, Effect, Fact, Gauge, MOST_AMOUNT, MOST_KEEPSAKES, Moment, Quirk, Quirks, Test};
pub use rule_set::RuleSet;
pub use scrapper::{Attack, Scrapper};
pub(crate) use state::{Corner, Perks, State};
pub(crate) use view::{Exchange, Preview};
