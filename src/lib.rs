//! Write a bot for Jumble Jab's two games, Free Fight and Classic, in Rust, and measure it against the built-in AIs.
//!
//! Depend on this crate with `default-features = false`, which leaves out the window and Bevy.
//!
//! A bot is an [`Agent`]. For each choice it gets an [`Ask`], which holds the legal choices and a [`View`]
//! of all that its seat may know. [`spar_free_fight`] and [`spar_classic`] play it through a series.
//!
//! ```
//! use freefight::free_fight::{Order, RuleSet};
//! use freefight::{Agent, Ask, Decision, Fault, FreeFight, Rival, spar_free_fight};
//!
//! /// Guards against the power attack, and otherwise goes for the trainer.
//! struct Wary;
//!
//! impl Agent<FreeFight> for Wary {
//!     fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
//!         let order = if ask.view.foe_legal().contains(Order::TrainerPower) {
//!             Order::Defend
//!         } else if ask.legal.contains(Order::TrainerPower) {
//!             Order::TrainerPower
//!         } else {
//!             Order::Trainer
//!         };
//!         Ok(Decision::new(order))
//!     }
//! }
//!
//! let results = spar_free_fight(&mut Wary, Rival::Simple, RuleSet::ORIGINAL, 200, 7);
//! assert!(results.score() > 0.5, "{results:?}");
//! ```
//!
//! To search, [`View::imagine`] gives a [`Battle`] with everything hidden guessed, which can be cloned
//! and [stepped](Battle::step). `examples/bot.rs` plays both games that way.

// Parts of the lower layers serve only the window, and parts only the commands.
#![cfg_attr(any(web, not(feature = "gui")), allow(dead_code, unused_imports))]

mod ai;
mod arena;
/// What the Python package is built on. Any release may change it.
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings;
mod career;
#[cfg(not(web))]
mod cli;
mod coach;
mod data;
#[cfg(feature = "gui")]
mod gui;
mod lang;
#[cfg(feature = "online")]
mod online;
mod platform;
mod rules;
mod store;
mod text;
#[cfg(any(test, feature = "tools"))]
#[doc(hidden)]
pub mod tools;

pub use ai::{Agent, Ask, Decision};
pub use arena::{Results, Rival, spar_classic, spar_free_fight};
#[cfg(not(web))]
#[doc(hidden)]
pub use cli::{run, run_with};
#[cfg(all(web, feature = "gui"))]
#[doc(hidden)]
pub use gui::run;
pub use lang::Name;
pub use rules::{
    Battle, Classic, Dice, Fault, FreeFight, Game, IllegalChoice, Legal, Lineup, Outcome, Side, Type, View, classic,
    free_fight,
};
