//! Tests of the Free Fight rules, and the figures that they share.

mod endings;
mod fairness;
mod fresh_legs;
mod house_rules;
pub(crate) mod invariants;
mod mirror;
mod order_table;
mod quirk_effects;
mod quirk_triggers;
pub(crate) mod reads;
mod speed_and_types;
mod turn;
mod view;

use super::{Action, Attack, Effect, Event, FreeFight, Moment, Order, Quirk, RuleSet, Scrapper, Strike, Target};
use crate::{
    lang::Name,
    rules::{Battle, Effectiveness, Setup, Side, Type, script},
};

/// 200 HP, a basic attack of 45, and a power attack of 90 for 3 rage: every fraction of them rounds.
pub(crate) fn scrapper() -> Scrapper {
    let attack = |name, damage| Attack { name: Name::new(name), kind: Type::Normal, damage };
    let basic = attack("Jab", 45);
    let power = attack("Haymaker", 90);
    Scrapper {
        id: None,
        number: 0,
        name: Name::new("Boxer"),
        kind: Type::Normal,
        hp: 200,
        speed: 50,
        basic,
        power,
        cost: 3,
        quirks: Default::default(),
    }
}

/// `league` with round figures: scrappers have all of their HP, and types don't count.
pub(crate) const QUIRKY: RuleSet = RuleSet { backlash: 80, speed: true, quirks: true, ..RuleSet::ORIGINAL };

pub(crate) fn quirk(when: Moment, action: Action, amount: u16) -> Quirk {
    let effect = Effect { action, amount, per: None };
    Quirk { id: "knack".into(), name: Name::new("Knack"), when, test: None, effect, keepsake: false }
}

/// Side a's scrappers have `quirk`, and are the faster. Side b's have none.
pub(crate) fn battle_with(quirk: Quirk) -> Battle<FreeFight> {
    battle_of(QUIRKY, [Scrapper { speed: 60, quirks: [quirk].into_iter().collect(), ..scrapper() }, scrapper()])
}

/// Six of one scrapper against six of another.
pub(crate) fn battle_of(rules: RuleSet, scrappers: [Scrapper; 2]) -> Battle<FreeFight> {
    Battle::new(Setup::new(rules, scrappers.map(|one| vec![one; 6])), 0)
}

pub(crate) fn battle(rules: RuleSet) -> Battle<FreeFight> {
    battle_of(rules, [scrapper(), scrapper()])
}

/// Faints all of a side's scrappers but the last `left`.
pub(crate) fn leave(battle: &mut Battle<FreeFight>, side: Side, left: u8) {
    let corner = &mut battle.state.corners[side];
    corner.active = 6 - left;
    corner.team[..usize::from(corner.active)].fill(0);
}

/// The events after the orders are revealed. The script is empty, because these rules hold no chance.
#[track_caller]
pub(crate) fn play(battle: &mut Battle<FreeFight>, orders: [Order; 2]) -> Vec<Event> {
    let mut events = script::play(battle, orders, &[]);
    assert_eq!(events.remove(0), Event::OrdersRevealed(orders));
    events
}

fn strike(by: Side, target: Target, damage: u16) -> Strike {
    let effectiveness = Effectiveness::NEUTRAL;
    Strike { by, target, damage, power: false, counter: false, guarded: false, effectiveness }
}

fn trainers(battle: &Battle<FreeFight>) -> [u16; 2] {
    battle.state.corners.map(|corner| corner.hp)
}

fn leads(battle: &Battle<FreeFight>) -> [u16; 2] {
    battle.state.corners.map(|corner| corner.team[0])
}

fn rages(battle: &Battle<FreeFight>) -> [u16; 2] {
    battle.state.corners.map(|corner| corner.rage)
}
