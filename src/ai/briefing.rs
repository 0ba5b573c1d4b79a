//! What an AI is told before a match, and the tricks that challenges describe.

use serde::Deserialize;

#[derive(Clone, Debug, Default)]
pub(crate) struct Briefing {
    pub(crate) trick: Option<Trick>,
    /// Whether `master` keeps the habits that it has seen from one battle to the next.
    pub(crate) remember: bool,
}

/// A challenge's trick. The first rule that is legal and whose tests all hold decides.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub(crate) struct Trick {
    pub(super) rules: Vec<TrickRule>,
}

/// Written `{"use": "Toxic", "when": ["foe-has-no-condition"]}` or `{"switch-to": "Steelix"}`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct TrickRule {
    #[serde(flatten)]
    pub(super) play: Play,
    #[serde(default)]
    pub(super) when: Vec<Test>,
}

/// Moves and species go by their English names.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Play {
    Use(String),
    SwitchTo(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Test {
    FoeAtFullHp,
    FoeHasNoCondition,
    /// The active Pokémon's attack stage is below this.
    AttackStageBelow(i8),
}
