//! The three halls, their rivals, and their bosses' house rules.

use std::sync::LazyLock;

use super::reading::{by_id, read_all};
use crate::{
    career::member::{Member, Upgrade},
    data::{CareerRival, Node, Parsed, career_rival, read_rule_changes},
    rules::free_fight::RuleSet,
};

#[derive(Debug, PartialEq)]
pub(crate) struct Hall {
    pub(crate) id: String,
    /// `league`, with tougher trainers as the scrappers grow.
    pub(crate) rules: RuleSet,
    /// The first is the one that opens the tutorial.
    pub(crate) regulars: Vec<&'static CareerRival>,
    /// A run meets one of them.
    pub(crate) bosses: Vec<Boss>,
    /// The stars of the rival's whole team, for each bout.
    pub(crate) team_stars: Vec<u8>,
    /// What each of a rival's scrappers has fitted.
    pub(crate) upgrades: Vec<Upgrade>,
    /// The stars of a scrapper that is sold here.
    pub(crate) find_stars: u8,
    /// Whether its rivals hide their second habit.
    pub(crate) hides_habits: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Boss {
    pub(crate) rival: &'static CareerRival,
    pub(crate) house_rule: HouseRule,
}

#[derive(Debug, PartialEq)]
pub(crate) struct HouseRule {
    pub(crate) id: String,
    /// The hall's, as the rule changes them.
    pub(crate) rules: RuleSet,
}

pub(crate) fn halls() -> &'static [Hall] {
    static ALL: LazyLock<Vec<Hall>> =
        LazyLock::new(|| read_all("halls.json", include_str!("../../../resources/career/halls.json"), read_hall));
    &ALL
}

/// The house rule that a bout with these rules is under.
pub(crate) fn house_rule_in(rules: &RuleSet) -> Option<&'static HouseRule> {
    let rules = RuleSet { habits: None, ..*rules };
    halls().iter().flat_map(|hall| &hall.bosses).map(|boss| &boss.house_rule).find(|house| house.rules == rules)
}

fn read_hall(hall: Node) -> Parsed<Hall> {
    let rules = read_rule_changes(hall.get("changes")?, RuleSet::LEAGUE)?;
    Ok(Hall {
        rules,
        id: hall.get("id")?.name()?,
        regulars: hall.get("regulars")?.list()?.map(|id| by_id(id, career_rival)).collect::<Parsed<_>>()?,
        bosses: hall.get("bosses")?.each(2..=usize::MAX, |boss| read_boss(boss, rules))?,
        team_stars: hall.get("team-stars")?.list()?.map(|stars| stars.whole(6..=54)).collect::<Parsed<_>>()?,
        upgrades: hall.get("upgrades")?.each(0..=Member::MOST_UPGRADES, |id| by_id(id, Upgrade::with_id))?,
        find_stars: hall.get("find-stars")?.whole(1..=5)?,
        hides_habits: hall.get("hides-habits")?.flag()?,
    })
}

fn read_boss(boss: Node, usual: RuleSet) -> Parsed<Boss> {
    let rules = read_rule_changes(boss.get("changes")?, usual)?;
    let house_rule = HouseRule { id: boss.get("house-rule")?.name()?, rules };
    Ok(Boss { rival: by_id(boss.get("rival")?, career_rival)?, house_rule })
}
