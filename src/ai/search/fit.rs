//! Fits an evaluation's weights to self-play. The `weights` report prints the result.

use super::{dot, score_of};
use crate::rules::{Battle, Dice, Game, Setup, Side};

/// Some choices are random, so that the fit sees the poor positions that a search must judge too.
const BLUNDERS: f32 = 0.08;
/// How much of a position's target comes from the play that followed, rather than from its own search.
const HINDSIGHT: f32 = 0.7;
const RIDGE: f32 = 0.3;

/// Positions' features, each with the score that side a should expect.
#[derive(Default)]
pub(in crate::ai) struct Samples<const N: usize>(Vec<([f32; N], f32)>);

impl<const N: usize> Samples<N> {
    /// Adds a battle in which `think` gives each side's choice and expected score.
    pub(in crate::ai) fn play<G: Game>(
        &mut self,
        setup: Setup<G>,
        seed: u64,
        think: impl Fn(&Battle<G>, Side, u64) -> (G::Choice, f32),
        features: impl Fn(&Battle<G>) -> Option<[f32; N]>,
    ) {
        let mut battle = Battle::new(setup, seed);
        let mut dice = Dice::new(!seed);
        let mut trail = Vec::new();
        while battle.outcome().is_none() {
            let thoughts = Side::BOTH.map(|side| think(&battle, side, dice.below(u32::MAX).into()));
            let blunders = Side::BOTH
                .map(|side| battle.legal(side))
                .map(|legal| (dice.fraction() < BLUNDERS).then(|| legal.nth(dice.below(legal.count()))));
            let hindsight = if blunders == [None; 2] { HINDSIGHT } else { 0.0 };
            trail.push((features(&battle), (thoughts[0].1 + 1.0 - thoughts[1].1) / 2.0, hindsight));
            let choices = Side::BOTH.map(|side| blunders[side].unwrap_or(thoughts[side].0));
            battle.step_legal(choices, &mut ());
        }
        let mut target = battle.outcome().map_or(0.5, |outcome| outcome.score(Side::A));
        for (features, searched, hindsight) in trail.into_iter().rev() {
            target = searched + hindsight * (target - searched);
            self.0.extend(features.map(|features| (features, target)));
        }
    }

    /// Prints the least-squares weights, and how much worse `current` does.
    pub(in crate::ai) fn compare(&self, current: &[f32; N]) {
        let fitted = (0..12).fold([0.0; N], |weights, _| self.improved(weights));
        let [best, error] = [&fitted, current].map(|weights| {
            let misses = self.0.iter().map(|(features, target)| target - score_of(dot(weights, features)));
            (misses.map(|miss| miss * miss).sum::<f32>() / self.0.len() as f32).sqrt()
        });
        println!("{fitted:.2?} misses by {best:.4}; the weights in use miss by {error:.4}");
    }

    /// One Gauss-Newton step.
    fn improved(&self, weights: [f32; N]) -> [f32; N] {
        let mut equations: [([f32; N], f32); N] = std::array::from_fn(|row| {
            (std::array::from_fn(|column| RIDGE * f32::from(row == column)), -RIDGE * weights[row])
        });
        let add = |(sums, total): &mut ([f32; N], f32), factor: f32, (terms, value): ([f32; N], f32)| {
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
            *total += factor * value;
        };
        for (features, target) in &self.0 {
            let lead = dot(&weights, features);
            let slopes = features.map(|feature| 0.5 * feature / (1.0 + lead * lead).powf(1.5));
            for (equation, slope) in equations.iter_mut().zip(slopes) {
                add(equation, slope, (slopes, target - score_of(lead)));
            }
        }
        for pivot in 0..N {
            let known = equations[pivot];
            for (_, equation) in equations.iter_mut().enumerate().filter(|&(row, _)| row != pivot) {
                add(equation, -equation.0[pivot] / known.0[pivot], known);
            }
        }
        std::array::from_fn(|row| weights[row] + equations[row].1 / equations[row].0[row])
    }
}
