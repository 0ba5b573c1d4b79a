//! What every kind of content is read with, and the cast that it names.

use std::sync::{Arc, LazyLock};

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
pub(in crate::career) fn by_id<T>(node: Node, find: fn(&str) -> Option<T>) -> Parsed<T> {
    let id = node.name()?;
    find(&id).ok_or_else(|| node.problem(phrase!("problem-career-id", id = id)))
}

pub(super) fn read_all<T>(name: &str, text: &str, read: fn(Node) -> Parsed<T>) -> Vec<T> {
    built_in(name, text, |file| file.list()?.map(read).collect())
}

pub(super) fn deserialized<T: DeserializeOwned>(node: Node) -> Parsed<T> {
    node.deserialize().map_err(|error| node.problem(phrase!("problem-career-content", error = error)))
}
