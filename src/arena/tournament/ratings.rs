//! Elo ratings from a cross table: the Bradley-Terry model, fitted by Newton's method.

use std::f64::consts::LN_10;

use crate::arena::{WinLoss, sample::Z_95};

const ELO_PER_LOG_ODDS: f64 = 400.0 / LN_10;
/// Each pairing also counts this many imagined draws, which keeps a clean sweep finite.
const IMAGINED_DRAWS: f64 = 1.0;
/// Each pairing also adds this much variance in points, an even deal's, so that a sweep isn't taken for certain.
const IMAGINED_VARIANCE: f64 = 0.5;
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    /// The field's average is 0.
    pub(crate) elo: f64,
    /// Half the width of the 95% confidence interval.
    pub(crate) error: f64,
}

/// How the bots' leads (wins less losses) vary together from one deal to the next. All pairings get the same deals,
/// so a deal is the one thing that is independent.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Spread {
    deals: u64,
    sums: Vec<i64>,
    products: Vec<Vec<i64>>,
}

impl Spread {
    pub(super) fn new(bots: usize) -> Self {
        Self { deals: 0, sums: vec![0; bots], products: vec![vec![0; bots]; bots] }
    }

    pub(super) fn add(&mut self, leads: &[i64]) {
        self.deals += 1;
        for ((sum, products), lead) in self.sums.iter_mut().zip(&mut self.products).zip(leads) {
            *sum += lead;
            products.iter_mut().zip(leads).for_each(|(product, other)| *product += lead * other);
        }
    }

    /// Half the width of the 95% interval of a figure that moves by `weights` for each bot's point.
    fn reach(&self, weights: &[f64]) -> f64 {
        let deals = self.deals.max(1) as f64;
        let weighed = |figures: &[i64]| weights.iter().zip(figures).map(|(weight, &n)| weight * n as f64).sum::<f64>();
        let squares: f64 = weights.iter().zip(&self.products).map(|(weight, row)| weight * weighed(row)).sum();
        // A lead of one is half a point.
        let seen = (squares - weighed(&self.sums).powi(2) / deals).max(0.0) / 4.0;
        // The weights add up to 0, so this is the sum of their squared differences over all pairings.
        let imagined =
            IMAGINED_VARIANCE * weights.len() as f64 * weights.iter().map(|weight| weight * weight).sum::<f64>();
        // The first term of Student's correction, for a spread known from few deals.
        let z = Z_95 + (Z_95.powi(3) + Z_95) / (4.0 * deals);
        z * (seen + imagined).sqrt()
    }
}

