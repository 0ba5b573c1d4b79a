//! The resolution phase under rules with neither quirks nor fresh legs. `quirk/turn.rs` has the other.

use super::{
    Aim, Event, FreeFight, RuleSet, Setup, State, Strike, Target,
    initiative::{Actives, faster},
    order_table::{HEALING_PARTS, landing, share},
    phases::end_on_knock_out,
};
use crate::rules::{Effectiveness, Phase, Side, Sink};

#[inline(always)]
pub(super) fn resolve_plainly<S: Sink<FreeFight>>(setup: &Setup, state: &mut State, sink: &mut S) -> Phase {
    for side in Side::BOTH {
        if state.corners[side].order.aim() == Aim::Defend {
            sink.emit(Event::Guarded(side), state);
        }
    }
    let rules = &setup.rules;
    let actives = [state.active(setup, Side::A), state.active(setup, Side::B)];
    if state.both_defend() {
        rest(rules, actives, state, sink);
    } else if let Some(first) = faster(rules, actives) {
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

/// Carries out one side's order.
#[inline(always)]
fn act(rules: &RuleSet, actives: Actives, state: &mut State, side: Side, sink: &mut impl Sink<FreeFight>) {
    let Some(scrapper) = actives[side] else { return };
    let order = state.corners[side].order;
    let aim = order.aim();
    let reply = state.corners[side.foe()].order.aim();
    let power = order.is_power();
    let attack = scrapper.attack(power);

    let cost = order.cost(scrapper.cost);
    state.corners[side].rage -= cost;
    if power {
        sink.emit(Event::RageSpent { side, cost }, state);
    }

    let (target, quarters) = landing(aim, reply);
    let mut effectiveness = Effectiveness::NEUTRAL;
    let mut force = attack.damage.into();
    if rules.types {
        effectiveness = rules.effectiveness(attack, target, actives[side.foe()]);
        force = effectiveness.scale(force);
    }
    let damage = state.corners[side.foe()].wound(target, share(force, quarters));
    if quarters > 0 {
        let counter = aim == Aim::Defend;
        let guarded = reply == Aim::Defend;
        sink.emit(Event::Struck(Strike { by: side, target, damage, power, counter, guarded, effectiveness }), state);
    }
}

/// Two defenders both recover.
#[cold]
fn rest(rules: &RuleSet, actives: Actives, state: &mut State, sink: &mut impl Sink<FreeFight>) {
    let first = faster(rules, actives).unwrap_or(Side::B);
    for side in [first, first.foe()] {
        let Some(scrapper) = actives[side] else { continue };
        let hp = state.corners[side].hp_mut(Target::Scrapper);
        let amount = (rules.full_hp(scrapper) - *hp) / HEALING_PARTS;
        *hp += amount;
        sink.emit(Event::Healed { side, amount }, state);
    }
}
