//! All that it takes to open what earlier releases stored. `tests/fixtures` has files from each of them.
//!
//! The stored words, such as `pokemon` and `max-potion`, need nothing here: they are still written as they were.

mod challenges;
mod quirks;
mod team_text;

pub(super) use challenges::{current_badge, replacement_challenge};
pub(super) use quirks::{rules_in_version_1, scrapper_in_version_1};
#[cfg(test)]
pub(super) use team_text::earlier_catalogue;
pub(super) use team_text::{is_team_text_move, is_team_text_species, team_text_move, team_text_species};