pub(super) fn ratings(cross: &[Vec<WinLoss>], spread: &Spread) -> Vec<Rating> {
    let mut strengths = vec![0.0; cross.len()];
    for _ in 0..MOST_STEPS {
        let (surplus, covariance) = slope(cross, &strengths);
        let step: Vec<f64> = covariance.iter().map(|row| row.iter().zip(&surplus).map(|(a, b)| a * b).sum()).collect();
        let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        // Far from the answer a full step can overshoot.
        strengths.iter_mut().zip(step).for_each(|(strength, part)| *strength += part / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    let (_, covariance) = slope(cross, &strengths);
    let rating = |(bot, strength): (usize, &f64)| Rating {
        elo: strength * ELO_PER_LOG_ODDS,
        error: spread.reach(&covariance[bot]) * ELO_PER_LOG_ODDS,
    };
    strengths.iter().enumerate().map(rating).collect()
}

/// Each bot's points beyond what `strengths` predict, and the covariance of the strengths.
fn slope(cross: &[Vec<WinLoss>], strengths: &[f64]) -> (Vec<f64>, Vec<Vec<f64>>) {
    let bots = cross.len();
    // Only differences are measured, so the information matrix is singular. Adding 1/n to every cell
    // before inverting, and taking it off after, pins the average at 0.
    let pin = 1.0 / bots as f64;
    let mut surplus = vec![0.0; bots];
    let mut information = vec![vec![pin; bots]; bots];
    for (bot, row) in cross.iter().enumerate() {
        for (foe, score) in row.iter().enumerate().filter(|&(foe, _)| foe != bot) {
            // A double forfeit says nothing of which is better.
            let battles = score.points() + cross[foe][bot].points() + IMAGINED_DRAWS;
            let expected = 1.0 / (1.0 + (strengths[foe] - strengths[bot]).exp());
            surplus[bot] += score.points() + IMAGINED_DRAWS / 2.0 - battles * expected;
            let weight = battles * expected * (1.0 - expected);
            information[bot][bot] += weight;
            information[bot][foe] -= weight;
        }
    }
    invert(&mut information);
    information.iter_mut().flatten().for_each(|cell| *cell -= pin);
    (surplus, information)
}

/// Gauss-Jordan elimination in place. A positive definite matrix needs no pivoting.
fn invert(matrix: &mut [Vec<f64>]) {
    for index in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[index]);
        let pivot = std::mem::replace(&mut pivot_row[index], 1.0);
        pivot_row.iter_mut().for_each(|cell| *cell /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[index] = pivot_row;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Ratings from (bot, foe, wins, draws, losses).
    fn rate(bots: usize, results: &[(usize, usize, u64, u64, u64)]) -> Vec<Rating> {
        let mut cross = vec![vec![WinLoss::default(); bots]; bots];
        for &(bot, foe, wins, draws, losses) in results {
            cross[bot][foe] = WinLoss { wins, draws, losses };
            cross[foe][bot] = WinLoss { wins: losses, draws, losses: wins };
        }
        let mut spread = Spread::new(bots);
        (0..50).for_each(|_| spread.add(&vec![0; bots]));
        ratings(&cross, &spread)
    }

    #[track_caller]
    fn assert_near(got: f64, expected: f64) {
        assert!((got - expected).abs() < 0.1, "{got} is not {expected}");
    }

    #[test]
    fn three_points_in_four_is_191_elo_whether_by_wins_or_draws() {
        for result in [(0, 1, 75_000, 0, 25_000), (0, 1, 50_000, 50_000, 0)] {
            let rated = rate(2, &[result]);
            assert_near(rated[0].elo, 190.85 / 2.0);
            assert_near(rated[1].elo, -190.85 / 2.0);
        }
    }

    #[test]
    fn results_that_fit_the_model_give_back_its_ratings() {
        // Odds of 10 to 1 are 400 points.
        let rated = rate(3, &[(0, 1, 100_000, 0, 10_000), (1, 2, 100_000, 0, 10_000), (0, 2, 100_000, 0, 1_000)]);
        rated.iter().zip([400.0, 0.0, -400.0]).for_each(|(rating, elo)| assert_near(rating.elo, elo));
    }

    #[test]
    fn a_circle_of_wins_rates_all_alike() {
        for rating in rate(3, &[(0, 1, 90, 0, 10), (1, 2, 90, 0, 10), (2, 0, 90, 0, 10)]) {
            assert_near(rating.elo, 0.0);
        }
    }

    #[test]
    fn a_clean_sweep_is_finite_and_uncertain() {
        // 100.5 points to 0.5, with the imagined draw.
        let rated = rate(2, &[(0, 1, 100, 0, 0)]);
        assert_near(rated[0].elo - rated[1].elo, 400.0 * 201_f64.log10());
        assert!(rated[0].error > 200.0, "{rated:?}");
    }

    #[test]
    fn a_ladder_of_sweeps_keeps_its_order() {
        let sweeps: Vec<_> = (0..6).flat_map(|foe| (0..foe).map(move |bot| (bot, foe, 1_000_000, 0, 0))).collect();
        let rated = rate(6, &sweeps);
        assert!(rated.windows(2).all(|pair| pair[0].elo > pair[1].elo + 1000.0), "{rated:?}");
        assert_near(rated[0].elo, -rated[5].elo);
    }

    #[test]
    fn an_even_match_of_independent_battles_has_the_textbook_error() {
        let score = WinLoss { wins: 5_000, draws: 0, losses: 5_000 };
        let mut spread = Spread::new(2);
        [2, 0, 0, -2].repeat(1_250).into_iter().for_each(|lead| spread.add(&[lead, -lead]));
        // The gap's error is 1.96 × 2/√n in log odds, and each bot is half the gap from the average.
        assert_near(
            ratings(&[vec![WinLoss::default(), score], vec![score, WinLoss::default()]], &spread)[0].error,
            3.40,
        );
    }
}
