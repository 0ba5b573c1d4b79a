//! A guess at the score where the search stops. It is measured in blows, so it suits any roster and rules.

use super::quirk_assets::{QUIRK_FEATURES, QuirkAssets};
use crate::{
    ai::search::{least, score_of},
    rules::{
        FreeFight, Setup, Side, TEAM_SIZE,
        free_fight::{Attack, Corner, Scrapper, State},
    },
};

pub(super) const FEATURES: usize = 18;

/// What each of `Evaluator::assets` is worth.
pub(super) const WEIGHTS: [f32; FEATURES] =
    [1.3, 0.18, 0.45, 0.03, 0.07, 0.05, 1.2, 0.21, 0.82, 0.27, 0.46, 0.36, 0.72, 0.56, 0.42, 0.21, 0.25, -1.65];

/// The same under rules with quirks, followed by what each of `QuirkAssets::of` is worth.
pub(super) const QUIRK_WEIGHTS: [f32; FEATURES + QUIRK_FEATURES] = [
    1.16, 0.13, 0.31, 0.02, 0.12, 0.03, 1.05, 0.3, 0.6, -0.13, 0.39, 0.57, 0.67, 0.39, 0.53, 0.23, 0.22, -1.11, 1.19,
    0.19, 0.5, 0.43, 1.73, 0.48, 0.41, -1.05, 0.14, 0.0,
];

/// The same with fresh legs too, under which a knock-out is worth less and a new scrapper more.
pub(super) const FRESH_LEGS_WEIGHTS: [f32; FEATURES + QUIRK_FEATURES] = [
    1.25, 0.23, 0.28, -0.01, 0.09, 0.07, 0.58, 0.13, 0.4, -0.31, 0.39, 0.34, 0.79, 0.69, 0.54, 0.22, 0.24, -0.73, 1.17,
    0.23, 0.62, 0.92, 1.8, 0.69, 0.36, -1.19, 0.02, 0.49,
];

/// One scrapper's figures against one of the foe's, in blows.
#[derive(Clone, Copy, Default)]
struct Pairing {
    /// The basic and the best attack's damage to the trainer.
    at_trainer: [f32; 2],
    at_scrapper: [f32; 2],
    cost: u16,
    /// The damage to the trainer that one rage buys.
    rage_worth: f32,
    /// The turns that it takes to deal one blow's damage to the scrapper.
    slowness: f32,
    faster: f32,
    /// The bench's mean damage to the trainer a turn.
    bench_pace: f32,
    /// The mean of how far each scrapper on the bench would outlast the foe's.
    bench_edge: f32,
}

pub(super) struct Evaluator {
    /// By side, then its active place, then the foe's.
    pairings: [[[Pairing; TEAM_SIZE]; TEAM_SIZE]; 2],
    /// One HP in blows: a blow is the mean damage a turn of all twelve scrappers.
    hp: f32,
    backlash: f32,
    turn_limit: u16,
    /// `None` under rules without quirks.
    quirk_weights: Option<&'static [f32; FEATURES + QUIRK_FEATURES]>,
    quirks: QuirkAssets,
}

/// The damage a turn of a scrapper that spends its rage as it comes.
fn pace([basic, best]: [f32; 2], cost: u16) -> f32 {
    basic + (best - basic) / f32::from(cost.max(1))
}

fn damages(scrapper: &Scrapper, factor: impl Fn(&Attack) -> f32) -> [f32; 2] {
    let [basic, power] = [&scrapper.basic, &scrapper.power].map(|attack| f32::from(attack.damage) * factor(attack));
    [basic, power.max(basic)]
}

/// A lead counts for more the nearer the end is.
#[inline(always)]
fn urgency(race: f32) -> f32 {
    1.0 / (race + 1.0).sqrt()
}

/// A dot product in four running sums, none of which waits for another.
#[inline(always)]
fn weigh<const N: usize>(weights: &[f32], assets: &[f32; N]) -> f32 {
    let mut sums = [0.0; 4];
    for index in 0..N {
        sums[index % 4] += weights[index] * assets[index];
    }
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}

