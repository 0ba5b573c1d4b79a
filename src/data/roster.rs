//! Free Fight rosters, in the course's format.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use serde_json::{Value, json};

use super::{
    Problem,
    catalogue::read_cast_id,
    input::{Glossary, Node, Parsed, built_in, from_json_file},
    names::{identity, read_name, read_type, spellings, write_name},
    quirk, species_named,
};
use crate::{
    lang::phrase,
    rules::{
        TEAM_SIZE,
        free_fight::{Attack, Scrapper},
    },
};

pub(crate) const MAX_ENTRIES: usize = 10_000;

pub(crate) fn read_roster(path: &Path) -> Result<Arc<[Scrapper]>, Problem> {
    from_json_file(path, read)
}

pub(super) fn builtin() -> Arc<[Scrapper]> {
    static ROSTER: LazyLock<Arc<[Scrapper]>> =
        LazyLock::new(|| built_in("roster.json", include_str!("../../resources/cast/roster.json"), read));
    Arc::clone(&ROSTER)
}

pub(super) fn read(roster: Node) -> Parsed<Arc<[Scrapper]>> {
    let entries = roster.list()?;
    let found = entries.len();
    if found > MAX_ENTRIES {
        return Err(roster.problem(phrase!("problem-roster-long", most = MAX_ENTRIES, found = found)));
    }
    let pool = entries.map(read_entry).collect::<Parsed<_>>()?;
    if found < TEAM_SIZE {
        return Err(roster.problem(phrase!("problem-roster-short", least = TEAM_SIZE, found = found)));
    }
    Ok(pool)
}

/// A member of a team: a roster entry, or the name of one in `pool`.
pub(super) fn read_member(member: Node, pool: &[Scrapper]) -> Parsed<Scrapper> {
    if member.is_text() {
        named(&member.name()?, pool).cloned().map_err(|problem| member.locate(problem))
    } else if member.has("species") && !member.has("basic-attack") {
        Err(member.problem(phrase!("problem-set-in-free-fight")))
    } else {
        read_entry(member)
    }
}

fn named<'a>(name: &str, pool: &'a [Scrapper]) -> Parsed<&'a Scrapper> {
    if let Some(exact) = pool.iter().find(|scrapper| scrapper.name.as_str() == name) {
        return Ok(exact);
    }
    let names = spellings(pool.iter().map(|scrapper| &scrapper.name));
    let roster = Glossary::new(names, |name| phrase!("problem-not-in-roster", name = name))
        .labelled(|place, lang| pool[place].name.get(lang).to_owned());
    roster.find(name).map(|place| &pool[place]).or_else(|problem| {
        // Our own cast also answers to its ids.
        let Ok(species) = species_named(name) else { return Err(problem) };
        let is_it = |scrapper: &&Scrapper| scrapper.id == species.id.as_deref() && scrapper.number == species.number;
        pool.iter().find(is_it).ok_or(problem)
    })
}

fn read_entry(entry: Node) -> Parsed<Scrapper> {
    read_entry_with(entry, |hp| hp.figure(1))
}

/// An entry whose HP is read by `read_hp`, since a bot's view gives it scaled.
pub(crate) fn read_entry_with(entry: Node, read_hp: impl FnOnce(Node) -> Parsed<u16>) -> Parsed<Scrapper> {
    let number = entry.get("number")?.figure(0)?;
    let name = read_name(entry, "name")?;
    let stats = entry.get("stats")?;
    let power = entry.get("power-attack")?;
    Ok(Scrapper {
        id: read_cast_id(entry),
        number,
        name,
        kind: read_type(entry.get("type")?)?,
        hp: read_hp(stats.get("hp")?)?,
        speed: stats.get("speed")?.figure(0)?,
        basic: read_attack(entry.get("basic-attack")?)?,
        power: read_attack(power)?,
        cost: power.get("cost")?.figure(0)?,
        quirks: quirk::read_all(entry)?.into_iter().collect(),
    })
}

fn read_attack(attack: Node) -> Parsed<Attack> {
    Ok(Attack {
        name: read_name(attack, "name")?,
        kind: read_type(attack.get("type")?)?,
        damage: attack.get("damage")?.figure(0)?,
    })
}

pub(super) fn entry_json(scrapper: &Scrapper) -> Value {
    let mut entry = identity(scrapper.id, scrapper.number);
    write_name(&mut entry, "name", &scrapper.name);
    entry["type"] = scrapper.kind.id().into();
    entry["stats"] = json!({ "hp": scrapper.hp, "speed": scrapper.speed });
    entry["basic-attack"] = attack_json(&scrapper.basic);
    entry["power-attack"] = attack_json(&scrapper.power);
    entry["power-attack"]["cost"] = scrapper.cost.into();
    quirk::write_all(&mut entry, scrapper);
    entry
}

fn attack_json(attack: &Attack) -> Value {
    let mut entry = json!({});
    write_name(&mut entry, "name", &attack.name);
    entry["type"] = attack.kind.id().into();
    entry["damage"] = attack.damage.into();
    entry
}
