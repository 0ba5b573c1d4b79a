//! A Free Fight view as JSON.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Hosted, Scene};
use crate::{
    data::Portable,
    rules::{
        FreeFight, View,
        free_fight::{Attack, Scrapper},
    },
};

impl Hosted for FreeFight {
    fn opening(view: View<Self>) -> Value {
        json!({"rules": Self::rules_json(view.rules())})
    }

    fn view(view: View<Self>) -> impl Serialize {
        Scene::new(view, |side| Corner {
            hp: view.hp(side),
            rage: view.rage(side),
            active: view.active(side).map(Entry::new),
            team: view.team(side).map(Entry::new).collect(),
        })
    }
}

#[derive(Serialize)]
struct Corner<'a> {
    hp: u16,
    rage: u16,
    active: Option<Entry<'a>>,
    team: Vec<Entry<'a>>,
}

/// A roster entry without its translations, plus the HP left.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Entry<'a> {
    number: u16,
    name: &'a str,
    r#type: &'static str,
    stats: Stats,
    basic_attack: Blow<'a>,
    power_attack: Blow<'a>,
    hp: u16,
}

#[derive(Serialize)]
struct Stats {
    hp: u16,
    speed: u16,
}

#[derive(Serialize)]
struct Blow<'a> {
    name: &'a str,
    r#type: &'static str,
    damage: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u16>,
}

impl<'a> Entry<'a> {
    fn new((scrapper, hp): (&'a Scrapper, u16)) -> Self {
        let blow = |attack: &'a Attack, cost| Blow {
            name: attack.name.as_str(),
            r#type: attack.kind.id(),
            damage: attack.damage,
            cost,
        };
        Self {
            number: scrapper.number,
            name: scrapper.name.as_str(),
            r#type: scrapper.kind.id(),
            stats: Stats { hp: scrapper.hp, speed: scrapper.speed },
            basic_attack: blow(&scrapper.basic, None),
            power_attack: blow(&scrapper.power, Some(scrapper.cost)),
            hp,
        }
    }
}
