//! Learns how the foe gives orders: several simple theories, each believed as far as it has predicted well.

use super::{
    node::{ByOrder, ORDERS},
    opponent_models::{MODELS, Mixes, PRIORS_AND_STRAYING, SOUND},
};
use crate::{
    ai::search::{Mix, normalised},
    rules::{
        Legal, Listed,
        free_fight::{Aim, Order},
    },
};

/// What a player might react to. Pairs are `master`'s, then the foe's.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    can_pay: [bool; 2],
    last: [Aim; 2],
}

const SITUATIONS: usize = 64;

impl Situation {
    #[inline]
    pub(super) fn new(legal: [Legal<Order>; 2], last: [Order; 2]) -> Self {
        Self { can_pay: legal.map(|legal| legal.contains(Order::TrainerPower)), last: last.map(Order::aim) }
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.can_pay[0])
            | usize::from(self.can_pay[1]) << 1
            | (self.last[0] as usize) << 2
            | (self.last[1] as usize) << 4
    }
}

// The parts of a situation, as bits of its index.
const MY_RAGE: usize = 0b1;
const ITS_RAGE: usize = 0b10;
const MY_LAST: usize = 0b1100;
const ITS_LAST: usize = 0b11_0000;

/// For each theory: what the foe reacts to, how many orders' worth of doubt it starts with, and its prior.
const THEORIES: [(usize, f32, f32); 10] = [
    (0, 0.1, 0.3),
    (0, 3.0, 0.1),
    (0, 60.0, 0.1),
    (MY_RAGE, 0.3, 0.05),
    (MY_RAGE, 3.0, 0.1),
    (ITS_RAGE, 0.3, 0.05),
    (MY_RAGE | ITS_RAGE, 2.0, 0.1),
    (MY_LAST, 0.3, 0.05),
    (ITS_LAST, 0.3, 0.05),
    (MY_LAST | ITS_LAST, 0.5, 0.02),
];
/// The chance each turn that the foe changes its ways.
const FICKLENESS: f32 = 0.02;
/// What an order seen still counts for a turn later.
const RETENTION: f32 = 0.97;
/// A forecast leaves out orders this much less likely than the likeliest, which lets the search go deeper.
const NEGLIGIBLE: f32 = 0.12;
/// The share of attacks taken to be power attacks, when there is rage, before any has been seen.
const POWER_PRIOR: f32 = 0.8;

#[derive(Clone)]
struct Theory {
    belief: f32,
    /// By the situation's index, less the parts that this theory ignores.
    counts: [Counts; SITUATIONS],
}

#[derive(Clone, Copy, Default)]
struct Counts {
    aims: [f32; 3],
    /// Basic and power attacks, when there was rage for either.
    attacks: [f32; 2],
}

impl Counts {
    fn chances(&self, doubt: f32, can_pay: bool) -> [f32; ORDERS] {
        let seen: f32 = self.aims.iter().sum();
        let [trainer, scrapper, defend] = self.aims.map(|count| (count + doubt / 3.0) / (seen + doubt));
        let [basic, power] = self.attacks;
        let doubt = doubt.min(2.0);
        let power = f32::from(can_pay) * (power + doubt * POWER_PRIOR) / (basic + power + doubt);
        [trainer * (1.0 - power), scrapper * (1.0 - power), defend, trainer * power, scrapper * power]
    }
}

#[derive(Clone)]
pub(super) struct Habits {
    theories: Vec<Theory>,
    /// The belief in each opponent model. These and the theories' beliefs add up to 1.
    models: [f32; MODELS],
}

fn total_prior() -> f32 {
    let models: f32 = PRIORS_AND_STRAYING.iter().map(|&(prior, _)| prior).sum();
    models + THEORIES.iter().map(|&(.., prior)| prior).sum::<f32>()
}

impl Habits {
    pub(super) fn new() -> Self {
        let theory = |&(.., prior): &(usize, f32, f32)| Theory {
            belief: prior / total_prior(),
            counts: [Counts::default(); SITUATIONS],
        };
        let models = PRIORS_AND_STRAYING.map(|(prior, _)| prior / total_prior());
        Self { theories: THEORIES.iter().map(theory).collect(), models }
    }

