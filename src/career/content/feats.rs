//! Feats, which open boxes and keepsakes. A run's code has a bit for each, so their sequence never changes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::reading::{deserialized, read_all};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feat {
    pub(crate) id: String,
    pub(crate) measure: Measure,
    /// The least that the measure must come to.
    pub(crate) goal: u32,
    /// The ids of boxes and keepsakes.
    pub(crate) opens: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    /// Over all runs.
    Wins,
    TierCleared,
    RunReads,
    HardWins,
    Pennies,
    Keepsakes,
    /// In one visit to the stall.
    Rummages,
    /// The team's.
    Dents,
    /// One scrapper's.
    Stars,
    Upgrades,
    BoutReads,
    HabitsChanged,
    /// By one scrapper, in one bout.
    KnockOuts,
    /// This and the next two count only in a bout that is won.
    ScrappersUsed,
    /// In percent, as is the next.
    HpLeft,
    HpLost,
}

impl Measure {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::TierCleared => "tier-cleared",
            Self::RunReads => "run-reads",
            Self::HardWins => "hard-wins",
            Self::Pennies => "pennies",
            Self::Keepsakes => "keepsakes",
            Self::Rummages => "rummages",
            Self::Dents => "dents",
            Self::Stars => "stars",
            Self::Upgrades => "upgrades",
            Self::BoutReads => "bout-reads",
            Self::HabitsChanged => "habits-changed",
            Self::KnockOuts => "knock-outs",
            Self::ScrappersUsed => "scrappers-used",
            Self::HpLeft => "hp-left",
            Self::HpLost => "hp-lost",
        }
    }
}

pub(crate) fn feats() -> &'static [Feat] {
    static ALL: LazyLock<Vec<Feat>> =
        LazyLock::new(|| read_all("feats.json", include_str!("../../../resources/career/feats.json"), deserialized));
    &ALL
}
