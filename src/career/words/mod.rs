//! The Career's names and sentences.

mod happenings;
mod rivals;
mod runs;
mod wares;

pub(crate) use happenings::{change, choice, happening};
pub(crate) use rivals::{habit, habit_count, habit_lines, house_rule, rival};
pub(crate) use runs::{feat, hall, past_run, result_line, tier};
pub(crate) use wares::{keepsake, keepsake_now, member_note, obstacle, room, upgrade, ware_name, wear};