impl Evaluator {
    pub(super) fn new(setup: &Setup<FreeFight>) -> Self {
        let rules = setup.rules;
        let plain_pace = |scrapper: &Scrapper| pace(damages(scrapper, |_| 1.0), scrapper.cost);
        let total: f32 = Side::BOTH.into_iter().flat_map(|side| setup.team(side)).map(plain_pace).sum();
        let hp = 1.0 / (total / (2 * TEAM_SIZE) as f32).max(1.0);
        let against = |scrapper: &Scrapper, foe: &Scrapper| {
            damages(scrapper, |attack| if rules.types { hp * attack.kind.against(foe.kind).factor() } else { hp })
        };
        let lifetime = |scrapper: &Scrapper, foe: &Scrapper| {
            hp * f32::from(rules.full_hp(scrapper)) / pace(against(foe, scrapper), foe.cost).max(0.01)
        };
        let pairings = Side::BOTH.map(|side| {
            std::array::from_fn(|slot| {
                let scrapper = setup.member(side, slot);
                let bench = setup.team(side).skip(slot + 1);
                let at_trainer = damages(scrapper, |_| hp);
                let bench_pace = hp * bench.clone().map(plain_pace).sum::<f32>() / bench.len().max(1) as f32;
                std::array::from_fn(|foe_slot| {
                    let foe = setup.member(side.foe(), foe_slot);
                    let at_scrapper = against(scrapper, foe);
                    let edges = bench.clone().map(|waiting| {
                        let [lasts, foe_lasts] = [lifetime(waiting, foe), lifetime(foe, waiting)];
                        (lasts - foe_lasts) / (lasts + foe_lasts)
                    });
                    Pairing {
                        at_trainer,
                        at_scrapper,
                        cost: rules.power_cost(scrapper),
                        rage_worth: pace(at_trainer, scrapper.cost) - at_trainer[0],
                        slowness: 1.0 / pace(at_scrapper, scrapper.cost).max(0.01),
                        faster: f32::from(rules.initiative(scrapper) > rules.initiative(foe)),
                        bench_pace,
                        bench_edge: edges.sum::<f32>() / bench.len().max(1) as f32,
                    }
                })
            })
        });
        let backlash = hp * f32::from(rules.backlash.min(rules.trainer_hp));
        Self {
            pairings,
            hp,
            backlash,
            turn_limit: rules.turn_limit,
            quirk_weights: rules.quirks.then_some(if rules.fresh_legs { &FRESH_LEGS_WEIGHTS } else { &QUIRK_WEIGHTS }),
            quirks: QuirkAssets::new(setup),
        }
    }

    /// `side`'s expected score in a battle that isn't over.
    #[inline]
    pub(super) fn score(&self, state: &State, side: Side) -> f32 {
        let mine = &state.corners[side];
        let theirs = &state.corners[side.foe()];
        // A trainer with no scrapper can only wait to be knocked out.
        let defenceless = |corner: &Corner| 20.0 / (1.0 + 0.02 * self.hp * f32::from(corner.hp));
        let race = self.race(state);
        let lead = match (mine.has_scrapper(), theirs.has_scrapper()) {
            (true, true) => (self.worth(state, side, race) - self.worth(state, side.foe(), race)) * urgency(race),
            (true, false) => defenceless(theirs),
            (false, _) => -defenceless(mine),
        };
        let turns_left = f32::from(self.turn_limit - state.turn);
        score_of(if turns_left < race { lead * turns_left / race } else { lead })
    }

    /// `side`'s assets less the foe's, for fitting the weights.
    #[cfg(any(test, feature = "tools"))]
    pub(super) fn features(&self, state: &State, side: Side) -> [f32; FEATURES] {
        let race = self.race(state);
        let mine = self.assets(state, side, race);
        let theirs = self.assets(state, side.foe(), race);
        std::array::from_fn(|feature| (mine[feature] - theirs[feature]) * urgency(race))
    }

