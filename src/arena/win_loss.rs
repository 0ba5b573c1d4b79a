//! Results from one side's point of view.

/// A double forfeit is a loss for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WinLoss {
    pub(crate) wins: u64,
    pub(crate) draws: u64,
    pub(crate) losses: u64,
}

impl WinLoss {
    pub(crate) fn battles(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// Wins plus half the draws.
    pub(crate) fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Points a battle.
    pub(crate) fn share(self) -> f64 {
        self.points() / self.battles().max(1) as f64
    }

    pub(super) fn count(&mut self, halves: u8) {
        match halves {
            0 => self.losses += 1,
            1 => self.draws += 1,
            _ => self.wins += 1,
        }
    }
}

impl std::iter::Sum for WinLoss {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, score| Self {
            wins: sum.wins + score.wins,
            draws: sum.draws + score.draws,
            losses: sum.losses + score.losses,
        })
    }
}
