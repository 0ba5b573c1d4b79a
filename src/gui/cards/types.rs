//! What types mean, for the popover.

use crate::{
    gui::prelude::*,
    rules::{Effectiveness, Type, classic::Move},
};

/// A sentence for each of `keys` whose effectiveness some types have.
fn sentences(
    lang: Lang,
    keys: [(&str, &str); 3],
    effect: impl Fn(Type) -> Effectiveness,
    say: impl Fn(&str, String) -> String,
) -> String {
    let sentence = |(key, id): (&str, &str)| {
        let types = Type::ALL.into_iter().filter(|&kind| effect(kind).id() == id);
        let names: Vec<_> = types.map(|kind| lang.term("type", kind.id())).collect();
        (!names.is_empty()).then(|| say(key, names.join(", ")))
    };
    keys.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

/// What a scrapper of these types takes more and less from.
pub(crate) fn type_note(lang: Lang, types: &[Type]) -> (String, String) {
    let names: Vec<_> = types.iter().map(|kind| lang.term("type", kind.id())).collect();
    let keys = [("note-weak-to", "super"), ("note-resists", "weak"), ("note-immune-to", "immune")];
    (
        names.join(", "),
        sentences(lang, keys, |attack| attack.against_all(types), |key, types| t!(lang, key, types = types)),
    )
}

/// What an attack of this move's type does more and less to.
pub(crate) fn type_effects(lang: Lang, known: &Move) -> Option<(String, String)> {
    let kind = known.kind.filter(|_| known.is_attack())?;
    let keys = [("type-chart-double", "super"), ("type-chart-half", "weak"), ("type-chart-none", "immune")];
    let words =
        sentences(lang, keys, |target| kind.against(target), |key, types| format!("{} {types}.", t!(lang, key)));
    Some((lang.term("type", kind.id()), words))
}
