//! The resolution phase: the order table, and who acts first.

use std::{cmp::Ordering, hint::select_unpredictable};

use super::{Aim, Event, FreeFight, RuleSet, Scrapper, Setup, State, Strike, Target, phases::end_on_knock_out, quirk};
use crate::rules::{Effectiveness, Phase, Side, Sink};

// The order table, in quarters of the attack's damage. Rows are this side's aim and columns the
// other side's: trainer, scrapper, defend, pass. Tables keep unpredictable branches out of a turn.
pub(super) const TO_TRAINER: [[u8; 4]; 4] = [[4, 4, 1, 4], [0; 4], [0; 4], [0; 4]];
pub(super) const TO_SCRAPPER: [[u8; 4]; 4] = [[0; 4], [4, 4, 3, 0], [2, 0, 0, 0], [0; 4]];
/// Two defenders each regain one part in this many of their missing HP.
pub(super) const HEALING_PARTS: u16 = 10;

/// The scrapper that each side has out.
type Actives<'a> = [Option<&'a Scrapper>; 2];

#[inline(always)]
pub(super) fn resolve<S: Sink<FreeFight>>(setup: &Setup, state: &mut State, sink: &mut S) -> Phase {
    if setup.rules.has_perks() { quirk::resolve(setup, state, sink) } else { resolve_plainly(setup, state, sink) }
}

/// Under rules with neither quirks nor fresh legs.
#[inline(always)]
pub(super) fn resolve_plainly<S: Sink<FreeFight>>(setup: &Setup, state: &mut State, sink: &mut S) -> Phase {
    for side in Side::BOTH {
        if state.corners[side].order.aim() == Aim::Defend {
            sink.emit(Event::Guarded(side), state);
        }
    }
    let (rules, actives) = (&setup.rules, [state.active(setup, Side::A), state.active(setup, Side::B)]);
    if let Some(first) = faster(rules, actives) {
        act(rules, actives, state, first, sink);
        let slower = &state.corners[first.foe()];
        if slower.hp > 0 && !slower.active_fainted() {
            act(rules, actives, state, first.foe(), sink);
        } else if slower.order.aim() != Aim::Defend {
            sink.emit(Event::Outsped(first.foe()), state);
        }
    } else if S::HEARD && state.corners[Side::A].order.aim() == Aim::Defend {
        // The result is the same either way round; a counter is told after the attack that it answers.
        act(rules, actives, state, Side::B, sink);
        act(rules, actives, state, Side::A, sink);
    } else {
        act(rules, actives, state, Side::A, sink);
        act(rules, actives, state, Side::B, sink);
    }
    for side in Side::BOTH {
        if state.corners[side].active_fainted() {
            sink.emit(Event::Fainted(side), state);
        }
    }
    end_on_knock_out(state, sink).unwrap_or(Phase::FaintReplacement)
}

/// The side that goes first by fresh legs, or else by speed. `None` if both go at once.
#[inline(always)]
pub(super) fn quicker(rules: &RuleSet, state: &State, actives: Actives) -> Option<Side> {
    fresher(rules, state).or_else(|| faster(rules, actives))
}

/// The side whose scrapper has fresh legs, if it faces one that hasn't.
#[inline(always)]
pub(super) fn fresher(rules: &RuleSet, state: &State) -> Option<Side> {
    if !rules.fresh_legs {
        return None;
    }
    let [a, b] = &state.corners;
    match (a.is_replacement(), b.is_replacement()) {
        (true, false) if b.has_scrapper() => Some(Side::A),
        (false, true) if a.has_scrapper() => Some(Side::B),
        _ => None,
    }
}

/// The side that goes first by speed alone, or `None` if both go at once.
#[inline(always)]
fn faster(rules: &RuleSet, [a, b]: Actives) -> Option<Side> {
    if !rules.speed {
        return None;
    }
    match a?.speed.cmp(&b?.speed) {
        Ordering::Greater => Some(Side::A),
        Ordering::Less => Some(Side::B),
        Ordering::Equal => None,
    }
}

/// Carries out one side's order.
#[inline(always)]
fn act(rules: &RuleSet, actives: Actives, state: &mut State, side: Side, sink: &mut impl Sink<FreeFight>) {
    let Some(scrapper) = actives[side] else { return };
    let order = state.corners[side].order;
    let (aim, reply) = (order.aim(), state.corners[side.foe()].order.aim());
    let attack = scrapper.attack(order.is_power());

    let cost = select_unpredictable(order.is_power(), scrapper.cost, 0);
    state.corners[side].rage -= cost;
    if order.is_power() {
        sink.emit(Event::RageSpent { side, cost }, state);
    }

    let strike = |target, damage, effectiveness| {
        let (power, counter, guarded) = (order.is_power(), aim == Aim::Defend, reply == Aim::Defend);
        Event::Struck(Strike { by: side, target, damage, power, counter, guarded, effectiveness })
    };
    let share = TO_TRAINER[aim as usize][reply as usize];
    let lost = wound(&mut state.corners[side.foe()].hp, u64::from(attack.damage), share);
    if share > 0 {
        sink.emit(strike(Target::Trainer, lost, Effectiveness::NEUTRAL), state);
    }

    let Some(target) = actives[side.foe()] else { return };
    let effectiveness = if rules.types { attack.kind.against(target.kind) } else { Effectiveness::NEUTRAL };
    let share = TO_SCRAPPER[aim as usize][reply as usize];
    let foe = &mut state.corners[side.foe()];
    let lost = wound(&mut foe.team[usize::from(foe.active)], effectiveness.scale(attack.damage.into()), share);
    if share > 0 {
        sink.emit(strike(Target::Scrapper, lost, effectiveness), state);
    }

    let resting = (aim == Aim::Defend) & (reply == Aim::Defend);
    let corner = &mut state.corners[side];
    let hp = &mut corner.team[usize::from(corner.active)];
    let amount = (rules.full_hp(scrapper) - *hp) / HEALING_PARTS * u16::from(resting);
    *hp += amount;
    if resting {
        sink.emit(Event::Healed { side, amount }, state);
    }
}

/// Takes `quarters` of `damage` from `hp`, and returns what was lost.
#[inline(always)]
fn wound(hp: &mut u16, damage: u64, quarters: u8) -> u16 {
    let damage = damage * u64::from(quarters) / 4;
    let lost = select_unpredictable(damage < u64::from(*hp), damage as u16, *hp);
    *hp -= lost;
    lost
}
