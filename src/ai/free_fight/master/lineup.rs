//! Picks the fighting order by searching every pair of leads.

use super::search::Search;
use crate::{
    ai::{
        free_fight::running_order,
        search::{Matrix, Meter},
    },
    rules::{Battle, Dice, FreeFight, Lineup, Side, TEAM_SIZE, View},
};

const DEEPEST: u8 = 12;
/// How far the foe is taken to lead with just any scrapper, rather than with its best mix of them.
const INDIFFERENCE: f32 = 0.7;

/// The lead is drawn from the best mix of leads. The rest follow by how well each does against the foe's six.
pub(super) fn line_up(view: View<FreeFight>, mut meter: Meter, seed: u64) -> Lineup {
    let (guess, side) = (view.imagine(seed), view.you());
    let mut searches: Vec<Search> = (0..TEAM_SIZE * TEAM_SIZE)
        .map(|pair| {
            let mut setup = guess.setup.clone();
            let leads = side.pair(pair / TEAM_SIZE, pair % TEAM_SIZE);
            Side::BOTH.into_iter().for_each(|side| setup.teams[side].swap(0, leads[side]));
            Search::new(&Battle::new(setup, seed), side)
        })
        .collect();

    let mut leads = Matrix::<TEAM_SIZE>::new(TEAM_SIZE, TEAM_SIZE);
    for depth in 1..=DEEPEST {
        let mut deeper = leads;
        for (cell, search) in deeper.cells.as_flattened_mut().iter_mut().zip(&mut searches) {
            *cell = search.at_depth(depth, &mut meter).value();
        }
        if depth > 1 && meter.is_spent() {
            break;
        }
        leads = deeper;
    }

    let mix = leads.leaning(INDIFFERENCE, |row| leads.row_mean(row)).solve().rows;
    let mut dice = Dice::new(!seed);
    let mut left = dice.fraction();
    let lead = mix.iter().position(|share| {
        left -= share;
        left < 0.0
    });
    let merit = |place: u8| if lead == Some(place.into()) { f32::MAX } else { leads.row_mean(place.into()) };
    let mut places = Lineup::AS_DEALT.0;
    places.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    if view.rules().quirks { running_order::improve(view, Lineup(places), 1, &mut dice) } else { Lineup(places) }
}
