//! What the rules and the cast meant in a replay, a save or a tournament of format version 1.
//!
//! Version 0.2 changed the order in which quirks resolve, gave `league` fresh legs and retuned the cast's quirks.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    data::{input::built_in, quirk, roster},
    rules::free_fight::{Quirk, RuleSet, Scrapper},
};

pub(in crate::data) fn rules_in_version_1(rules: RuleSet) -> RuleSet {
    if rules == RuleSet::LEAGUE { RuleSet::OLD_LEAGUE } else { RuleSet { old_order: rules.quirks, ..rules } }
}

pub(in crate::data) fn scrapper_in_version_1(scrapper: &Scrapper) -> Scrapper {
    match scrapper.id.and_then(|id| quirks_in_version_1().get(id)) {
        Some(quirk) if roster::builtin().contains(scrapper) => {
            Scrapper { quirks: [quirk.clone()].into_iter().collect(), ..scrapper.clone() }
        }
        _ => scrapper.clone(),
    }
}

/// By the scrapper's id, each quirk that has changed since.
fn quirks_in_version_1() -> &'static BTreeMap<String, Quirk> {
    static QUIRKS: LazyLock<BTreeMap<String, Quirk>> = LazyLock::new(|| {
        built_in("quirks-v1.json", include_str!("../../../resources/migrations/quirks-v1.json"), |file| {
            file.fields()?.map(|(id, old)| Ok((id.to_owned(), quirk::read(old)?))).collect()
        })
    });
    &QUIRKS
}
