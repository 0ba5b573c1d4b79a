//! Where a value lies in its file, in a reader's words: "entry 3 (Clonk), stats.hp".

use super::json::{Json, same_key};
use crate::{
    data::problem::quoted,
    lang::{Phrase, phrase},
};

enum PathStep<'a> {
    Key(&'a str),
    Item(usize, &'a Json),
}

/// The way from `root` down to `target`, which is a part of it.
pub(super) fn of(target: &Json, root: &Json) -> Vec<Phrase> {
    let mut places = Vec::new();
    let mut keys = Vec::new();
    let mut in_turn = false;
    for step in steps_up(target, root).into_iter().flatten().rev() {
        let (index, item) = match step {
            PathStep::Key(key) => {
                keys.push(quoted(key));
                continue;
            }
            PathStep::Item(index, item) => (index, item),
        };
        let under = |key| keys.last().is_some_and(|written| same_key(written, key));
        let number = index + 1;
        let (place, replaces_key) = if under("turns") {
            in_turn = true;
            (phrase!("place-turn", number = number), true)
        } else if under("sides") || in_turn {
            (phrase!("place-side", side = if index == 0 { "a" } else { "b" }), true)
        } else if under("moves") {
            (phrase!("place-move", number = number), true)
        } else if let Some(name) = name_of(item) {
            (phrase!("place-named-entry", number = number, name = name), false)
        } else {
            (phrase!("place-entry", number = number), false)
        };
        if replaces_key {
            keys.pop();
        }
        places.extend(field(&std::mem::take(&mut keys)));
        places.push(place);
    }
    places.extend(field(&keys));
    places
}

/// The steps to `target`, innermost first.
fn steps_up<'a>(target: &Json, from: &'a Json) -> Option<Vec<PathStep<'a>>> {
    if std::ptr::eq(target, from) {
        return Some(Vec::new());
    }
    let through = |step, value| {
        let mut steps = steps_up(target, value)?;
        steps.push(step);
        Some(steps)
    };
    match from {
        Json::List(items) => (0..).zip(items).find_map(|(index, item)| through(PathStep::Item(index, item), item)),
        Json::Object(pairs) => pairs.iter().find_map(|(key, value)| through(PathStep::Key(key), value)),
        _ => None,
    }
}

fn field(keys: &[String]) -> Option<Phrase> {
    (!keys.is_empty()).then(|| phrase!("place-field", path = keys.join(".")))
}

fn name_of(entry: &Json) -> Option<String> {
    let Json::Object(pairs) = entry else { return None };
    let name = pairs.iter().find_map(|(key, value)| match value {
        Json::Text(name) if same_key(key, "name") || same_key(key, "species") => Some(quoted(name)),
        _ => None,
    });
    name.filter(|name| !name.is_empty())
}
