//! A Classic view as JSON. What never changes about the teams is sent once, at the start.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{BotProtocol, ViewJson};
use crate::{
    data::FileFormat,
    rules::{
        Classic, Side, Type, View,
        classic::{Condition, Item, Set, Stat, SwitchHistory, TURN_LIMIT},
    },
};

impl BotProtocol for Classic {
    fn opening(view: View<Self>) -> Value {
        let sets = |side| view.team(side).map(|(set, _)| Self::member_json(set)).collect::<Vec<_>>();
        json!({
            "side": view.you().id(),
            "rules": {"turn-limit": TURN_LIMIT},
            "sets": {"you": sets(view.you()), "foe": sets(view.foe())},
        })
    }

    fn view(view: View<Self>) -> impl Serialize {
        let mut scene = ViewJson::new(view, |side| SquadJson {
            active: ActiveJson::new(view, side),
            team: (0..view.team(side).count()).map(|place| MemberJson::new(view, side, place)).collect(),
            items: Item::ALL.into_iter().map(|item| (item.id(), view.items(side, item))).collect(),
            switches: SwitchesJson::new(view.squad(side).switches),
        });
        // A replacement belongs to the turn in which the scrapper fainted.
        scene.turn -= u32::from(view.is_replacing());
        FieldJson { scene, rain: view.rain(), replacing: view.is_replacing() }
    }
}

#[derive(Serialize)]
struct FieldJson<'a> {
    #[serde(flatten)]
    scene: ViewJson<SquadJson<'a>>,
    rain: u8,
    replacing: bool,
}

#[derive(Serialize)]
struct SquadJson<'a> {
    active: ActiveJson<'a>,
    team: Vec<MemberJson<'a>>,
    items: BTreeMap<&'static str, u16>,
    switches: Option<SwitchesJson>,
}

#[derive(Serialize)]
struct SwitchesJson {
    count: u8,
    from: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct MemberJson<'a> {
    name: &'a str,
    types: Vec<&'static str>,
    hp: u16,
    max_hp: u16,
    status: Option<&'static str>,
    #[serde(flatten)]
    sleep: Option<SleepJson>,
    pp: &'a [u8],
}

#[derive(Serialize)]
struct SleepJson {
    slept: u8,
    resting: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct ActiveJson<'a> {
    #[serde(flatten)]
    member: MemberJson<'a>,
    place: usize,
    level: u8,
    stats: BTreeMap<&'static str, u16>,
    stages: BTreeMap<&'static str, i8>,
    confused: bool,
    confused_attempts: u8,
    toxic_turns: u8,
    stage_moves: u8,
    recharging: bool,
    moves: Vec<Known<'a>>,
}

#[derive(Serialize)]
struct Known<'a> {
    name: &'a str,
    r#type: Option<&'static str>,
    category: &'static str,
    power: u16,
    accuracy: Option<u8>,
    priority: i8,
    pp: u8,
    damage: Option<[u64; 2]>,
    effectiveness: Option<f32>,
}

impl SwitchesJson {
    fn new(history: SwitchHistory) -> Option<Self> {
        let count = history.switches_in_a_row;
        (count > 0).then_some(Self { count, from: history.last_withdrawn + 1 })
    }
}

impl<'a> MemberJson<'a> {
    fn new(view: View<'a, Classic>, side: Side, place: usize) -> Self {
        let set: &Set = view.member(side, place);
        let fighter = &view.squad(side).team[place];
        let asleep = fighter.condition == Some(Condition::Sleep);
        Self {
            name: set.name.as_str(),
            types: set.types().iter().map(|kind| kind.id()).collect(),
            hp: fighter.hp,
            max_hp: set.stats.hp,
            status: fighter.condition.map(Condition::id),
            sleep: asleep.then_some(SleepJson { slept: fighter.slept, resting: fighter.resting }),
            pp: &fighter.pp[..set.moves().len()],
        }
    }
}

impl<'a> ActiveJson<'a> {
    fn new(view: View<'a, Classic>, side: Side) -> Self {
        let set = view.active(side).0;
        let place = view.active_place(side);
        let member = MemberJson::new(view, side, place);
        let field = view.squad(side).field;
        // With no PP at all, the only move on offer is Struggle.
        let offered = if member.pp.iter().all(|&pp| pp == 0) { &member.pp[..1] } else { member.pp };
        Self {
            moves: (0..).zip(offered).filter_map(|(slot, &pp)| Known::new(view, side, slot, pp)).collect(),
            member,
            place: place + 1,
            level: set.level,
            stats: Stat::ALL.into_iter().map(|stat| (stat.id(), set.stats[stat])).collect(),
            stages: Stat::ALL.into_iter().map(|stat| (stat.id(), view.stage(side, stat))).collect(),
            confused: view.is_confused(side),
            confused_attempts: field.confusion.unwrap_or(0),
            toxic_turns: field.toxic_turns,
            stage_moves: field.stage_moves,
            recharging: field.recharging,
        }
    }
}

impl<'a> Known<'a> {
    fn new(view: View<'a, Classic>, side: Side, slot: u8, pp: u8) -> Option<Self> {
        let known = view.chosen_move(side, slot)?;
        let blow = view.blow(side, view.active_place(side), known, view.active_place(side.foe()));
        Some(Self {
            name: known.name.as_str(),
            r#type: known.kind.map(Type::id),
            category: known.category.id(),
            power: known.power,
            accuracy: known.accuracy,
            priority: known.priority,
            pp,
            damage: blow.map(|blow| blow.range().into_inner().into()),
            effectiveness: blow.map(|blow| blow.effectiveness.factor()),
        })
    }
}
