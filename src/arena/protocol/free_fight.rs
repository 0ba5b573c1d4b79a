//! A Free Fight view as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::{BotProtocol, ViewJson};
use crate::{
    data::FileFormat,
    rules::{
        FreeFight, View,
        free_fight::{Attack, Scrapper},
    },
};

impl BotProtocol for FreeFight {
    fn opening(view: View<Self>) -> Value {
        json!({"rules": Self::rules_json(view.rules())})
    }

    fn view(view: View<Self>) -> impl Serialize {
        ViewJson::new(view, |side| CornerJson {
            hp: view.hp(side),
            rage: view.rage(side),
            active: view.active(side).map(ScrapperJson::new),
            team: view.team(side).map(ScrapperJson::new).collect(),
        })
    }
}

#[derive(Serialize)]
struct CornerJson<'a> {
    hp: u16,
    rage: u16,
    active: Option<ScrapperJson<'a>>,
    team: Vec<ScrapperJson<'a>>,
}

/// A roster entry without its translations, plus the HP left.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct ScrapperJson<'a> {
    number: u16,
    name: &'a str,
    r#type: &'static str,
    stats: StatsJson,
    basic_attack: AttackJson<'a>,
    power_attack: AttackJson<'a>,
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
    fn new((scrapper, hp): (&'a Scrapper, u16)) -> Self {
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
            stats: StatsJson { hp: scrapper.hp, speed: scrapper.speed },
            basic_attack: blow(&scrapper.basic, None),
            power_attack: blow(&scrapper.power, Some(scrapper.cost)),
            hp,
        }
    }
}
