//! Learns how the foe gives orders: several simple theories, each believed as far as it has predicted well.

use arrayvec::ArrayVec;

use super::search::ORDERS;
use crate::{
    ai::search::Mix,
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
/// The prior of the rival theory: that the foe plays well, and has no habit to punish.
const SOUND_PRIOR: f32 = 1.0;
/// How often a sound foe strays from the mix that the search found for it.
const STRAYING: f32 = 0.25;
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
    /// The belief that the foe is sound. It and the theories' beliefs add up to 1.
    sound: f32,
}

fn total_prior() -> f32 {
    SOUND_PRIOR + THEORIES.iter().map(|&(.., prior)| prior).sum::<f32>()
}

impl Habits {
    pub(super) fn new() -> Self {
        let theory = |&(.., prior): &(usize, f32, f32)| Theory {
            belief: prior / total_prior(),
            counts: [Counts::default(); SITUATIONS],
        };
        Self { theories: THEORIES.iter().map(theory).collect(), sound: SOUND_PRIOR / total_prior() }
    }

    /// The chance that the foe is following a habit.
    pub(super) fn confidence(&self) -> f32 {
        1.0 - self.sound
    }

    /// Takes in an order that the foe picked from `legal`. `best` is its best mix, if that was searched.
    pub(super) fn learn(&mut self, situation: Situation, legal: Legal<Order>, order: Order, best: Option<Mix>) {
        if !legal.contains(Order::Defend) || !legal.contains(order) {
            return;
        }
        let (can_pay, even) = (situation.can_pay[1], 1.0 / legal.count() as f32);
        self.sound *= best.map_or(even, |best| STRAYING * even + (1.0 - STRAYING) * best.of(order));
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
        let total = self.sound + self.theories.iter().map(|theory| theory.belief).sum::<f32>();
        let renewed =
            |belief: f32, prior: f32| (1.0 - FICKLENESS) * belief / total + FICKLENESS * prior / total_prior();
        self.sound = renewed(self.sound, SOUND_PRIOR);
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

    /// The same, without the negligible ones.
    #[inline]
    pub(super) fn likely(&self, legal: [Legal<Order>; 2], last: [Order; 2]) -> ArrayVec<(Order, f32), ORDERS> {
        let weights = self.weights(legal, last);
        let least = NEGLIGIBLE * weights.clone().map(|(_, weight)| weight).fold(0.0, f32::max);
        let mut likely: ArrayVec<_, ORDERS> = weights.filter(|&(_, weight)| weight >= least).collect();
        let total: f32 = likely.iter().map(|&(_, weight)| weight).sum();
        likely.iter_mut().for_each(|(_, weight)| *weight /= total);
        likely
    }

    #[inline]
    fn weights(&self, legal: [Legal<Order>; 2], last: [Order; 2]) -> impl Iterator<Item = (Order, f32)> + Clone {
        let weights = &self.0[Situation::new(legal, last).index()];
        legal[1].iter().map(|order| (order, weights.get(order.index()).copied().unwrap_or(1.0)))
    }
}
