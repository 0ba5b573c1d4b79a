//! Fits the evaluation's weights to self-play.

use super::{
    Master,
    evaluation::{Evaluator, FRESH_LEGS_WEIGHTS, QUIRK_WEIGHTS, WEIGHTS},
};
use crate::{
    ai::{Budget, search::fit::Samples},
    rules::{
        Battle, Dice, FreeFight, Setup, Side,
        free_fight::{RuleSet, State},
    },
};

pub(crate) fn print_weights(deal: impl Fn(RuleSet, u64) -> Setup<FreeFight>) {
    let plain = |seed| deal(if seed % 3 == 0 { RuleSet::ORIGINAL } else { RuleSet::CHAMPIONSHIP }, seed);
    self_play(plain, Evaluator::features).compare(&WEIGHTS);
    for (fresh_legs, weights) in [(false, QUIRK_WEIGHTS), (true, FRESH_LEGS_WEIGHTS)] {
        let rules = RuleSet { fresh_legs, ..RuleSet::LEAGUE };
        self_play(|seed| deal(rules, seed), Evaluator::features_with_quirks).compare(&weights);
    }
}

fn self_play<const N: usize>(
    deal: impl Fn(u64) -> Setup<FreeFight>,
    features: impl Fn(&Evaluator, &State, Side) -> [f32; N],
) -> Samples<N> {
    let think = |battle: &Battle<FreeFight>, side, seed| {
        let appraisal = Master::appraise(battle.view(side), Budget::Work(1), seed);
        (appraisal.mix.draw(&mut Dice::new(!seed)), appraisal.score)
    };
    let mut samples = Samples::default();
    for seed in 0..1500 {
        let setup = deal(seed);
        let evaluator = Evaluator::new(&setup);
        samples.play(setup, seed, think, |Battle { state, .. }| {
            state.corners.iter().all(|corner| corner.has_scrapper()).then(|| features(&evaluator, state, Side::A))
        });
    }
    samples
}
