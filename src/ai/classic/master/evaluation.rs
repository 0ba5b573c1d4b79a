//! A guess at the score where the tree stops, from what is left and from who beats whom.

use std::array;

use super::{
    duels::Arsenal,
    form::Form,
    lanes::{Lanes, larger, smaller},
};
use crate::{
    ai::search::{dot, score_of},
    rules::{
        Side, TEAM_SIZE,
        classic::{Item, State},
    },
};

pub(super) const FEATURES: usize = 13;

/// What each of `features` is worth.
pub(super) const WEIGHTS: [f32; FEATURES] =
    [0.35, 1.5, 0.46, 0.15, 0.52, 0.18, 0.18, 0.06, 0.06, -0.07, -0.13, 0.53, 0.04];

/// Side a's expected score in a battle that isn't over.
#[inline]
pub(super) fn score(arsenal: &Arsenal, state: &State) -> f32 {
    score_of(dot(&WEIGHTS, &features(arsenal, state)))
}

/// Side a's assets less b's. A lead counts for more the less is left to fight with.
#[inline]
pub(super) fn features(arsenal: &Arsenal, state: &State) -> [f32; FEATURES] {
    let mut forms = [Form::BLANK; 2];
    for side in Side::BOTH {
        forms[side].fill(&state.squads[side], &arsenal.one_hp[side], &arsenal.speed[side]);
    }
    let mut tournament = Tournament::default();
    tournament.play(arsenal, &forms);
    let Tournament { duels, margins, wins, a_answered, b_answered } = &tournament;

    let standing = [forms[0].hp.map(|hp| f32::from(hp > 0.0)), forms[1].hp.map(|hp| f32::from(hp > 0.0))];
    let sum = |lanes: &Lanes| lanes[..TEAM_SIZE].iter().sum::<f32>();
    let hp = [sum(&forms[0].hp), sum(&forms[1].hp)];
    let count = [sum(&standing[0]), sum(&standing[1])];

    let over_b = |lanes: &Lanes| (0..TEAM_SIZE).map(|foe| lanes[foe] * standing[1][foe]).sum::<f32>();
    let per_pair = (count[0] + count[1]) / (2.0 * count[0] * count[1]);

    // A side that is about to replace a scrapper gets to pick the duel.
    let [a, b] = [0, 1].map(|side| state.squads[side].slot());
    let current = match (standing[0][a] > 0.0, standing[1][b] > 0.0) {
        (true, true) => duels[a][b],
        (false, true) => b_answered[b],
        (true, false) => {
            (0..TEAM_SIZE).filter(|&foe| standing[1][foe] > 0.0).map(|foe| duels[a][foe]).fold(1.0, smaller)
        }
        (false, false) => 0.0,
    };
    let is_fighting = standing[0][a] * standing[1][b];
    let a_burdens = forms[0].burdens;
    let b_burdens = forms[1].burdens;
    let bag = |item| {
        let [a, b] = [0, 1].map(|side| f32::from(state.squads[side].bag[item]));
        // Each further item is worth less, or a full bag would hide everything else.
        6.0 * (a / (a + 6.0) - b / (b + 6.0))
    };

    let urgency = 1.0 / (hp[0] + hp[1] + 0.5).sqrt();
    [
        hp[0] - hp[1],
        count[0] - count[1],
        over_b(margins) * per_pair,
        over_b(wins) * per_pair,
        a_answered + over_b(b_answered),
        current,
        (8.0 * current).clamp(-1.0, 1.0),
        a_burdens[0] - b_burdens[0],
        a_burdens[1] - b_burdens[1],
        a_burdens[2] - b_burdens[2],
        is_fighting * (forms[0].hp[a] - forms[1].hp[b]) + (standing[0][a] - standing[1][b]) * 0.5,
        bag(Item::MaxPotion),
        bag(Item::FullHeal),
    ]
    .map(|feature| feature * urgency)
}

/// Each of side a's standing scrappers against each of b's. The lanes are b's places.
#[derive(Default)]
struct Tournament {
    duels: [Lanes; TEAM_SIZE],
    margins: Lanes,
    wins: Lanes,
    /// For each scrapper, how its toughest opponent does: a's are summed, b's are kept by place.
    a_answered: f32,
    b_answered: Lanes,
}

impl Tournament {
    /// Inlined, this loses its vector arithmetic, because its callers read only six lanes of the eight.
    #[inline(never)]
    fn play(&mut self, arsenal: &Arsenal, forms: &[Form; 2]) {
        self.b_answered = [-1.0; 8];
        // Enough that a fainted scrapper is never the toughest opponent.
        let handicaps = forms[1].hp.map(|hp| if hp > 0.0 { 0.0 } else { 2.0 });
        for place in 0..TEAM_SIZE {
            if forms[0].hp[place] > 0.0 {
                self.duels[place] = arsenal.duels(forms, place);
            }
        }
        // A pass of its own, so that no duel waits for the one before.
        for (row, &hp) in self.duels.iter().zip(&forms[0].hp) {
            if hp == 0.0 {
                continue;
            }
            for (foe, &margin) in row.iter().enumerate() {
                self.margins[foe] += margin;
                self.wins[foe] += smaller(larger(8.0 * margin, -1.0), 1.0);
                self.b_answered[foe] = larger(margin, self.b_answered[foe]);
            }
            let against = |foe: usize| row[foe] + handicaps[foe];
            let [a, b, c, d] = array::from_fn(|foe| smaller(against(foe), against(foe + 4)));
            self.a_answered += smaller(smaller(smaller(a, c), smaller(b, d)), 1.0);
        }
    }
}
