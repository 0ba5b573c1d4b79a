//! The species, moves and challenges that the first release had. They are read only to make sense of
//! commands and files that name them, and are never dealt, listed or drawn.

use std::sync::{Arc, LazyLock};

use super::{
    Challenge,
    catalogue::Catalogue,
    challenge,
    input::{Node, Read, built_in},
    roster, sets,
};
use crate::rules::{classic::Set, free_fight::Scrapper};

pub(super) fn catalogue() -> &'static Catalogue {
    static ALL: LazyLock<Catalogue> =
        LazyLock::new(|| from_table(|table| Catalogue::read(table.get("species")?, table.get("moves")?)));
    &ALL
}

/// Each species' default Classic set.
pub(super) fn sets() -> &'static [Set] {
    static ALL: LazyLock<Vec<Set>> =
        LazyLock::new(|| from_table(|table| table.get("sets")?.list()?.map(sets::read_spelt_out).collect()));
    &ALL
}

pub(super) fn roster() -> &'static [Scrapper] {
    static ALL: LazyLock<Arc<[Scrapper]>> = LazyLock::new(|| from_table(|table| roster::read(table.get("roster")?)));
    &ALL
}

pub(super) fn challenges() -> &'static [Challenge] {
    static ALL: LazyLock<Vec<Challenge>> =
        LazyLock::new(|| from_table(|table| table.get("challenges")?.list()?.map(challenge::read).collect()));
    &ALL
}

fn from_table<T>(read: impl FnOnce(Node) -> Read<T>) -> T {
    built_in("earlier.json", include_str!("../../resources/earlier.json"), read)
}
