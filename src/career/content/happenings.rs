//! Happenings: short scenes between bouts, each with a choice.

use std::sync::LazyLock;

use serde::Deserialize;

use super::reading::{deserialized, read_all};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Happening {
    pub(crate) id: String,
    /// At least one can always be taken.
    pub(crate) choices: Vec<Choice>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    pub(crate) id: String,
    #[serde(default)]
    pub(crate) does: Vec<Effect>,
    /// The chance of `lucky` as well, rather than `unlucky`.
    pub(crate) percent: Option<u8>,
    #[serde(default)]
    pub(crate) lucky: Vec<Effect>,
    #[serde(default)]
    pub(crate) unlucky: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    Pennies(i16),
    Lives(i8),
    CommonKeepsake,
    RareKeepsake,
    /// One of those held, by lot.
    LoseKeepsake,
    Stars(Who, i8),
    /// By the upgrade's id.
    Upgrade(Who, String),
    /// A stranger with this many more stars takes its place.
    Swap(Who, u8),
    DentAll,
    TireAll,
    /// Takes away all dents and tiredness.
    Restore,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Who {
    Strongest,
    Weakest,
    NextWeakest,
}

pub(crate) fn happenings() -> &'static [Happening] {
    static ALL: LazyLock<Vec<Happening>> = LazyLock::new(|| {
        read_all("happenings.json", include_str!("../../../resources/career/happenings.json"), deserialized)
    });
    &ALL
}

pub(crate) fn happening(id: &str) -> Option<&'static Happening> {
    happenings().iter().find(|happening| happening.id == id)
}
