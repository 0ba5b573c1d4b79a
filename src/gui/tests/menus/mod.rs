//! The menus outside a battle.

mod challenges;
mod keyboard;
mod lists;
mod overlay;
mod review;
mod set_up;
mod settings;
mod teams;

pub(super) use review::review_missed_chances;
