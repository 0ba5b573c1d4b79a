//! What tells one position from another within a search.

use crate::rules::free_fight::{Aim, Corner, Perks, State};

/// Both corners, both corners' perks, and the world with the turn.
pub(super) type Key = (u64, u64, u64, u64, u64);

/// Benches are unhurt, so the scrappers that are out tell all. Only a forecast looks at the last orders.
#[inline]
pub(super) fn key(world: usize, state: &State, with_last_orders: bool) -> Key {
    let pack = |corner: &Corner| {
        let last = if with_last_orders { corner.order.aim() as u16 } else { 0 };
        let scouting = u16::from(corner.scouting.bits());
        word([corner.hp, corner.rage, corner.active_hp(), u16::from(corner.active) << 8 | scouting << 2 | last])
    };
    let [a, b] = &state.corners;
    (pack(a), pack(b), pack_perks(a.perks), pack_perks(b.perks), (world as u64) << 16 | u64::from(state.turn))
}

#[inline]
fn pack_perks(perks: Perks) -> u64 {
    // Spelt out, so that a new perk can't be forgotten. No cushion outlasts its turn.
    let Perks { shield, padding, boost, cushion: _, turns_out, last_aim } = perks;
    let last = last_aim.map_or(Aim::Pass as u16 + 1, |aim| aim as u16);
    word([shield, padding, boost.cast_unsigned(), u16::from(turns_out) << 8 | last])
}

#[inline]
fn word(parts: [u16; 4]) -> u64 {
    parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part))
}
