//! One position in the search: its turn's game, and which pairs of orders deserve more thought.

use crate::ai::search::{Matrix, normalised};

/// The most orders that are ever legal at once.
pub(super) const ORDERS: usize = 5;

/// A figure for each of one side's legal orders, in their order.
pub(super) type ByOrder = [f32; ORDERS];

/// Against a habit, a score keeps this much of its distance from a draw each turn, so wins come sooner.
const PATIENCE: f32 = 0.998;
/// The effort of a score that more thought can't change.
const SETTLED: f32 = f32::INFINITY;

/// How much thought goes to orders besides their share of the best mix.
#[derive(Clone, Copy)]
pub(super) struct Exploration {
    /// What an order gets when it scores as well as the best.
    most: f32,
    /// It gets half of that when it scores this much less.
    margin: f32,
}

impl Exploration {
    /// Wider at the root, where a bad order's score is the price of a habit or a mistake.
    pub(super) const AT_THE_ROOT: Self = Self { most: 1.0, margin: 0.08 };
    pub(super) const FURTHER_ON: Self = Self { most: 0.5, margin: 0.04 };

    #[inline]
    fn attention(self, mix: ByOrder, scores: &[f32], best: f32) -> ByOrder {
        let mut weights = mix;
        for (weight, score) in weights.iter_mut().zip(scores) {
            let shortfall = (score - best) / self.margin;
            *weight += self.most / (1.0 + shortfall * shortfall);
        }
        normalised(weights)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) value: f32,
    /// Whether it owes nothing to the evaluation.
    pub(super) is_exact: bool,
}

impl Estimate {
    pub(super) fn exact(value: f32) -> Self {
        Self { value, is_exact: true }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) game: Matrix<ORDERS>,
    /// The effort behind each cell of `game`.
    pub(super) efforts: [ByOrder; ORDERS],
    /// The effort behind the whole node.
    pub(super) effort: f32,
    value: f32,
}

impl Node {
    /// Cells that are never set are an exact 0.
    #[inline]
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self { game: Matrix::new(rows, columns), efforts: [[SETTLED; ORDERS]; ORDERS], effort: 1.0, value: 0.0 }
    }

    #[inline]
    pub(super) fn set(&mut self, row: usize, column: usize, effort: f32, score: Estimate) {
        self.game.cells[row][column] = score.value;
        self.efforts[row][column] = if score.is_exact { SETTLED } else { effort };
    }

    /// Works out the score from the cells. The foe plays `habit`, or without one its best mix.
    #[inline]
    pub(super) fn conclude(&mut self, habit: Option<ByOrder>) {
        self.value = match habit {
            Some(habit) => 0.5 + PATIENCE * (highest(self.game.row_scores(&habit)) - 0.5),
            None => self.game.value(),
        };
        // Stopping at the first sure win favours the shortest.
        let is_decided = self.value <= 0.0 || self.value >= 1.0;
        if is_decided || self.efforts.as_flattened().iter().all(|&effort| effort == SETTLED) {
            self.effort = SETTLED;
        }
    }

    /// As of the last [`conclude`](Self::conclude).
    #[inline]
    pub(super) fn score(&self) -> Estimate {
        Estimate { value: self.value, is_exact: self.effort == SETTLED }
    }

    /// The share of further effort that each row, then each column, deserves.
    pub(super) fn attention(&self, habit: Option<ByOrder>, exploration: Exploration) -> [ByOrder; 2] {
        let game = &self.game;
        if let Some(habit) = habit {
            let scores = game.row_scores(&habit);
            return [exploration.attention([0.0; ORDERS], &scores[..game.rows], highest(scores)), habit];
        }
        let best = game.solve();
        [
            exploration.attention(best.rows, &game.row_scores(&best.columns)[..game.rows], best.value),
            exploration.attention(best.columns, &game.column_scores(&best.rows)[..game.columns], best.value),
        ]
    }
}

fn highest(scores: ByOrder) -> f32 {
    scores.into_iter().fold(0.0, f32::max)
}
