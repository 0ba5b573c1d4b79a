//! Events, choices and reasons as sentences, for the window and the terminal alike.

mod card;
mod challenge;
mod classic;
mod commentary;
mod deed;
mod ending;
mod free_fight;
mod hint;
mod mistake;
mod move_card;
mod moves;
mod narrator;
mod order_card;
mod plan;
mod quirk;
mod reason;
mod sentence;
#[cfg(test)]
mod tests;
mod threat;
mod transcript;
mod turns;

pub(crate) use card::{Card, Line};
pub(crate) use challenge::{challenge_text, host_text};
pub(crate) use commentary::Commentary;
use commentary::{Flaw, PlayedRow};
pub(crate) use ending::{ending, fault, forfeit};
pub(crate) use hint::hint;
pub(crate) use mistake::{mistake, mistake_kind};
pub(crate) use move_card::{damage_figure, hardest_blow, move_card, move_caveats};
pub(crate) use moves::move_description;
pub(crate) use narrator::Narrator;
pub(crate) use order_card::order_card;
pub(crate) use quirk::{own_keepsake_line, quirk_line};
pub(crate) use threat::{Threat, classic_threat, free_fight_threat};
pub(crate) use transcript::transcript;
#[cfg(feature = "bindings")]
pub(crate) use transcript::transcript_from;
pub(crate) use turns::{decisive_turn, line_of_play, turning_point};
