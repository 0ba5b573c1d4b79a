//! How a room stands. It is the same for everyone in it.

use serde::{Deserialize, Serialize};

use crate::{
    data::{SeriesScore, label},
    lang::Lang,
    rules::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stage {
    /// For both players to be there.
    Waiting,
    Teams,
    Draft,
    Lineup,
    Battle,
    /// Two battles of a best of three.
    Between,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Status {
    pub(crate) stage: Stage,
    pub(crate) players: [Option<PlayerStatus>; 2],
    pub(crate) watchers: u16,
    pub(crate) score: SeriesScore,
    /// Of the match, once it is over, unless it is drawn.
    pub(crate) winner: Option<Side>,
    /// On the timer, while it runs.
    pub(crate) seconds_left: Option<u32>,
    /// Until the match can be claimed from a player who owes an answer and has gone.
    pub(crate) claim_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct PlayerStatus {
    pub(crate) name: String,
    pub(crate) trainer: Option<String>,
    pub(crate) here: bool,
    /// For good.
    pub(crate) left: bool,
    pub(crate) owes: bool,
    pub(crate) wants_timer: bool,
    pub(crate) wants_rematch: bool,
}

impl Status {
    pub(crate) fn player(&self, side: Side) -> Option<&PlayerStatus> {
        self.players[side].as_ref()
    }

    /// The player's own, or else their corner's.
    pub(crate) fn name(&self, side: Side, lang: Lang) -> String {
        let own = self.player(side).map(|player| label(&player.name)).filter(|name| !name.is_empty());
        own.unwrap_or_else(|| lang.term("side", side.id()))
    }

    /// Whether `side` is taken, by someone of whom `test` holds.
    pub(crate) fn is(&self, side: Side, test: impl FnOnce(&PlayerStatus) -> bool) -> bool {
        self.player(side).is_some_and(test)
    }
}
