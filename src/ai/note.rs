//! What an agent tells watchers about a choice.

use serde::{Deserialize, Serialize};

use super::Reason;
use crate::rules::{Listed, MAX_CHOICES};

/// Empty for a person's choice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(crate) reason: Option<Reason>,
    pub(crate) odds: Option<Odds>,
}

/// The chance, in percent, that each choice had of being made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Odds([u8; MAX_CHOICES]);

impl Odds {
    /// From weights of any scale.
    pub(crate) fn from_weights<C: Listed>(weights: impl IntoIterator<Item = (C, f32)>) -> Self {
        let mut shares = [0.0; MAX_CHOICES];
        for (choice, weight) in weights {
            shares[choice.index()] += weight;
        }
        let total: f32 = shares.iter().sum();
        // `round` is a library call on x86-64, and this is worked out for most choices.
        Self(shares.map(|share| (share / total * 100.0 + 0.5) as u8))
    }

    /// From what [`iter`](Self::iter) gave.
    pub(crate) fn from_percents<C: Listed>(percents: impl IntoIterator<Item = (C, u8)>) -> Self {
        let mut odds = Self::default();
        for (choice, percent) in percents {
            odds.0[choice.index()] = percent;
        }
        odds
    }

    pub(crate) fn of<C: Listed>(self, choice: C) -> u8 {
        self.0[choice.index()]
    }

    /// The choices that had any chance.
    pub(crate) fn iter<C: Listed>(self) -> impl Iterator<Item = (C, u8)> {
        C::ALL.iter().copied().zip(self.0).filter(|&(_, percent)| percent > 0)
    }
}
