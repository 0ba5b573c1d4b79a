//! Classic sets: by name, as a person writes them, or with every figure, as a replay keeps them.

use std::sync::{Arc, LazyLock};

use serde_json::Value;

use super::{
    catalogue::{MAX_LEVEL, Species, read_cast_id, read_move, read_species, read_types},
    input::{MAX_FIGURE, Node, Parsed, built_in},
    moves,
    names::{identity, read_name, write_name},
    stats::{read_stats, stats_json},
};
use crate::{
    lang::phrase,
    rules::classic::{MOVE_SLOTS, Move, Set},
};

const KEYS: [&str; 4] = ["species", "level", "moves", "stats"];

pub(super) fn builtin() -> Arc<[Set]> {
    static SETS: LazyLock<Arc<[Set]>> = LazyLock::new(|| {
        let text = include_str!("../../resources/cast/sets.json");
        built_in("sets.json", text, |file| file.list()?.map(read_spelt_out).collect())
    });
    Arc::clone(&SETS)
}

/// A set or a species' name. A level or moves left out are those of the species' default set.
pub(super) fn read(entry: Node, pool: &[Set]) -> Parsed<Set> {
    let usual = |species: &Species| {
        let missing = || entry.problem(phrase!("problem-not-in-roster", name = species.name));
        pool.iter().find(|set| set.number == species.number).ok_or_else(missing)
    };
    if entry.is_text() {
        return usual(read_species(entry)?).cloned();
    }
    if entry.has("basic-attack") {
        return Err(entry.problem(phrase!("problem-entry-in-classic")));
    }
    if entry.has("types") {
        return read_whole(entry);
    }
    entry.only(&KEYS)?;
    let species = read_species(entry.get("species")?)?;
    let Ok(usual) = usual(species) else { return read_spelt_out(entry) };
    let level = entry.get_or("level", usual.level, read_level)?;
    let moves = entry.get_or("moves", usual.moves().to_vec(), read_moves)?;
    with_own_stats(species.set(level, &moves), entry)
}

/// A set that gives its own level and moves, as a default set must.
pub(super) fn read_spelt_out(entry: Node) -> Parsed<Set> {
    entry.only(&KEYS)?;
    let species = read_species(entry.get("species")?)?;
    let set = species.set(read_level(entry.get("level")?)?, &read_moves(entry.get("moves")?)?);
    with_own_stats(set, entry)
}

/// `set`, with the final stats that `entry` overrides.
pub(super) fn with_own_stats(set: Set, entry: Node) -> Parsed<Set> {
    let stats = entry.optional("stats", |stats| read_stats(stats, MAX_FIGURE, Some(set.stats)))?;
    Ok(Set { stats: stats.unwrap_or(set.stats), ..set })
}

/// A set that owes nothing to the built-in species.
fn read_whole(entry: Node) -> Parsed<Set> {
    entry.only(&["id", "number", "species", "names", "level", "types", "stats", "moves"])?;
    Ok(Set {
        id: read_cast_id(entry),
        number: entry.get("number")?.figure(0)?,
        name: read_name(entry, "species")?,
        level: read_level(entry.get("level")?)?,
        types: read_types(entry.get("types")?)?,
        stats: read_stats(entry.get("stats")?, MAX_FIGURE, None)?,
        moves: read_moves(entry.get("moves")?)?.into_iter().collect(),
    })
}

pub(super) fn read_level(level: Node) -> Parsed<u8> {
    level.whole(1..=MAX_LEVEL)
}

fn read_moves(list: Node) -> Parsed<Vec<Move>> {
    list.each(1..=MOVE_SLOTS, read_move)
}

pub(super) fn to_json(set: &Set) -> Value {
    let mut entry = identity(set.id, set.number);
    write_name(&mut entry, "species", &set.name);
    entry["level"] = set.level.into();
    entry["types"] = set.types().iter().map(|kind| kind.id()).collect();
    entry["stats"] = stats_json(set.stats);
    entry["moves"] = set.moves().iter().map(moves::to_json).collect();
    entry
}
