//! Tests of the Classic rules, and the figures that they share.

mod conditions;
mod damage;
mod endings;
mod items;
mod moves;
mod switching;
mod turn_order;

use super::{Bag, Cause, Choice, Classic, Condition, Event, Fighter, Hindrance, Item, MoveSlot, Set, Stat, Stats};
use crate::{
    data::tests::set,
    rules::{
        Battle, Effectiveness, Setup,
        Side::{self, A, B},
        Type,
        script::{self, Rolls},
    },
};

/// No critical hit, and the highest roll.
pub(crate) const HIT: Rolls = &[(24, 23), (16, 15)];
/// The best and the worst roll against a chance in percent.
pub(crate) const LUCKY: Rolls = &[(100, 0)];
pub(crate) const UNLUCKY: Rolls = &[(100, 99)];
/// A chance of one in four comes up, or doesn't.
const QUARTER: Rolls = &[(4, 0)];
const NO_QUARTER: Rolls = &[(4, 1)];

pub(crate) const FIRST: Choice = Choice::Move(0);
pub(crate) const SECOND: Choice = Choice::Move(1);

/// Level 50, 160 HP and 100 in every other stat, so that its Tackle deals up to 19.
pub(crate) fn typed(types: &[Type], moves: &[&str]) -> Set {
    let stats = Stats { hp: 160, others: [100; 5] };
    Set { stats, types: types.iter().copied().collect(), ..set("purse", 50, moves) }
}

pub(crate) fn dummy(moves: &[&str]) -> Set {
    typed(&[Type::Psychic], moves)
}

pub(crate) fn slow(mut set: Set) -> Set {
    set.stats.others[Stat::Speed as usize] = 60;
    set
}

/// b's scrappers are slowed, so a moves first.
pub(crate) fn battle(a: &[Set], b: &[Set]) -> Battle<Classic> {
    Battle::new(Setup::new([Bag::default(); 2], [a.to_vec(), b.iter().cloned().map(slow).collect()]), 0)
}

pub(crate) fn duel(a: &[&str], b: &[&str]) -> Battle<Classic> {
    battle(&[dummy(a)], &[dummy(b)])
}

pub(crate) fn fighter(battle: &mut Battle<Classic>, side: Side) -> &mut Fighter {
    battle.state.squads[side].fighter_mut()
}

/// The events of a turn after the choices are revealed, or those of a replacement.
#[track_caller]
pub(crate) fn play(battle: &mut Battle<Classic>, choices: [Choice; 2], rolls: &[Rolls]) -> Vec<Event> {
    let replacing = battle.state.is_replacing();
    let mut events = script::play(battle, choices, rolls);
    if !replacing {
        assert_eq!(events.remove(0), Event::ChoicesRevealed(choices));
    }
    events
}

fn legal(battle: &Battle<Classic>, side: Side) -> Vec<Choice> {
    battle.legal(side).iter().collect()
}

fn used(side: Side, slot: u8) -> Event {
    Event::MoveUsed { side, slot: MoveSlot::Known(slot) }
}

/// A plain hit on `side` by the foe's first move.
fn hit(side: Side, damage: u16) -> Event {
    Event::Hit { side, slot: MoveSlot::Known(0), damage, critical: false, effectiveness: Effectiveness::NEUTRAL }
}

fn hindered(side: Side, condition: Condition) -> Event {
    Event::Hindered { side, by: Hindrance::Condition(condition) }
}

fn hurt(side: Side, damage: u16, condition: Condition) -> Event {
    Event::Hurt { side, damage, cause: Cause::Condition(condition) }
}

#[test]
fn the_state_stays_small_enough_to_copy_in_a_search() {
    assert_eq!(size_of::<super::State>(), 166);
}
