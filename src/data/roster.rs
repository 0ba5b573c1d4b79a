//! Free Fight rosters, in the course's format.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use serde_json::{Value, json};

use super::{
    Problem, dex,
    input::{Glossary, Node, Read, built_in, from_json_file},
    names::{read_name, read_type, spellings, write_name},
};
use crate::{
    lang::phrase,
    rules::{
        TEAM_SIZE,
        free_fight::{Attack, Pokemon},
    },
};

const MAX_ENTRIES: usize = 10_000;

pub(crate) fn read_roster(path: &Path) -> Result<Arc<[Pokemon]>, Problem> {
    from_json_file(path, read)
}

pub(super) fn builtin() -> Arc<[Pokemon]> {
    static ROSTER: LazyLock<Arc<[Pokemon]>> =
        LazyLock::new(|| built_in("pokemons.json", include_str!("../../resources/pokemons.json"), read));
    Arc::clone(&ROSTER)
}

pub(super) fn read(roster: Node) -> Read<Arc<[Pokemon]>> {
    let entries = roster.list()?;
    let found = entries.len();
    if found > MAX_ENTRIES {
        return Err(roster.problem(phrase!("problem-roster-long", most = MAX_ENTRIES, found = found)));
    }
    let pool = entries.map(read_entry).collect::<Read<_>>()?;
    if found < TEAM_SIZE {
        return Err(roster.problem(phrase!("problem-roster-short", least = TEAM_SIZE, found = found)));
    }
    Ok(pool)
}

/// A member of a team: a roster entry, or the name of one in `pool`.
pub(super) fn read_member(member: Node, pool: &[Pokemon]) -> Read<Pokemon> {
    if member.is_text() {
        named(&member.name()?, pool).cloned().map_err(|problem| member.locate(problem))
    } else if member.has("species") && !member.has("basic-attack") {
        Err(member.problem(phrase!("problem-set-in-free-fight")))
    } else {
        read_entry(member)
    }
}

fn named<'a>(name: &str, pool: &'a [Pokemon]) -> Read<&'a Pokemon> {
    if let Some(exact) = pool.iter().find(|pokemon| pokemon.name.as_str() == name) {
        return Ok(exact);
    }
    let names = spellings(pool.iter().map(|pokemon| &pokemon.name));
    let roster = Glossary::new(names, |name| phrase!("problem-not-in-roster", name = name));
    roster.find(name).map(|place| &pool[place]).or_else(|problem| {
        // A roster in one language still answers to the others, through the species' number.
        let number = dex().species(name).map(|species| species.number).ok();
        pool.iter().find(|pokemon| Some(pokemon.number) == number).ok_or(problem)
    })
}

fn read_entry(entry: Node) -> Read<Pokemon> {
    let (number, name) = (entry.get("number")?.figure(0)?, read_name(entry, "name")?);
    let (stats, power) = (entry.get("stats")?, entry.get("power-attack")?);
    Ok(Pokemon {
        number,
        name,
        kind: read_type(entry.get("type")?)?,
        hp: stats.get("hp")?.figure(1)?,
        speed: stats.get("speed")?.figure(0)?,
        basic: read_attack(entry.get("basic-attack")?)?,
        power: read_attack(power)?,
        cost: power.get("cost")?.figure(0)?,
    })
}

fn read_attack(attack: Node) -> Read<Attack> {
    Ok(Attack {
        name: read_name(attack, "name")?,
        kind: read_type(attack.get("type")?)?,
        damage: attack.get("damage")?.figure(0)?,
    })
}

pub(super) fn entry_json(pokemon: &Pokemon) -> Value {
    let mut entry = json!({ "number": pokemon.number });
    write_name(&mut entry, "name", &pokemon.name);
    entry["type"] = pokemon.kind.id().into();
    entry["stats"] = json!({ "hp": pokemon.hp, "speed": pokemon.speed });
    entry["basic-attack"] = attack_json(&pokemon.basic);
    entry["power-attack"] = attack_json(&pokemon.power);
    entry["power-attack"]["cost"] = pokemon.cost.into();
    entry
}

fn attack_json(attack: &Attack) -> Value {
    let mut entry = json!({});
    write_name(&mut entry, "name", &attack.name);
    entry["type"] = attack.kind.id().into();
    entry["damage"] = attack.damage.into();
    entry
}
