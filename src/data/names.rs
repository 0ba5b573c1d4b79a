//! Names in files: those of scrappers and moves with their translations, and those of types and conditions.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::input::{Glossary, Node, Parsed};
use crate::{
    lang::{Lang, Name, phrase},
    rules::{Type, classic::Condition},
};

/// How the Free Fight course's roster spells four of the types.
const COURSE_TYPES: [(&str, Type); 4] =
    [("insect", Type::Bug), ("psy", Type::Psychic), ("electrik", Type::Electric), ("combat", Type::Fighting)];

/// The name under `key`, with the translations under `names`.
pub(crate) fn read_name(entry: Node, key: &str) -> Parsed<Name> {
    let mut name = Name::new(&entry.get(key)?.name()?);
    // A roster may have any extra key, so a `names` of another shape is someone else's.
    let Some(names) = entry.nullable("names", Ok)?.filter(|names| names.is_object()) else { return Ok(name) };
    for lang in Lang::ALL {
        if let Some(text) = names.nullable(lang.code(), Node::label)?.filter(|text| !text.is_empty()) {
            name.translate(lang, &text);
        }
    }
    Ok(name)
}

/// The keys that open a team member's entry.
pub(super) fn identity(id: Option<&str>, number: u16) -> Value {
    let id = id.map(|id| ("id", Value::from(id)));
    id.into_iter().chain([("number", number.into())]).collect()
}

/// Adds to `entry` what [`read_name`] reads.
pub(super) fn write_name(entry: &mut Value, key: &str, name: &Name) {
    entry[key] = name.as_str().into();
    let translated = |lang: Lang| Some((lang.code().to_owned(), name.translation(lang)?.into()));
    let names: Map<_, _> = Lang::ALL.into_iter().filter_map(translated).collect();
    if !names.is_empty() {
        entry["names"] = names.into();
    }
}

/// Every spelling of `names`, each with its place. Those as written come first, so they win a clash.
pub(super) fn spellings<'a>(names: impl Iterator<Item = &'a Name> + Clone) -> impl Iterator<Item = (&'a str, usize)> {
    let written = names.clone().map(Name::as_str).zip(0..);
    let all = names.zip(0..).flat_map(|(name, place)| name.spellings().map(move |text| (text, place)));
    written.chain(all)
}

pub(super) fn read_type(node: Node) -> Parsed<Type> {
    static TYPES: LazyLock<Glossary<Type>> = LazyLock::new(|| {
        let course = COURSE_TYPES.map(|(spelling, kind)| (spelling.to_owned(), kind));
        let words = in_every_language("type", &Type::ALL, Type::id).chain(course);
        let label =
            |kind: Type, lang: Lang| if lang == Lang::En { kind.id().into() } else { lang.term("type", kind.id()) };
        Glossary::new(words, |name| phrase!("problem-unknown-type", name = name)).labelled(label)
    });
    // The usual spelling needs no language loaded.
    let text = node.raw_text()?;
    Type::ALL.into_iter().find(|kind| kind.id() == text).map_or_else(|| node.word(&TYPES), Ok)
}

pub(super) fn read_condition(node: Node) -> Parsed<Condition> {
    static NAMES: LazyLock<Glossary<Condition>> = LazyLock::new(|| {
        let words = |group| in_every_language(group, &Condition::ALL, Condition::id);
        Glossary::short(words("condition").chain(words("ailment")))
    });
    let by_id = Glossary::of_ids(&Condition::ALL, Condition::id);
    let text = node.raw_text()?;
    by_id.get(text).or_else(|| NAMES.get(text)).map_or_else(|| node.word(&by_id), Ok)
}

fn in_every_language<T: Copy>(
    group: &'static str,
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl Iterator<Item = (String, T)> {
    let terms = move |lang: Lang| all.iter().map(move |&thing| (lang.term(group, id(thing)), thing));
    all.iter().map(move |&thing| (id(thing).to_owned(), thing)).chain(Lang::ALL.into_iter().flat_map(terms))
}
