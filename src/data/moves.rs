//! A Classic move with all of its figures, as `resources/cast/moves.json` and replays hold it.

use serde_json::{Value, json};

use super::{
    effects,
    input::{Node, Parsed},
    names::{read_name, read_type, write_name},
};
use crate::rules::classic::{Category, Effect, Move};

const MAX_EFFECTS: usize = 8;
const MAX_PRIORITY: i8 = 7;

pub(super) fn read(entry: Node) -> Parsed<Move> {
    entry.only(&["id", "name", "names", "type", "category", "power", "accuracy", "pp", "priority", "effects"])?;
    let name = read_name(entry, "name")?;
    let category = entry.get("category")?.one_of(&Category::ALL, Category::id)?;
    let effects: Vec<_> =
        entry.optional("effects", |list| list.each(0..=MAX_EFFECTS, effects::read))?.unwrap_or_default();
    let kind = if effects.contains(&Effect::Struggle) {
        entry.optional("type", read_type)?
    } else {
        Some(read_type(entry.get("type")?)?)
    };
    let power = match category {
        Category::Status => entry.get_or("power", 0, |power| power.whole(0..=0))?,
        Category::Physical | Category::Special => entry.get("power")?.figure(1)?,
    };
    Ok(Move {
        name,
        kind,
        category,
        power,
        accuracy: entry.optional("accuracy", |accuracy| accuracy.whole(1..=100))?,
        pp: entry.get("pp")?.whole(1..=u8::MAX)?,
        priority: entry.get_or("priority", 0, |rank| rank.whole(-MAX_PRIORITY..=MAX_PRIORITY))?,
        effects,
    })
}

pub(super) fn to_json(known: &Move) -> Value {
    let mut entry = json!({});
    write_name(&mut entry, "name", &known.name);
    let effects = known.effects.iter().copied().map(effects::to_json);
    let fields: [(_, Option<Value>); 7] = [
        ("type", known.kind.map(|kind| kind.id().into())),
        ("category", Some(known.category.id().into())),
        ("power", known.is_attack().then(|| known.power.into())),
        ("accuracy", known.accuracy.map(Value::from)),
        ("pp", Some(known.pp.into())),
        ("priority", (known.priority != 0).then(|| known.priority.into())),
        ("effects", (!known.effects.is_empty()).then(|| effects.collect())),
    ];
    for (key, value) in fields {
        if let Some(value) = value {
            entry[key] = value;
        }
    }
    entry
}
