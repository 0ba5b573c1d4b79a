//! All that differs between the two games' files.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::{
    Imported, Problem,
    input::{Glossary, Node, Parsed},
    migrations, roster, rule_set, sets, showdown,
};
use crate::{
    lang::phrase,
    rules::{
        Classic, Engine, FreeFight, Game, Listed,
        classic::{Bag, Choice, Set},
        free_fight::{Order, RuleSet, Scrapper},
    },
};

pub(crate) trait FileFormat: Game {
    /// Whether the rules roll dice, so that a replay can't do without its seed.
    const ROLLS_DICE: bool;

    /// The built-in roster, or the default sets.
    fn builtin_pool() -> Arc<[Self::Member]>;

    /// A member with all of its figures, as a replay writes it.
    fn member_json(member: &Self::Member) -> Value;
    fn read_member(entry: Node, pool: &[Self::Member]) -> Result<Self::Member, Problem>;

    /// The name of built-in rules, or `custom`.
    fn rules_id(rules: &Self::Rules) -> &'static str;
    fn rules_json(rules: &Self::Rules) -> Value;
    /// Reads what that writes, or the name of built-in rules.
    fn read_rules_json(rules: Node) -> Result<Self::Rules, Problem>;
    /// Puts the rules where a replay keeps them. Its `sides` are already there.
    fn write_rules(rules: &Self::Rules, replay: &mut Value);
    fn read_rules(replay: Node) -> Result<Self::Rules, Problem>;

    /// What these rules meant in a replay or a tournament of format version 1.
    fn rules_in_version_1(rules: Self::Rules) -> Self::Rules {
        rules
    }

    /// A built-in member as it was then. Any other is unchanged.
    fn member_in_version_1(member: &Self::Member) -> Self::Member {
        member.clone()
    }

    /// The team as Showdown's text, if that loses nothing.
    fn to_showdown(name: &str, members: &[Self::Member]) -> Option<String>;
    fn from_showdown(text: &str) -> Result<Imported<Self>, Problem>;

    fn choices() -> &'static Glossary<Self::Choice>;

    /// Reads what a choice's `Display` writes, in any letter case.
    fn parse_choice(text: &str) -> Option<Self::Choice> {
        Self::choices().get(text)
    }
}

fn choice_glossary<C: Listed>() -> Glossary<C> {
    Glossary::short(C::ALL.iter().map(|&choice| (choice.to_string(), choice)))
}

impl FileFormat for FreeFight {
    const ROLLS_DICE: bool = false;

    fn builtin_pool() -> Arc<[Scrapper]> {
        roster::builtin()
    }

    fn member_json(scrapper: &Scrapper) -> Value {
        roster::entry_json(scrapper)
    }

    fn read_member(entry: Node, pool: &[Scrapper]) -> Parsed<Scrapper> {
        roster::read_member(entry, pool)
    }

    fn rules_id(rules: &RuleSet) -> &'static str {
        Self::current_rules(rules).id()
    }

    fn rules_json(rules: &RuleSet) -> Value {
        rule_set::to_json(rules)
    }

    fn read_rules_json(rules: Node) -> Parsed<RuleSet> {
        rule_set::read(rules)
    }

    fn write_rules(rules: &RuleSet, replay: &mut Value) {
        replay["rules"] = rule_set::to_json(rules);
        if let Some(habits) = rules.habits {
            replay["rules"][rule_set::HABITS] = super::habits::habits_json(habits);
        }
    }

    fn read_rules(replay: Node) -> Parsed<RuleSet> {
        if let Some(rules) = replay.optional("rules", rule_set::read_stored)? {
            return Ok(rules);
        }
        // Whatever its key, a rule set's name was meant to count.
        let names_rules =
            |value: Node| value.is_text() && rule_set::read(value).is_ok_and(|rules| rules != RuleSet::ORIGINAL);
        match replay.fields()?.find(|&(_, value)| names_rules(value)) {
            Some((key, _)) => Err(replay.slip(key, "rules")),
            None => Ok(RuleSet::ORIGINAL),
        }
    }

    fn rules_in_version_1(rules: RuleSet) -> RuleSet {
        migrations::rules_in_version_1(rules)
    }

    fn member_in_version_1(scrapper: &Scrapper) -> Scrapper {
        migrations::scrapper_in_version_1(scrapper)
    }

    fn to_showdown(_: &str, _: &[Scrapper]) -> Option<String> {
        None
    }

    fn from_showdown(_: &str) -> Parsed<Imported<Self>> {
        Err(Problem::new(phrase!("problem-showdown-in-free-fight")))
    }

    fn choices() -> &'static Glossary<Order> {
        static ORDERS: LazyLock<Glossary<Order>> = LazyLock::new(choice_glossary);
        &ORDERS
    }
}

impl FileFormat for Classic {
    const ROLLS_DICE: bool = true;

    fn builtin_pool() -> Arc<[Set]> {
        sets::builtin()
    }

    fn member_json(set: &Set) -> Value {
        sets::to_json(set)
    }

    fn read_member(entry: Node, pool: &[Set]) -> Parsed<Set> {
        sets::read(entry, pool)
    }

    fn rules_id(_: &[Bag; 2]) -> &'static str {
        Self::ID
    }

    fn rules_json(bags: &[Bag; 2]) -> Value {
        json!({ "items": bags.map(rule_set::bag_json) })
    }

    fn read_rules_json(rules: Node) -> Parsed<[Bag; 2]> {
        if rules.is_text() {
            return rules.one_of(&[Self::ID], |id| id).map(|_| Default::default());
        }
        rules.only(&["items"])?;
        rules.get("items")?.pair(rule_set::read_items)
    }

    fn write_rules(bags: &[Bag; 2], replay: &mut Value) {
        for (side, &bag) in bags.iter().enumerate().filter(|&(_, &bag)| bag != Bag::default()) {
            replay["sides"][side]["items"] = rule_set::bag_json(bag);
        }
    }

    fn read_rules(replay: Node) -> Parsed<[Bag; 2]> {
        replay.optional("rules", |rules| rules.one_of(&[Self::ID], |id| id))?;
        replay.get("sides")?.pair(rule_set::read_bag)
    }

    fn to_showdown(name: &str, team: &[Set]) -> Option<String> {
        // The text has no place for a set's own stats, species or moves.
        let is_whole = |read: Imported<Self>| read.name == name && read.members == team;
        Some(showdown::write(name, team)).filter(|text| showdown::read(text).is_ok_and(is_whole))
    }

    fn from_showdown(text: &str) -> Parsed<Imported<Self>> {
        showdown::read(text)
    }

    fn choices() -> &'static Glossary<Choice> {
        static CHOICES: LazyLock<Glossary<Choice>> = LazyLock::new(choice_glossary);
        &CHOICES
    }
}
