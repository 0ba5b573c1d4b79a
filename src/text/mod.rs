//! Events, choices and reasons as sentences, for the window and the terminal alike.

mod challenge;
mod classic;
mod commentary;
mod deed;
mod ending;
mod free_fight;
mod mistake;
mod moves;
mod narrator;
mod plan;
mod quirk;
mod reason;
#[cfg(test)]
mod tests;
mod transcript;
mod turns;

pub(crate) use challenge::{challenge_text, host_text};
pub(crate) use commentary::Commentary;
use commentary::{Flaw, PlayedRow};
pub(crate) use ending::{ending, fault, forfeit};
pub(crate) use mistake::{mistake, mistake_kind};
pub(crate) use moves::move_description;
pub(crate) use narrator::Narrator;
pub(crate) use quirk::quirk_line;
pub(crate) use transcript::transcript;
pub(crate) use turns::{decisive_turn, turning_point};
