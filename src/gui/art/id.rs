//! The names of drawings, as a browser's worker reads them.

use std::{cell::RefCell, collections::HashSet};

use serde::{Deserialize, Deserializer};

/// As an alias, serde doesn't try to borrow it from its input.
pub(super) type Id = &'static str;

pub(super) fn read<'de, D: Deserializer<'de>>(input: D) -> Result<Id, D::Error> {
    String::deserialize(input).map(intern)
}

pub(super) fn read_optional<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Id>, D::Error> {
    Option::deserialize(input).map(|name| name.map(intern))
}

/// Each name is leaked once, and there are only so many drawings.
fn intern(name: String) -> Id {
    thread_local!(static KNOWN: RefCell<HashSet<Id>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        let id = known.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
        known.insert(id);
        id
    })
}
