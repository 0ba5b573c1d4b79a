//! What an AI is told before a match, and the tricks that challenges describe.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Briefing {
    pub(crate) trick: Option<Trick>,
    /// Whether `master` keeps the habits that it has seen from one battle to the next.
    pub(crate) remember: bool,
}

/// A challenge's trick. The first rule that is legal and whose tests all hold decides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Trick {
    pub(crate) rules: Vec<TrickRule>,
}

/// Written `{"use": "<move>", "when": ["foe-has-no-condition"]}` or `{"switch-to": "<species>"}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrickRule {
    #[serde(flatten)]
    pub(crate) play: Play,
    #[serde(default)]
    pub(super) when: Vec<Test>,
}

/// A file gives ids, which reading turns into the names that the teams carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Play {
    Use(String),
    SwitchTo(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Test {
    FoeAtFullHp,
    FoeHasNoCondition,
    /// The active scrapper's attack stage is below this.
    AttackStageBelow(i8),
}
