//! Classic sets: by name, as a person writes them, or with every figure, as a replay keeps them.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use super::{
    dex::{MAX_LEVEL, Species, dex, read_types},
    input::{MAX_FIGURE, Node, Read, built_in},
    moves,
    names::{read_name, write_name},
    stats::{read_stats, stats_json},
};
use crate::{
    lang::phrase,
    rules::classic::{MOVE_SLOTS, Move, Set},
};

pub(super) fn builtin() -> Arc<[Set]> {
    static SETS: LazyLock<Arc<[Set]>> = LazyLock::new(|| {
        let text = include_str!("../../resources/sets.json");
        built_in("sets.json", text, |file| file.list()?.map(|entry| read(entry, &[])).collect())
    });
    Arc::clone(&SETS)
}

/// A set or a species' name. A level or moves left out are those of the species' set in `pool`.
pub(super) fn read(entry: Node, pool: &[Set]) -> Read<Set> {
    let usual = |species: &Species| pool.iter().find(|set| set.number == species.number);
    if entry.is_text() {
        let species = dex().read_species(entry)?;
        let missing = || entry.problem(phrase!("problem-not-in-roster", name = species.name));
        return usual(species).cloned().ok_or_else(missing);
    }
    if entry.has("basic-attack") {
        return Err(entry.problem(phrase!("problem-entry-in-classic")));
    }
    if entry.has("types") {
        return read_whole(entry);
    }
    entry.only(&["species", "level", "moves", "stats"])?;
    let species = dex().read_species(entry.get("species")?)?;
    let level = match usual(species) {
        Some(usual) => entry.get_or("level", usual.level, read_level)?,
        None => read_level(entry.get("level")?)?,
    };
    let moves = match usual(species) {
        Some(usual) => entry.get_or("moves", usual.moves().to_vec(), read_moves)?,
        None => read_moves(entry.get("moves")?)?,
    };
    with_own_stats(species.set(level, &moves), entry)
}

/// `set`, with the final stats that `entry` overrides.
pub(super) fn with_own_stats(set: Set, entry: Node) -> Read<Set> {
    let stats = entry.optional("stats", |stats| read_stats(stats, MAX_FIGURE, Some(set.stats)))?;
    Ok(Set { stats: stats.unwrap_or(set.stats), ..set })
}

/// A set that owes nothing to the built-in species.
fn read_whole(entry: Node) -> Read<Set> {
    entry.only(&["number", "species", "names", "level", "types", "stats", "moves"])?;
    Ok(Set {
        number: entry.get("number")?.figure(0)?,
        name: read_name(entry, "species")?,
        level: read_level(entry.get("level")?)?,
        types: read_types(entry.get("types")?)?,
        stats: read_stats(entry.get("stats")?, MAX_FIGURE, None)?,
        moves: read_moves(entry.get("moves")?)?.into_iter().collect(),
    })
}

pub(super) fn read_level(level: Node) -> Read<u8> {
    level.whole(1..=MAX_LEVEL)
}

fn read_moves(list: Node) -> Read<Vec<Move>> {
    list.each(1..=MOVE_SLOTS, |entry| dex().read_move(entry))
}

pub(super) fn to_json(set: &Set) -> Value {
    let mut entry = json!({ "number": set.number });
    write_name(&mut entry, "species", &set.name);
    entry["level"] = set.level.into();
    entry["types"] = set.types().iter().map(|kind| kind.id()).collect();
    entry["stats"] = stats_json(set.stats);
    entry["moves"] = set.moves().iter().map(moves::to_json).collect();
    entry
}
