//! Why an AI chose as it did, as data, so that it can be stored and told in any language.

use serde::{Deserialize, Serialize};

/// Replays store these, so a variant's name and fields never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub(crate) enum Reason {
    /// A bot's own words.
    Said(Box<str>),
    AtRandom,
    /// `master`'s search, and the chance to win that it saw, in percent.
    Searched {
        win_chance: u8,
    },
    /// `master` leans on a habit: it expects the choice with this index, this often in percent.
    Habit {
        expects: u8,
        percent: u8,
    },
}
