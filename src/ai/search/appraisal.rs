//! What a search makes of one decision.

use super::{Matrix, dot};
use crate::{
    ai::Odds,
    rules::{Dice, Legal, Listed, MAX_CHOICES},
};

/// A chance for each choice, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mix([f32; MAX_CHOICES]);

impl Mix {
    /// From weights of any scale, not all 0.
    pub(crate) fn new<C: Listed>(weights: impl IntoIterator<Item = (C, f32)>) -> Self {
        let mut shares = [0.0; MAX_CHOICES];
        for (choice, weight) in weights {
            shares[choice.index()] = weight;
        }
        let total: f32 = shares.iter().sum();
        Self(shares.map(|share| share / total))
    }

    pub(crate) fn of<C: Listed>(&self, choice: C) -> f32 {
        self.0[choice.index()]
    }

    pub(crate) fn iter<C: Listed>(self) -> impl Iterator<Item = (C, f32)> {
        C::ALL.iter().copied().zip(self.0).filter(|&(_, share)| share > 0.0)
    }

    pub(crate) fn likeliest<C: Listed>(self) -> (C, f32) {
        self.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((C::PASS, 1.0))
    }

    pub(crate) fn draw<C: Listed>(self, dice: &mut Dice) -> C {
        let mut left = dice.fraction();
        let drawn = self.iter().find(|&(_, share)| {
            left -= share;
            left < 0.0
        });
        drawn.unwrap_or_else(|| self.likeliest()).0
    }

    pub(crate) fn odds<C: Listed>(self) -> Odds {
        Odds::from_weights(self.iter::<C>())
    }
}

/// One side's prospects if both sides play their best mix.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Appraisal {
    pub(crate) score: f32,
    pub(crate) mix: Mix,
    /// The score of each legal choice, by its index, against the foe's best mix.
    pub(crate) values: [f32; MAX_CHOICES],
}

impl Appraisal {
    /// `game` has a row for each of `legal`.
    pub(crate) fn new<C: Listed, const N: usize>(game: &Matrix<N>, legal: Legal<C>) -> Self {
        let reply = game.opposed().best_mix();
        let mut values = [0.0; MAX_CHOICES];
        for (choice, row) in legal.iter().zip(&game.cells) {
            values[choice.index()] = dot(row, &reply).clamp(0.0, 1.0);
        }
        Self { score: game.value(), mix: Mix::new(legal.iter().zip(game.best_mix())), values }
    }
}
