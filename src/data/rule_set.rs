//! What varies between battles besides the teams: a Free Fight rule set, or a Classic side's items.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    Problem,
    habits::read_habits,
    input::{Node, Parsed, from_json_file},
};
use crate::{
    lang::phrase,
    rules::{
        classic::{Bag, Item},
        free_fight::RuleSet,
    },
};

/// Twice the largest HP in a roster still fits a `u16`.
const MOST_TEAM_HP: u16 = 200;

/// The keys that are always written.
pub(super) const KEYS: [&str; 8] =
    ["trainer-hp", "backlash", "types", "speed", "turn-limit", "team-hp", "quirks", "fresh-legs"];
/// Anyone may set these too. They are written only when they are in force.
pub(super) const HOUSE_KEYS: [&str; 2] = ["power-from", "slower-first"];
/// Written only for a battle that began before version 0.2.
pub(super) const OLD_ORDER: &str = "old-order";
/// Written only in the replay of a Career bout.
pub(super) const HABITS: &str = "habits";

pub(crate) fn read_rule_set(path: &Path) -> Result<RuleSet, Problem> {
    from_json_file(path, read)
}

/// The rules for new battles: a rule set, or the name of a built-in one.
pub(crate) fn read(rules: Node) -> Parsed<RuleSet> {
    if rules.has(OLD_ORDER) {
        return Err(rules.problem(phrase!("problem-old-order", key = OLD_ORDER)));
    }
    read_with(rules, &[])
}

/// The rules of a battle that has begun, which may have the old order or a rival's habits.
pub(super) fn read_stored(rules: Node) -> Parsed<RuleSet> {
    let own_keys: Vec<_> = [OLD_ORDER, HABITS].into_iter().filter(|key| rules.has(key)).collect();
    read_with(rules, &own_keys)
}

fn read_with(rules: Node, own_keys: &[&str]) -> Parsed<RuleSet> {
    if rules.is_text() {
        return rules.one_of(&RuleSet::BUILT_IN, |rules| rules.id());
    }
    rules.only(&[&KEYS[..], &HOUSE_KEYS, own_keys].concat())?;
    read_changes(rules, RuleSet::ORIGINAL)
}

/// `usual`, but for the keys that `rules` has.
pub(crate) fn read_changes(rules: Node, usual: RuleSet) -> Parsed<RuleSet> {
    Ok(RuleSet {
        trainer_hp: rules.get_or("trainer-hp", usual.trainer_hp, |hp| hp.figure(1))?,
        backlash: rules.get_or("backlash", usual.backlash, |hp| hp.figure(0))?,
        types: rules.get_or("types", usual.types, Node::flag)?,
        speed: rules.get_or("speed", usual.speed, Node::flag)?,
        turn_limit: rules.get_or("turn-limit", usual.turn_limit, |turns| turns.figure(1))?,
        team_hp: rules.get_or("team-hp", usual.team_hp, |percent| percent.whole(1..=MOST_TEAM_HP))?,
        quirks: rules.get_or("quirks", usual.quirks, Node::flag)?,
        fresh_legs: rules.get_or("fresh-legs", usual.fresh_legs, Node::flag)?,
        power_from: rules.get_or("power-from", usual.power_from, |turn| turn.figure(1))?,
        slower_first: rules.get_or("slower-first", usual.slower_first, Node::flag)?,
        habits: rules.optional(HABITS, read_habits)?,
        old_order: rules.get_or(OLD_ORDER, usual.old_order, Node::flag)?,
    })
}

/// Without any habits, which may be secret.
pub(super) fn to_json(rules: &RuleSet) -> Value {
    let mut fields = json!({
        "trainer-hp": rules.trainer_hp,
        "backlash": rules.backlash,
        "types": rules.types,
        "speed": rules.speed,
        "turn-limit": rules.turn_limit,
        "team-hp": rules.team_hp,
        "quirks": rules.quirks,
        "fresh-legs": rules.fresh_legs,
    });
    if rules.power_from > 1 {
        fields["power-from"] = rules.power_from.into();
    }
    if rules.slower_first {
        fields["slower-first"] = true.into();
    }
    if rules.old_order {
        fields[OLD_ORDER] = true.into();
    }
    fields
}

/// The `items` of `owner`; none if it has no such key.
pub(super) fn read_bag(owner: Node) -> Parsed<Bag> {
    owner.get_or("items", Bag::default(), read_items)
}

pub(super) fn read_items(items: Node) -> Parsed<Bag> {
    items.only(&Item::ALL.map(Item::id))?;
    let mut bag = Bag::default();
    for item in Item::ALL {
        bag[item] = items.get_or(item.id(), 0, |count| count.figure(0))?;
    }
    Ok(bag)
}

pub(super) fn bag_json(bag: Bag) -> Value {
    Item::ALL.into_iter().map(|item| (item.id(), bag[item])).collect()
}
