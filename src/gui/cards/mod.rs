//! How a scrapper is shown outside the cage.

mod browser;
mod classic;
mod free_fight;
mod game;
mod match_up;
mod member;
mod moves;
mod type_chart;

pub(super) use browser::Browser;
pub(super) use game::{Editor, MemberCards};
pub(super) use match_up::match_up;
pub(super) use member::{details, portrait, portraits, row};
pub(super) use moves::move_figures;
pub(super) use type_chart::type_chart;
