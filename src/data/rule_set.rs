//! What varies between battles besides the teams: a Free Fight rule set, or a Classic side's items.

use std::path::Path;

use serde_json::{Value, json};

use super::{
    Problem,
    input::{Node, Read, from_json_file},
};
use crate::rules::{
    classic::{Bag, Item},
    free_fight::RuleSet,
};

/// Twice the largest HP in a roster still fits a `u16`.
const MOST_TEAM_HP: u16 = 200;

pub(crate) fn read_rule_set(path: &Path) -> Result<RuleSet, Problem> {
    from_json_file(path, read)
}

/// A rule set, or the name of a built-in one.
pub(super) fn read(rules: Node) -> Read<RuleSet> {
    if rules.is_text() {
        return rules.one_of(&RuleSet::BUILT_IN, |rules| rules.id());
    }
    rules.only(&["trainer-hp", "backlash", "types", "speed", "turn-limit", "team-hp", "quirks"])?;
    let usual = RuleSet::ORIGINAL;
    Ok(RuleSet {
        trainer_hp: rules.get_or("trainer-hp", usual.trainer_hp, |hp| hp.figure(1))?,
        backlash: rules.get_or("backlash", usual.backlash, |hp| hp.figure(0))?,
        types: rules.get_or("types", usual.types, Node::flag)?,
        speed: rules.get_or("speed", usual.speed, Node::flag)?,
        turn_limit: rules.get_or("turn-limit", usual.turn_limit, |turns| turns.figure(1))?,
        team_hp: rules.get_or("team-hp", usual.team_hp, |percent| percent.whole(1..=MOST_TEAM_HP))?,
        quirks: rules.get_or("quirks", usual.quirks, Node::flag)?,
    })
}

pub(super) fn to_json(rules: &RuleSet) -> Value {
    json!({
        "trainer-hp": rules.trainer_hp,
        "backlash": rules.backlash,
        "types": rules.types,
        "speed": rules.speed,
        "turn-limit": rules.turn_limit,
        "team-hp": rules.team_hp,
        "quirks": rules.quirks,
    })
}

/// As a replay has it: without the later keys at their defaults, so that the first release still reads it.
pub(super) fn to_stored_json(rules: &RuleSet) -> Value {
    let (mut fields, usual) = (to_json(rules), to_json(&RuleSet::ORIGINAL));
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|key, value| !["team-hp", "quirks"].contains(&key.as_str()) || *value != usual[key]);
    }
    fields
}

/// The `items` of `owner`; none if it has no such key.
pub(super) fn read_bag(owner: Node) -> Read<Bag> {
    let mut bag = Bag::default();
    if let Some(items) = owner.optional("items", Ok)? {
        items.only(&Item::ALL.map(Item::id))?;
        for item in Item::ALL {
            bag[item] = items.get_or(item.id(), 0, |count| count.figure(0))?;
        }
    }
    Ok(bag)
}

pub(super) fn bag_json(bag: Bag) -> Value {
    Item::ALL.into_iter().map(|item| (item.id(), bag[item])).collect()
}
