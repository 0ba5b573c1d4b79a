//! A room on a server, whenever it has no battle to show.

mod failure;
mod invitation;
mod leaving;
mod notices;
mod screen;
mod team_choice;

pub(super) use leaving::{Departure, ask_to_leave};
pub(super) use notices::{link_and_timer, notices, waiting_for};
pub(super) use screen::plugin;
