//! How a battle came to be as it is. Pickles, logs and replays are all made from that, and not from its state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{TEAM_SIZE, Team};

#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// From its first turn, with these teams from its own pool.
    Dealt([Team; 2]),
    /// From the protocol's `start` and a view.
    Seen(Arc<[String; 2]>),
}

/// Sides and choices are given by their places in their lists.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Event {
    LineUp(u8, [u8; TEAM_SIZE]),
    /// The line-ups became final.
    Begin,
    Step([u8; 2]),
    Imagine {
        side: u8,
        seed: u64,
        lining_up: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct History {
    pub(super) origin: Origin,
    /// The seed that it had then.
    pub(super) seed: u64,
    pub(super) events: Vec<Event>,
}

impl History {
    /// How many of the events were over when what is hidden was last guessed. `None` if it never was.
    pub(super) fn last_guess(&self) -> Option<usize> {
        let imagined = self.events.iter().rposition(|event| matches!(event, Event::Imagine { .. }));
        imagined.map(|place| place + 1).or(matches!(self.origin, Origin::Seen(_)).then_some(0))
    }
}
