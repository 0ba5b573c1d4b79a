//! The room's draft or battle, as far as the window has taken it in.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    data::{AnyRecord, FileFormat, Problem, Record},
    gui::feed::TurnPhase,
    lang::phrase,
    online::{Change, Follower, MatchSpec},
    rules::Game,
};

/// What has come from the room, but has yet to be shown.
pub(super) enum Unshown {
    Story(String),
    Replay(Box<AnyRecord>),
}

#[derive(Resource)]
pub(crate) struct Following<G: Game> {
    pub(crate) spec: MatchSpec<G>,
    pub(crate) follower: Follower<G>,
    pub(super) replay: Option<Arc<Record<G>>>,
    /// The hold is a frame behind what has been reported.
    pub(super) has_just_reported: bool,
    of_this_game: fn(AnyRecord) -> Option<Record<G>>,
}

impl<G: FileFormat> Following<G> {
    pub(super) fn new(spec: &MatchSpec<G>, of_this_game: fn(AnyRecord) -> Option<Record<G>>) -> Self {
        let follower = Follower::new(spec.matchup.rules);
        Self { spec: spec.clone(), follower, replay: None, of_this_game, has_just_reported: false }
    }

    /// `None` for a replay.
    pub(super) fn take_in(&mut self, next: Unshown) -> Result<Option<Change>, Problem> {
        match next {
            Unshown::Replay(record) => {
                let shown = self.follower.battle.as_ref().map(|battle| &battle.setup);
                let fits = |record: &Record<G>| record.ending().is_some() && Some(&record.setup) == shown;
                let record = (self.of_this_game)(*record).filter(fits);
                self.replay = Some(record.ok_or_else(|| Problem::new(phrase!("online-out-of-step")))?.into());
                Ok(None)
            }
            Unshown::Story(story) => {
                let change = self.follower.follow(&story)?;
                self.replay.take_if(|_| matches!(change, Change::Draft | Change::NewBattle));
                Ok(Some(change))
            }
        }
    }

    pub(super) fn phase(&self) -> TurnPhase {
        match &self.follower.battle {
            _ if self.replay.is_some() => TurnPhase::Over,
            Some(battle) if battle.lining_up => TurnPhase::Lineup,
            Some(battle) => G::resting_phase(&battle.state).into(),
            None => TurnPhase::Idle,
        }
    }
}
