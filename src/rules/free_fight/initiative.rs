//! Who acts first.

use std::hint::select_unpredictable;

use super::{RuleSet, Scrapper, State};
use crate::rules::Side;

/// The scrapper that each side has out.
pub(super) type Actives<'a> = [Option<&'a Scrapper>; 2];

/// The side that goes first by fresh legs, or else by speed. `None` if both go at once.
#[inline(always)]
pub(super) fn quicker(rules: &RuleSet, state: &State, [a, b]: Actives) -> Option<Side> {
    let rank = |side: Side, scrapper: &Scrapper| {
        let is_fresh = rules.fresh_legs & state.corners[side].is_replacement();
        u32::from(is_fresh) << u16::BITS | u32::from(rules.initiative(scrapper))
    };
    greater(rank(Side::A, a?), rank(Side::B, b?))
}

/// The side whose scrapper has fresh legs, if it faces one that hasn't.
pub(super) fn fresher(rules: &RuleSet, state: &State) -> Option<Side> {
    let [a, b] = &state.corners;
    greater(a.is_replacement(), b.is_replacement()).filter(|_| rules.fresh_legs && a.has_scrapper() && b.has_scrapper())
}

/// The side that goes first by speed alone, or `None` if both go at once.
#[inline(always)]
pub(super) fn faster(rules: &RuleSet, [a, b]: Actives) -> Option<Side> {
    if rules.speed { greater(rules.initiative(a?), rules.initiative(b?)) } else { None }
}

#[inline(always)]
fn greater<T: Ord>(a: T, b: T) -> Option<Side> {
    (a != b).then_some(select_unpredictable(a > b, Side::A, Side::B))
}
