//! What the fixed AIs work out about moves and damage.

use crate::{
    ai::{Ask, Decision, MoveRule, Prediction, Reason, pick::best},
    rules::{
        Classic, View,
        classic::{
            Choice, Move, Set, Stages, Stat,
            damage::{Blow, Combatant},
        },
    },
};

/// The roll, in percent, with which damage is estimated.
const ROLL: u8 = 92;

/// The legal moves, each with its place.
pub(super) fn usable_moves<'a>(ask: &Ask<'a, Classic>) -> impl Iterator<Item = (u8, &'a Move)> + Clone + use<'a> {
    let view = ask.view;
    ask.legal.iter().filter_map(move |choice| match choice {
        Choice::Move(slot) => Some((slot, view.chosen_move(view.you(), slot)?)),
        _ => None,
    })
}

/// What `attack` by this seat's scrapper in place `user` should deal to the foe's in place `target`.
pub(super) fn damage(view: View<'_, Classic>, user: usize, attack: &Move, target: usize) -> u64 {
    view.blow(view.you(), user, attack, target).map_or(0, |blow| blow.damage(ROLL))
}

/// The place of the legal move with the most damage times accuracy, ties in move order.
pub(super) fn most_damaging(ask: &Ask<'_, Classic>, target: usize) -> u8 {
    let user = ask.view.active_place(ask.view.you());
    let worth = |attack: &Move| damage(ask.view, user, attack, target) * accuracy(attack);
    best(usable_moves(ask).map(|(slot, attack)| (slot, worth(attack)))).unwrap_or(0)
}

/// Says that `rule` picked the decision's move.
pub(super) fn by_rule(
    decision: Decision<Classic>,
    rule: MoveRule,
    prediction: Option<Prediction>,
) -> Decision<Classic> {
    match decision.choice {
        Choice::Move(slot) => decision.reasoned(Reason::Move { rule, slot, prediction }),
        _ => decision,
    }
}

/// The first scrapper in team order that can come out.
pub(super) fn next_in_line(ask: &Ask<'_, Classic>) -> Decision<Classic> {
    Decision::new(ask.legal.first()).reasoned(Reason::NextInLine)
}

/// The share of `foe`'s HP that `set` takes in a turn, less the share that it loses.
pub(in crate::ai) fn edge(set: &Set, foe: &Set) -> f32 {
    let fresh = |set| Combatant { set, stages: Stages::default(), condition: None };
    let share = |attacker, target| {
        let attacker = fresh(attacker);
        let target = fresh(target);
        let hp = u64::from(target.set.stats.hp);
        let attacks = attacker.set.moves().iter().filter(|known| known.is_attack());
        let dealt = attacks
            .map(|attack| Blow::new(attacker, target, attack, false, false).damage(ROLL).min(hp) * accuracy(attack));
        dealt.max().unwrap_or(0) as f32 / (100 * hp) as f32
    };
    let dealt = share(set, foe);
    let taken = share(foe, set);
    // The slower one lands a blow fewer.
    if set.stats[Stat::Speed] > foe.stats[Stat::Speed] {
        dealt - taken * (1.0 - dealt / 2.0)
    } else {
        dealt * (1.0 - taken / 2.0) - taken
    }
}

fn accuracy(attack: &Move) -> u64 {
    attack.accuracy.map_or(100, u64::from)
}
