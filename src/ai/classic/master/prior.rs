//! The prior: which choices look worth searching first. It only steers the search, and every legal choice is tried in time.

use super::{
    duels::{Arsenal, reliability},
    lanes::larger,
};
use crate::rules::{
    Classic, Setup, Side,
    classic::{Choice, Item, MoveSlot, State},
};

const LEAST: f32 = 0.04;
const STATUS_MOVE: f32 = 0.35;
const SWITCH: f32 = 0.15;

/// A positive weight for `choice`, about 1 for an obvious one.
#[inline]
pub(super) fn prior(setup: &Setup<Classic>, arsenal: &Arsenal, state: &State, side: Side, choice: Choice) -> f32 {
    let squad = &state.squads[side];
    let foe = &state.squads[side.foe()];
    let share = |side: Side| f32::from(state.squads[side].fighter().hp) / f32::from(state.active(setup, side).stats.hp);
    let strongest =
        |side: Side, user: usize, target: usize| arsenal.damage[side][user][target].into_iter().fold(0.01, larger);
    LEAST
        + match choice {
            Choice::Move(slot) => {
                let attack = state.active(setup, side).move_in(MoveSlot::Known(slot));
                if attack.is_attack() {
                    let left = share(side.foe());
                    let damage = arsenal.damage[side][squad.slot()][foe.slot()][usize::from(slot)];
                    let ratio = damage.min(left) / strongest(side, squad.slot(), foe.slot()).min(left);
                    ratio * ratio * reliability(attack)
                } else {
                    STATUS_MOVE
                }
            }
            Choice::Switch(_) if state.is_replacing() => 1.0,
            Choice::Switch(place) => {
                let danger = |place| strongest(side.foe(), foe.slot(), place);
                SWITCH * (danger(squad.slot()) / danger(place.into())).min(3.0)
            }
            Choice::Item(Item::MaxPotion) => 1.0 - share(side),
            Choice::Item(Item::FullHeal) => {
                0.5 * f32::from(squad.fighter().condition.is_some() || squad.field.confusion.is_some())
            }
            Choice::Pass => 0.0,
        }
}
