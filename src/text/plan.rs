//! What `master` is doing, in words. It quotes no win chance, since the coach's is the one on show.

use super::Narrator;
use crate::{
    lang::{Lang, t},
    rules::{
        Classic, FreeFight, Game, Listed, Side, View,
        classic::{self, Choice},
        free_fight::{self, Order},
    },
};

/// How it thinks that it stands, and then its `plan` if the reason holds one.
pub(super) fn outlook(lang: Lang, win_chance: u8, plan: Option<String>) -> String {
    let key = match win_chance {
        ..15 => "reason-far-behind",
        15..40 => "reason-behind",
        40..=60 => "reason-close",
        61..=85 => "reason-ahead",
        _ => "reason-far-ahead",
    };
    let outlook = t!(lang, key);
    match plan {
        Some(plan) => t!(lang, "reason-plan", outlook = outlook, plan = plan),
        None => outlook,
    }
}

pub(super) fn free_fight(n: &Narrator<FreeFight>, before: &free_fight::State, side: Side, index: u8) -> Option<String> {
    let view = View::new(n.setup, before, side);
    let key = match legal_choice(view, index)? {
        Order::Trainer if view.legal().contains(Order::TrainerPower) => "plan-saves-rage",
        Order::Trainer => "plan-hits-trainer",
        Order::TrainerPower => "plan-spends-rage",
        Order::Defend if view.foe_legal().contains(Order::TrainerPower) => "plan-braces",
        Order::Defend => "plan-guards",
        Order::Pass => return None,
        order if view.preview(order, Order::Trainer).scrapper_out[side.foe()] => "plan-finishes",
        _ => "plan-wears-down",
    };
    Some(t!(n.lang, key, foe = n.trainer(side.foe()), target = n.active_species(before, side.foe())))
}

pub(super) fn classic(n: &Narrator<Classic>, before: &classic::State, side: Side, index: u8) -> Option<String> {
    let view = View::new(n.setup, before, side);
    let target = n.active_species(before, side.foe());
    let foe_hp = view.active(side.foe()).1;
    let key = match legal_choice(view, index)? {
        Choice::Move(slot) => {
            let chosen = view.chosen_move(side, slot)?;
            match view.damage_range(slot) {
                Some(damage) if *damage.end() == 0 => "plan-expects-switch",
                Some(damage) if *damage.end() >= foe_hp.into() => "plan-finishes",
                Some(_) => "plan-wears-down",
                None if chosen.is_healing_move() => "plan-mends",
                None if chosen.targets_foe() => "plan-hampers",
                None => "plan-sets-up",
            }
        }
        Choice::Switch(place) => return Some(t!(n.lang, "plan-counts-on", scrapper = n.species(side, place.into()))),
        Choice::Item(_) => "plan-mends",
        Choice::Pass => return None,
    };
    Some(t!(n.lang, key, target = target))
}

fn legal_choice<G: Game>(view: View<G>, index: u8) -> Option<G::Choice> {
    view.legal().iter().find(|choice| choice.index() == usize::from(index))
}
