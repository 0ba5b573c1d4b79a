//! The score of a series of battles.

use crate::{
    data::SERIES_WINS,
    rules::{Outcome, Side},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeriesScore {
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl SeriesScore {
    #[must_use]
    pub(super) fn plus(mut self, outcome: Outcome) -> Self {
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
    pub(super) fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= SERIES_WINS.into())
    }
}
