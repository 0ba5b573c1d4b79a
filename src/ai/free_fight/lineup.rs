//! The line-up under rules with quirks, where a scrapper's worth depends on its place.

use super::{
    match_up::bare_edge,
    quirk_worth::{STAY, Worth},
};
use crate::rules::{Dice, FreeFight, Lineup, TEAM_SIZE, View, free_fight::Scrapper};

/// How much of a stay each place can expect before the battle ends.
pub(super) const REACHED: [f32; TEAM_SIZE] = [1.0, 0.97, 0.85, 0.55, 0.25, 0.08];
/// How far chance may move a scrapper's worth, in HP, so that the order can't be read.
pub(super) const JITTER: f32 = 8.0;

/// What `own` gains on an average one of the foe's six while it is out, quirks aside.
pub(super) fn gain_over_a_stay(view: View<FreeFight>, own: &Scrapper) -> f32 {
    let edges: f32 = view.team(view.foe()).map(|(foe, _)| bare_edge(view.rules(), own, foe)).sum();
    STAY * edges / TEAM_SIZE as f32
}

/// From the order dealt, swaps two scrappers for as long as that adds to their worth.
pub(super) fn improve(view: View<FreeFight>, dice: &mut Dice) -> Lineup {
    let rules = view.rules();
    let mut worths = [[0.0; TEAM_SIZE]; TEAM_SIZE];
    for ((own, _), by_slot) in view.team(view.you()).zip(&mut worths) {
        let merit = gain_over_a_stay(view, own) + JITTER * dice.fraction();
        *by_slot = std::array::from_fn(|slot| REACHED[slot] * (merit + Worth::of(rules, own, slot).total()));
    }
    let total = |places: Lineup| (0..TEAM_SIZE).map(|slot| worths[usize::from(places.0[slot])][slot]).sum::<f32>();
    let mut places = Lineup::AS_DEALT;
    loop {
        let pairs = (0..TEAM_SIZE).flat_map(|one| (0..one).map(move |other| (one, other)));
        let mut swapped = pairs.map(|(one, other)| {
            let mut tried = places;
            tried.0.swap(one, other);
            tried
        });
        match swapped.find(|&tried| total(tried) > total(places)) {
            Some(better) => places = better,
            None => return places,
        }
    }
}
