//! Picking one of several options: the best, or by lot.

use arrayvec::ArrayVec;

use super::{Decision, Odds};
use crate::rules::{Dice, Game, MAX_CHOICES};

/// The option with the highest score; the first of them if several tie.
pub(super) fn best<T, S: PartialOrd>(scored: impl IntoIterator<Item = (T, S)>) -> Option<T> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
}

/// A choice drawn in proportion to its weight, with the odds if there was more than one.
pub(super) fn by_lot<G: Game>(weighted: impl Iterator<Item = (G::Choice, f32)>, seed: u64) -> Option<Decision<G>> {
    let weighted: ArrayVec<_, MAX_CHOICES> = weighted.filter(|&(_, weight)| weight > 0.0).collect();
    if let [(only, _)] = weighted[..] {
        return Some(Decision::new(only));
    }
    let mut left = Dice::new(seed).fraction() * weighted.iter().map(|(_, weight)| weight).sum::<f32>();
    let drawn = weighted.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    // Rounding can leave a sliver past the last weight.
    let &(choice, _) = drawn.or(weighted.last())?;
    Some(Decision::new(choice).with_odds(Odds::from_weights(weighted)))
}
