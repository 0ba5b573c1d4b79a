//! What `resources/career` holds. Saves refer to it by id, so an id never changes.

mod boxes;
mod feats;
mod halls;
mod happenings;
mod keepsakes;

use std::sync::{Arc, LazyLock};

pub(crate) use boxes::{StarterBox, boxes, room_of, starter_box};
pub(crate) use feats::{Feat, Measure, feats};
pub(crate) use halls::{Boss, Hall, HouseRule, halls, house_rule_in};
pub(crate) use happenings::{Choice, Effect, Happening, Who, happening, happenings};
pub(crate) use keepsakes::{Carriers, Family, Keepsake, Modifier, Tally, keepsake, keepsakes};
use serde::de::DeserializeOwned;

use crate::{
    data::{FileFormat, Node, Parsed, built_in},
    lang::phrase,
    rules::{FreeFight, free_fight::Scrapper},
};

pub(crate) fn roster() -> &'static [Scrapper] {
    static ALL: LazyLock<Arc<[Scrapper]>> = LazyLock::new(FreeFight::builtin_pool);
    &ALL
}

pub(crate) fn scrapper(id: &str) -> Option<&'static Scrapper> {
    roster().iter().find(|scrapper| scrapper.id == Some(id))
}

/// The thing whose id `node` holds.
pub(super) fn by_id<T>(node: Node, find: fn(&str) -> Option<T>) -> Parsed<T> {
    let id = node.name()?;
    find(&id).ok_or_else(|| node.problem(phrase!("problem-career-id", id = id)))
}

fn read_all<T>(name: &str, text: &str, read: fn(Node) -> Parsed<T>) -> Vec<T> {
    built_in(name, text, |file| file.list()?.map(read).collect())
}

fn deserialized<T: DeserializeOwned>(node: Node) -> Parsed<T> {
    node.deserialize().map_err(|error| node.problem(phrase!("problem-career-content", error = error)))
}
