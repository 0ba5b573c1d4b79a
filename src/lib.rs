//! Free Fight as a library: what a bot written in Rust needs.

// Parts of the lower layers serve only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod arena;
mod cli;
mod coach;
mod data;
mod lang;
mod rules;
#[cfg(any(feature = "gui", test))]
mod store;
mod text;

pub use ai::{Agent, Ask, Decision};
pub use arena::{Results, Rival, spar_classic, spar_free_fight};
#[doc(hidden)]
pub use cli::run;
pub use lang::Name;
pub use rules::{
    Battle, Classic, Dice, Fault, FreeFight, Game, IllegalChoice, Legal, Lineup, Outcome, Side, Type, View,
    classic, free_fight,
};
