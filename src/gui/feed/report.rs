//! What the referee tells the window.

use std::sync::Arc;

use bevy::prelude::Message;

use crate::{
    data::{Record, Row},
    rules::{Ending, Game, Redacted},
};

#[derive(Message, Clone)]
pub(crate) enum Report<G: Game> {
    /// A battle begins, or is taken up midway.
    Began(History<G>),
    LinedUp(Redacted<G>),
    /// Both choices are in, and so no longer secret.
    Chosen(Row<G>),
    /// An event, with the battle just after it.
    Happened(G::Event, Redacted<G>),
    Forfeited(Ending, Redacted<G>),
    /// The battle is over, and all of it may be seen.
    Finished(Arc<Record<G>>),
}

/// What has happened before the window begins to follow a battle.
#[derive(Clone)]
pub(crate) struct History<G: Game> {
    pub(crate) now: Redacted<G>,
    /// Whether the teams have still to line up.
    pub(crate) lining_up: bool,
    /// How many rows have been played.
    pub(crate) rows: usize,
    pub(crate) last_row: Option<LastRow<G>>,
    /// Each with the state just after it.
    pub(crate) events: Vec<(G::Event, G::State)>,
}

#[derive(Clone)]
pub(crate) struct LastRow<G: Game> {
    pub(crate) row: Row<G>,
    pub(crate) chosen_in: G::State,
}

impl<G: Game> Report<G> {
    pub(crate) fn history(&self) -> Option<&History<G>> {
        if let Self::Began(history) = self { Some(history) } else { None }
    }

    /// Whether the referee has taken the seats' answers, and added them to the record.
    pub(crate) fn took_answers(&self) -> bool {
        matches!(self, Self::LinedUp(_) | Self::Chosen(_) | Self::Forfeited(..))
    }
}
