//! A guess at the score where the tree stops, from what is left and from who beats whom.

use super::duels::{Arsenal, Lanes};
use crate::{
    ai::search::{dot, score_of},
    rules::{
        Side, TEAM_SIZE,
        classic::{Condition, Item, Squad, State},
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
    let forms = [arsenal.form(state, Side::A), arsenal.form(state, Side::B)];
    let standing = [forms[0].hp.map(|hp| f32::from(hp > 0.0)), forms[1].hp.map(|hp| f32::from(hp > 0.0))];
    let sum = |lanes: &Lanes| lanes[..TEAM_SIZE].iter().sum::<f32>();
    let (hp, count) = ([sum(&forms[0].hp), sum(&forms[1].hp)], [sum(&standing[0]), sum(&standing[1])]);

    let mut duels = [Lanes::default(); TEAM_SIZE];
    // For each scrapper, how its toughest opponent does: a's are summed, b's are kept by place.
    let (mut a_answered, mut b_answered) = (0.0, [-1.0_f32; 8]);
    let (mut margins, mut wins) = (Lanes::default(), Lanes::default());
    for place in (0..TEAM_SIZE).filter(|&place| standing[0][place] > 0.0) {
        duels[place] = arsenal.duels(&forms, place);
        let mut worst = [0.0; 8];
        for (foe, &margin) in duels[place].iter().enumerate() {
            margins[foe] += margin;
            wins[foe] += (8.0 * margin).clamp(-1.0, 1.0);
            b_answered[foe] = if margin > b_answered[foe] { margin } else { b_answered[foe] };
            worst[foe] = margin + 2.0 * (1.0 - standing[1][foe]);
        }
        a_answered += worst[..TEAM_SIZE].iter().fold(1.0, |worst, &margin| if margin < worst { margin } else { worst });
    }
    let over_b = |lanes: &Lanes| (0..TEAM_SIZE).map(|foe| lanes[foe] * standing[1][foe]).sum::<f32>();
    let per_pair = (count[0] + count[1]) / (2.0 * count[0] * count[1]);

    // A side that is about to replace a scrapper gets to pick the duel.
    let [a, b] = [0, 1].map(|side| state.squads[side].slot());
    let current = match (standing[0][a] > 0.0, standing[1][b] > 0.0) {
        (true, true) => duels[a][b],
        (false, true) => b_answered[b],
        (true, false) => {
            (0..TEAM_SIZE).filter(|&foe| standing[1][foe] > 0.0).map(|foe| duels[a][foe]).fold(1.0, f32::min)
        }
        (false, false) => 0.0,
    };
    let is_fighting = standing[0][a] * standing[1][b];
    let (a_burdens, b_burdens) = (burdens(&state.squads[0], &forms[0].hp), burdens(&state.squads[1], &forms[1].hp));
    let bag = |item| {
        let [a, b] = [0, 1].map(|side| f32::from(state.squads[side].bag[item]));
        // Each further item is worth less, or a full bag would hide everything else.
        6.0 * (a / (a + 6.0) - b / (b + 6.0))
    };

    let urgency = 1.0 / (hp[0] + hp[1] + 0.5).sqrt();
    [
        hp[0] - hp[1],
        count[0] - count[1],
        over_b(&margins) * per_pair,
        over_b(&wins) * per_pair,
        a_answered + over_b(&b_answered),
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

/// The HP of the scrapper that can't move, that are paralysed, and that are wasting away.
#[inline]
fn burdens(squad: &Squad, hp: &Lanes) -> [f32; 3] {
    let mut burdens = [0.0; 3];
    for (fighter, hp) in squad.team.iter().zip(hp) {
        match fighter.condition {
            None => {}
            Some(Condition::Sleep | Condition::Freeze) => burdens[0] += hp,
            Some(Condition::Paralysis) => burdens[1] += hp,
            Some(Condition::Poison | Condition::Toxic | Condition::Burn) => burdens[2] += hp,
        }
    }
    burdens
}
