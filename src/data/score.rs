//! The score of a series of battles.

use serde::{Deserialize, Serialize};

use super::SERIES_WINS;
use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeriesScore {
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl SeriesScore {
    #[must_use]
    pub(crate) fn plus(mut self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(side) => self.wins[side] += 1,
            Outcome::Draw => self.draws += 1,
        }
        self
    }

    pub(crate) fn battles(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The winner of a best of three.
    pub(crate) fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= SERIES_WINS.into())
    }
}
