//! Follows a room's drafts and battles.

use super::Mirror;
use crate::{
    data::{Draft, FileFormat, Parsed, from_json},
    online::protocol::{BattleUpdate, read_draft},
    rules::Game,
};

pub(crate) struct Follower<G: Game> {
    rules: G::Rules,
    pub(crate) draft: Option<Draft<G>>,
    pub(crate) battle: Option<Mirror<G>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Draft,
    /// It may have turns behind it already.
    NewBattle,
    /// The battle has gone on from this many rows, or from before its line-up.
    Progress {
        rows: usize,
        has_lined_up: bool,
    },
}

impl<G: FileFormat> Follower<G> {
    pub(crate) fn new(rules: G::Rules) -> Self {
        Self { rules, draft: None, battle: None }
    }

    /// Takes in the text of an [`Event::Story`](super::Event::Story).
    pub(crate) fn follow(&mut self, story: &str) -> Parsed<Change> {
        from_json(story, |message| {
            if message.has("offered") {
                self.draft = Some(read_draft(message)?);
                self.battle = None;
                return Ok(Change::Draft);
            }
            let battle = Mirror::updated(self.battle.as_ref(), BattleUpdate::read(message, self.rules)?)?;
            let change = match self.battle.as_ref().filter(|earlier| earlier.number == battle.number) {
                Some(earlier) => {
                    Change::Progress { rows: earlier.rows(), has_lined_up: earlier.lining_up && !battle.lining_up }
                }
                None => Change::NewBattle,
            };
            self.draft = None;
            self.battle = Some(battle);
            Ok(change)
        })
    }
}
