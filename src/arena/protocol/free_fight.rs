//! A Free Fight view as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::{BotProtocol, ViewJson};
use crate::{
    data::{FileFormat, quirk_json},
    rules::{
        FreeFight, View,
        free_fight::{Attack, Perks, Quirk, RuleSet, Scrapper},
    },
};

impl BotProtocol for FreeFight {
    fn opening(view: View<Self>) -> Value {
        json!({"side": view.you().id(), "rules": Self::rules_json(view.rules())})
    }

    fn view(view: View<Self>) -> impl Serialize {
        let rules = view.rules();
        let scrapper = |(scrapper, hp)| ScrapperJson::new(rules, scrapper, hp);
        ViewJson::new(view, |side| CornerJson {
            hp: view.hp(side),
            rage: view.rage(side),
            perks: rules.quirks.then(|| {
                let Perks { shield, padding, boost, turns_out, .. } = view.perks(side);
                PerksJson { shield, padding, boost, turns_out }
            }),
            fresh_legs: rules.fresh_legs.then(|| view.has_fresh_legs(side)),
            tell: view.tell().zip(rules.habits).filter(|_| side == view.foe()).map(|(habit, habits)| TellJson {
                aim: habit.aim.order(false).to_string(),
                answer: habit.answer().order(false).to_string(),
                percent: habits.percent,
            }),
            active: view.active(side).map(scrapper),
            team: view.team(side).map(scrapper).collect(),
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct CornerJson<'a> {
    hp: u16,
    rage: u16,
    #[serde(flatten)]
    perks: Option<PerksJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fresh_legs: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tell: Option<TellJson>,
    active: Option<ScrapperJson<'a>>,
    team: Vec<ScrapperJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PerksJson {
    shield: u16,
    padding: u16,
    boost: i16,
    turns_out: u8,
}

/// A Career rival's habit that is due.
#[derive(Serialize)]
struct TellJson {
    aim: String,
    answer: String,
    percent: u8,
}

/// A roster entry as the rules have it, without its translations, plus the HP left.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct ScrapperJson<'a> {
    number: u16,
    name: &'a str,
    r#type: &'static str,
    stats: StatsJson,
    basic_attack: AttackJson<'a>,
    power_attack: AttackJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    quirk: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    keepsakes: Vec<Value>,
    hp: u16,
}

#[derive(Serialize)]
struct StatsJson {
    hp: u16,
    speed: u16,
}

#[derive(Serialize)]
struct AttackJson<'a> {
    name: &'a str,
    r#type: &'static str,
    damage: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u16>,
}

impl<'a> ScrapperJson<'a> {
    fn new(rules: &RuleSet, scrapper: &'a Scrapper, hp: u16) -> Self {
        let blow = |attack: &'a Attack, cost| AttackJson {
            name: attack.name.as_str(),
            r#type: attack.kind.id(),
            damage: attack.damage,
            cost,
        };
        Self {
            number: scrapper.number,
            name: scrapper.name.as_str(),
            r#type: scrapper.kind.id(),
            stats: StatsJson { hp: rules.full_hp(scrapper), speed: scrapper.speed },
            basic_attack: blow(&scrapper.basic, None),
            power_attack: blow(&scrapper.power, Some(rules.power_cost(scrapper))),
            quirk: scrapper.quirk().filter(|_| rules.quirks).map(untranslated),
            keepsakes: scrapper.keepsakes().filter(|_| rules.quirks).map(untranslated).collect(),
            hp,
        }
    }
}

fn untranslated(quirk: &Quirk) -> Value {
    let mut fields = quirk_json(quirk);
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|key, _| key != "names");
    }
    fields
}