    /// The same, followed by what quirks add.
    #[cfg(any(test, feature = "tools"))]
    pub(super) fn features_with_quirks(&self, state: &State, side: Side) -> [f32; FEATURES + QUIRK_FEATURES] {
        let race = self.race(state);
        let plain = self.features(state, side);
        let [mine, theirs] = [side, side.foe()].map(|side| self.quirk_assets(state, side, race));
        std::array::from_fn(|feature| match feature.checked_sub(FEATURES) {
            Some(feature) => (mine[feature] - theirs[feature]) * urgency(race),
            None => plain[feature],
        })
    }

    /// The weighted sum of `side`'s assets.
    #[inline(always)]
    fn worth(&self, state: &State, side: Side, race: f32) -> f32 {
        let assets = self.assets(state, side, race);
        if let Some(weights) = self.quirk_weights {
            let (plain, added) = weights.split_at(FEATURES);
            weigh(plain, &assets) + weigh(added, &self.quirk_assets(state, side, race))
        } else {
            weigh(&WEIGHTS, &assets)
        }
    }

    #[inline(always)]
    fn quirk_assets(&self, state: &State, side: Side, race: f32) -> [f32; QUIRK_FEATURES] {
        let corner = &state.corners[side];
        let foe = &state.corners[side.foe()];
        let facing = &self.pairings[side.foe()][foe.slot()][corner.slot()];
        let lifetime = self.hp * f32::from(corner.active_hp()) * facing.slowness;
        self.quirks.of(side, state, self.hp, least(lifetime, race), race)
    }

    /// The turns until a knock-out if nobody defends.
    #[inline]
    fn race(&self, state: &State) -> f32 {
        self.hp * f32::from(state.corners[0].hp.min(state.corners[1].hp))
    }

    #[inline(always)]
    fn assets(&self, state: &State, side: Side, race: f32) -> [f32; FEATURES] {
        let corner = &state.corners[side];
        let foe = &state.corners[side.foe()];
        let own = &self.pairings[side][corner.slot()][foe.slot()];
        let facing = &self.pairings[side.foe()][foe.slot()][corner.slot()];
        let blows = |hp: u16| self.hp * f32::from(hp);
        let hp = blows(corner.hp);
        let foe_hp = blows(foe.hp);
        let active_hp = blows(corner.active_hp());
        let foe_active_hp = blows(foe.active_hp());
        let rage = f32::from(corner.rage);
        let ready = usize::from(corner.rage >= own.cost);
        let lifetime = active_hp * facing.slowness;
        let tenure = least(lifetime, race);
        let pace = own.at_trainer[0] + own.rage_worth;
        [
            // The trainer's HP, and again for the last of it.
            hp,
            least(hp, 3.0),
            // Rage: what it buys, what any scrapper could do with it, a power attack ready, and rage beyond that.
            least(own.rage_worth * rage, foe_hp),
            least(rage, 10.0),
            own.at_trainer[ready] - own.at_trainer[0],
            (own.at_trainer[1] - own.at_trainer[0]) * (rage - f32::from(own.cost)).clamp(0.0, 4.0),
            // Damage to come: before this scrapper could faint, after, from the bench, and from rage.
            pace * tenure,
            pace * (race - tenure),
            own.bench_pace * (race - tenure),
            own.rage_worth * race,
            // The edge in a last exchange.
            f32::from(own.at_trainer[ready] >= foe_hp),
            own.faster,
            // The fight between the scrapper, which backlash gives its price.
            self.backlash * lifetime / (lifetime + 3.0),
            self.backlash * least(active_hp, 6.0) / 4.0,
            self.backlash * least(own.at_scrapper[ready] / foe_active_hp, 1.0),
            self.backlash * own.faster,
            self.backlash * own.bench_edge,
            least(hp - self.backlash, 0.0) / (1.0 + lifetime),
        ]
    }
}
