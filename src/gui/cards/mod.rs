//! How a scrapper is shown outside the ring.

mod browser;
mod career;
mod classic;
mod free_fight;
mod game;
mod match_up;
mod member;
mod moves;
mod type_chart;
mod types;

pub(super) use browser::Browser;
pub(super) use career::{habits_note, purse};
pub(super) use free_fight::{attack_line, attack_note, named_quirk, quirk_note};
pub(super) use game::{Editor, MemberCards};
pub(super) use match_up::match_up;
pub(super) use member::{TILE_SIZE, details, portrait, portraits, poster, small, tile};
pub(super) use moves::move_note;
pub(super) use type_chart::type_chart;
pub(super) use types::{type_effects, type_note};
