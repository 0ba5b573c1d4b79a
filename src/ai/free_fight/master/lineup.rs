//! Picks the line-up by searching every pair of leads.

use super::search::{Ban, Search};
use crate::{
    ai::{
        free_fight::{
            lineup::{JITTER, REACHED, gain_over_a_stay},
            quirk_worth::Worth,
        },
        search::{Matrix, Meter, normalised},
    },
    rules::{Battle, Dice, FreeFight, Lineup, Side, TEAM_SIZE, Team, View},
};

/// The most rounds of search, each with twice the effort of the last. It bounds the memory that 36 searches take.
const ROUNDS: u32 = 14;
/// How far the foe is taken to lead as expected, rather than with its best mix of leads.
const TRUST: f32 = 0.7;
/// How far the foe is expected to keep to one of the guesses at its line-up, rather than to pick just any.
const GUESSED: f32 = 0.7;
/// The trainer's HP that a whole point of score is worth.
const HP_OF_A_WIN: f32 = 500.0;
/// How much of a scrapper's merit comes from the search, rather than from its figures.
const SEARCHED: f32 = 0.8;

type ByPlace = [f32; TEAM_SIZE];

/// The lead is drawn from the best mix of leads. The rest follow by how well each does against those it may meet.
/// `guesses` are line-ups that the foe may have picked.
pub(super) fn line_up(view: View<FreeFight>, guesses: &[Team], ban: Option<Ban>, meter: Meter, seed: u64) -> Lineup {
    let battle = view.imagine(seed);
    let mut dice = Dice::new(!seed);
    let leads = search_leads(&battle, view.you(), ban, meter);
    let foes = &battle.setup.teams[view.foe()];
    // By place in the order, then by scrapper.
    let scores: [ByPlace; TEAM_SIZE] = std::array::from_fn(|slot| leads.row_scores(&met_at(slot, foes, guesses)));

    let mut left = dice.fraction();
    let lead = leads.leaning(TRUST, |row| scores[0][row]).solve().rows.iter().position(|share| {
        left -= share;
        left < 0.0
    });
    let merit = |place: u8| if lead == Some(place.into()) { f32::MAX } else { scores[1][usize::from(place)] };
    let mut places = Lineup::AS_DEALT.0;
    places.sort_by(|&a, &b| merit(b).total_cmp(&merit(a)));
    if view.rules().quirks {
        arrange_bench(&mut places, &worths(view, &scores, &mut dice));
    }
    Lineup(places)
}

/// The score when each of `side`'s scrappers leads against each of the foe's.
fn search_leads(battle: &Battle<FreeFight>, side: Side, ban: Option<Ban>, mut meter: Meter) -> Matrix<TEAM_SIZE> {
    let pairs = (0..TEAM_SIZE).flat_map(|own| (0..TEAM_SIZE).map(move |foe| (own, foe)));
    let mut searches: Vec<Search> = pairs.map(|(own, foe)| opening(battle, side, own, foe).without(ban)).collect();
    let mut leads = Matrix::new(TEAM_SIZE, TEAM_SIZE);
    for round in 0..ROUNDS {
        let mut deeper = leads;
        for (cell, search) in deeper.cells.as_flattened_mut().iter_mut().zip(&mut searches) {
            *cell = search.with_effort((1 << round) as f32, &mut meter).value();
        }
        // Scores compare fairly only after equal effort.
        if round > 0 && meter.is_spent() {
            break;
        }
        leads = deeper;
    }
    leads
}

fn opening(battle: &Battle<FreeFight>, side: Side, own: usize, foe: usize) -> Search<'static> {
    let mut setup = battle.setup.clone();
    if !setup.rules.quirks {
        setup.teams[side].swap(0, own);
        setup.teams[side.foe()].swap(0, foe);
        return Search::new(&Battle::new(setup, 0), side);
    }
    // Most of a team fights, so each scrapper is judged by itself: all get the same benches, which vary by the foe.
    let team = &mut setup.teams[side];
    team[0] = team[own];
    team[1..].rotate_left(foe % (TEAM_SIZE - 1));
    setup.teams[side.foe()].rotate_left(foe);
    Search::among(1, &Battle::new(setup, 0), side)
}

/// The chance that the scrapper in place `slot` meets each of `foes`. Behind the lead, it may be a place out.
fn met_at(slot: usize, foes: &Team, guesses: &[Team]) -> ByPlace {
    let nearness = |place: usize| match (slot, place.abs_diff(slot)) {
        (0, 0) => 1.0,
        (1.., 0) => 0.5,
        (1.., 1) => 0.25,
        _ => 0.0,
    };
    normalised(std::array::from_fn(|column| {
        let places = guesses.iter().filter_map(|team| team.iter().position(|&member| member == foes[column]));
        let guessed = places.map(nearness).sum::<f32>() / guesses.len().max(1) as f32;
        GUESSED * guessed + (1.0 - GUESSED) / TEAM_SIZE as f32
    }))
}

/// What each scrapper is worth in each place, in HP. The search saw its quirks as they work in the lead.
fn worths(view: View<FreeFight>, scores: &[ByPlace; TEAM_SIZE], dice: &mut Dice) -> [ByPlace; TEAM_SIZE] {
    let rules = view.rules();
    let mut worths = [[0.0; TEAM_SIZE]; TEAM_SIZE];
    for (place, (own, _)) in view.team(view.you()).enumerate() {
        let quirks = |slot| Worth::of(rules, own, slot).total();
        let rough = (1.0 - SEARCHED) * (gain_over_a_stay(view, own) + quirks(0)) + JITTER * dice.fraction();
        worths[place] = std::array::from_fn(|slot| {
            let searched = SEARCHED * HP_OF_A_WIN * scores[slot][place];
            REACHED[slot] * (searched + rough + quirks(slot) - quirks(0))
        });
    }
    worths
}

/// Swaps two scrappers behind the lead for as long as that adds to their worth.
fn arrange_bench(places: &mut [u8; TEAM_SIZE], worths: &[ByPlace; TEAM_SIZE]) {
    let pairs = (1..TEAM_SIZE).flat_map(|one| (1..one).map(move |other| (one, other)));
    let worth = |place: u8, slot: usize| worths[usize::from(place)][slot];
    while let Some((one, other)) = pairs.clone().find(|&(one, other)| {
        let first = places[one];
        let second = places[other];
        worth(first, other) + worth(second, one) > worth(first, one) + worth(second, other)
    }) {
        places.swap(one, other);
    }
}
