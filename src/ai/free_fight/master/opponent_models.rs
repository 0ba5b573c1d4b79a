//! Opponent models: what a foe would play if it looked at the position, but less far ahead than `master` does.

use super::node::{ByOrder, ORDERS};
use crate::{
    ai::{
        free_fight::{match_up::price_of_faint, quirk_worth::RAGE},
        search::{Matrix, normalised},
    },
    rules::{
        FreeFight, Side, View,
        free_fight::{Aim, Order},
    },
};

pub(super) const MODELS: usize = 7;
/// The place of the foe that plays its best mix, and so leaves nothing to punish.
pub(super) const SOUND: usize = 0;

/// For each model, in the order of [`mixes`]: its prior, and how often it strays from the mix found for it.
pub(super) const PRIORS_AND_STRAYING: [(f32, f32); MODELS] =
    [(0.7, 0.25), (SIMULATED_FOE_PRIOR, 0.25), (0.1, 0.25), (0.1, 0.1), (0.1, 0.1), (0.2, 0.1), (0.1, 0.1)];
const SIMULATED_FOE_PRIOR: f32 = 1.0;

/// A greedy player now and then picks an order that pays within this share of a basic attack of the best one.
const NEAR_ENOUGH: f32 = 0.5;
/// The share of its worth at which a greedy player counts the rage that it spends.
const THRIFT: f32 = 0.4;

/// The mix that each model would play as the foe; `None` if there was no time to find out.
pub(super) type Mixes = [Option<ByOrder>; MODELS];

/// `game` comes from the whole search, and `one_ply` from one turn of it.
pub(super) fn mixes(
    view: View<FreeFight>,
    game: &Matrix<ORDERS>,
    one_ply: &Matrix<ORDERS>,
    simulated_foe: Option<ByOrder>,
) -> Mixes {
    let [sound, hasty] = [game, one_ply].map(|game| Some(game.opposed().best_mix()));
    let pays = foe_pays(view);
    let margin = NEAR_ENOUGH * view.active(view.foe()).map_or(1.0, |(foe, _)| foe.basic.damage.max(1).into());
    let [blow, repeat, blend, any] = naive_forecasts(view).map(|expected| Some(greedy(&pays, &expected, margin)));
    [sound, simulated_foe, hasty, blow, repeat, blend, any]
}

/// What a foe may expect of this seat: a blow at the trainer, its last aim again, a blend, or anything.
fn naive_forecasts(view: View<FreeFight>) -> [ByOrder; 4] {
    let legal = view.legal();
    let chances = |weight: &dyn Fn(Order) -> f32| {
        let mut weights = [0.0; ORDERS];
        weights.iter_mut().zip(legal.iter()).for_each(|(slot, order)| *slot = weight(order));
        normalised(weights)
    };
    let hardest = |aim: Aim| Some(aim.order(legal.contains(Order::TrainerPower))).filter(|&it| legal.contains(it));
    let blow = hardest(Aim::Trainer).unwrap_or(legal.first());
    let repeat = view.last_choice(view.you()).and_then(|last| hardest(last.aim())).unwrap_or(blow);
    [
        chances(&|order| f32::from(order == blow)),
        chances(&|order| f32::from(order == repeat)),
        chances(&|order| f32::from(order == blow) + f32::from(order == repeat) + 1.0 / legal.count() as f32),
        chances(&|_| 1.0),
    ]
}

/// What the foe's orders gain it this turn, by this seat's, in HP of the trainers.
fn foe_pays(view: View<FreeFight>) -> Matrix<ORDERS> {
    let mut pays = Matrix::new(view.foe_legal().count() as usize, view.legal().count() as usize);
    for (cells, theirs) in pays.cells.iter_mut().zip(view.foe_legal().iter()) {
        for (cell, mine) in cells.iter_mut().zip(view.legal().iter()) {
            let exchange = view.exchange(mine, theirs);
            let loss = |side: Side| {
                let worn = view.active(side).map_or(0.0, |(_, hp)| exchange.scrapper_loss[side] as f32 / f32::from(hp));
                let rage = THRIFT * RAGE * exchange.rage_spent[side] as f32;
                exchange.trainer_loss[side] as f32 + worn * price_of_faint(view.rules()) + rage
            };
            *cell = loss(view.you()) - loss(view.foe());
        }
    }
    pays
}

/// Mostly the row that pays best against `expected`, and sometimes one within `margin` of it.
fn greedy(pays: &Matrix<ORDERS>, expected: &ByOrder, margin: f32) -> ByOrder {
    let scores = &pays.row_scores(expected)[..pays.rows];
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut weights = [0.0; ORDERS];
    for (weight, score) in weights.iter_mut().zip(scores) {
        let nearness = (1.0 - (best - score) / margin).max(0.0);
        *weight = nearness * nearness;
    }
    normalised(weights)
}