    /// The chance that the foe is following a habit.
    pub(super) fn confidence(&self) -> f32 {
        self.theories.iter().map(|theory| theory.belief).sum()
    }

    /// The belief in each opponent model that may go wrong, with the mix that it would play.
    pub(super) fn fallible(&self, mixes: &Mixes) -> impl Iterator<Item = (f32, ByOrder)> {
        self.models.into_iter().zip(*mixes).skip(SOUND + 1).filter_map(|(belief, mix)| Some((belief, mix?)))
    }

    /// Takes in an order that the foe picked from `legal`. A model with no mix is judged as the sound one is.
    pub(super) fn learn(&mut self, situation: Situation, legal: Legal<Order>, order: Order, mixes: &Mixes) {
        let column = legal.iter().position(|legal| legal == order);
        let Some(column) = column.filter(|_| legal.contains(Order::Defend)) else { return };
        let can_pay = situation.can_pay[1];
        let even = 1.0 / legal.count() as f32;
        for ((belief, mix), (_, straying)) in self.models.iter_mut().zip(mixes).zip(PRIORS_AND_STRAYING) {
            *belief *= mix.or(mixes[SOUND]).map_or(even, |mix| straying * even + (1.0 - straying) * mix[column]);
        }
        for (theory, (heeded, doubt, _)) in self.theories.iter_mut().zip(THEORIES) {
            let counts = &mut theory.counts[situation.index() & heeded];
            theory.belief *= counts.chances(doubt, can_pay)[order.index()];
            counts.aims = counts.aims.map(|count| count * RETENTION);
            counts.aims[order.aim() as usize] += 1.0;
            if can_pay && order != Order::Defend {
                counts.attacks = counts.attacks.map(|count| count * RETENTION);
                counts.attacks[usize::from(order.is_power())] += 1.0;
            }
        }
        let total = self.confidence() + self.models.iter().sum::<f32>();
        let renewed =
            |belief: f32, prior: f32| (1.0 - FICKLENESS) * belief / total + FICKLENESS * prior / total_prior();
        for (belief, (prior, _)) in self.models.iter_mut().zip(PRIORS_AND_STRAYING) {
            *belief = renewed(*belief, prior);
        }
        for (theory, (.., prior)) in self.theories.iter_mut().zip(THEORIES) {
            theory.belief = renewed(theory.belief, prior);
        }
    }

    /// What the foe will do in each situation, if it is following a habit.
    pub(super) fn forecast(&self) -> Forecast {
        Forecast(std::array::from_fn(|situation| {
            let mut weights = [0.0; ORDERS];
            for (theory, (heeded, doubt, _)) in self.theories.iter().zip(THEORIES) {
                let chances = theory.counts[situation & heeded].chances(doubt, situation & ITS_RAGE != 0);
                weights.iter_mut().zip(chances).for_each(|(weight, chance)| *weight += theory.belief * chance);
            }
            weights
        }))
    }
}

/// A weight for each of the foe's orders, by situation.
pub(super) struct Forecast([[f32; ORDERS]; SITUATIONS]);

impl Forecast {
    /// The chance of each of the foe's orders.
    pub(super) fn mix(&self, legal: [Legal<Order>; 2], last: [Order; 2]) -> Mix {
        Mix::new(self.weights(legal, last))
    }

    /// The same by legal order, without the negligible ones.
    #[inline]
    pub(super) fn likely(&self, legal: [Legal<Order>; 2], last: [Order; 2]) -> ByOrder {
        let mut chances = [0.0; ORDERS];
        chances.iter_mut().zip(self.weights(legal, last)).for_each(|(chance, (_, weight))| *chance = weight);
        let least = NEGLIGIBLE * chances.into_iter().fold(0.0, f32::max);
        normalised(chances.map(|chance| if chance < least { 0.0 } else { chance }))
    }

    #[inline]
    fn weights(&self, legal: [Legal<Order>; 2], last: [Order; 2]) -> impl Iterator<Item = (Order, f32)> + Clone {
        let weights = &self.0[Situation::new(legal, last).index()];
        legal[1].iter().map(|order| (order, weights.get(order.index()).copied().unwrap_or(1.0)))
    }
}
