//! `master` in Classic: tree search, and a mixed choice among the moves that it searched most.

mod children;
mod duels;
mod evaluation;
mod form;
mod lanes;
mod node;
mod prior;
mod puct;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod tuning;

use tree::Tree;

use crate::{
    ai::{
        Agent, Ask, Budget, Decision, Reason,
        search::{Appraisal, Matrix, Meter, Mix, percent},
    },
    rules::{
        Battle, Classic, Dice, Fault, Legal, Listed, MAX_CHOICES, Side, View,
        classic::{Choice, Condition},
    },
};

/// The iterations for one move at the default budget.
const DEFAULT_WORK: u32 = 50_000;
/// The final mix holds the choices with at least this share of the most visits.
const CONTENDER: f32 = 0.7;
const MOST_SWITCHES_IN_A_ROW: u8 = 2;

pub(crate) struct Master {
    budget: Budget,
}

impl Master {
    pub(crate) fn new(budget: Budget) -> Self {
        Self { budget }
    }

    /// Both sides' prospects in a battle that isn't over. Every pair of choices gets the same work,
    /// so that a poor choice is judged as surely as a good one.
    pub(crate) fn appraise(battle: &Battle<Classic>, budget: Budget, seed: u64) -> [Appraisal; 2] {
        let mut tree = Tree::new(battle, seed, expected_work(budget));
        let mut meter = Meter::new(budget, DEFAULT_WORK, 1.0);
        let [a, b] = Side::BOTH.map(|side| battle.legal(side));
        let mut game = Matrix::<MAX_CHOICES>::new(a.count() as usize, b.count() as usize);
        for round in 1_u32.. {
            // A mean that favours the later rounds, in which the tree knows better.
            let weight = 2.0 / (round + 1) as f32;
            for (cells, first) in game.cells.iter_mut().zip(a.iter()) {
                for (cell, second) in cells.iter_mut().zip(b.iter()) {
                    let score = tree.iterate([first, second].map(|choice| only([choice])));
                    *cell += weight * (score - *cell);
                    meter.spend(1);
                }
            }
            if meter.is_spent() {
                break;
            }
        }
        [Appraisal::new(&game, a), Appraisal::new(&game.opposed(), b)]
    }
}

/// About how many iterations `budget` allows.
fn expected_work(budget: Budget) -> usize {
    match budget {
        Budget::Work(percent) => DEFAULT_WORK as usize / 100 * usize::from(percent),
        Budget::Time(_) => DEFAULT_WORK as usize,
    }
}

fn only(choices: impl IntoIterator<Item = Choice>) -> Legal<Choice> {
    Legal::from_bits(choices.into_iter().map(|choice| 1 << choice.index()).sum())
}

/// The legal choices, less further switches once they are going in circles.
fn candidates(view: View<Classic>) -> Legal<Choice> {
    let foe_wastes_away = matches!(
        view.squad(view.foe()).fighter().condition,
        Some(Condition::Poison | Condition::Toxic | Condition::Burn)
    );
    let circling = view.squad(view.you()).switches.switches_in_a_row >= MOST_SWITCHES_IN_A_ROW;
    let may_switch = view.is_replacing() || foe_wastes_away || !circling;
    only(view.legal().iter().filter(|choice| may_switch || !matches!(choice, Choice::Switch(_))))
}

impl Agent<Classic> for Master {
    fn choose(&mut self, ask: &Ask<Classic>) -> Result<Decision<Classic>, Fault> {
        let view = ask.view;
        let side = ask.view.you();
        let battle = view.imagine(ask.seed);
        let candidates = candidates(view);
        let mut tree = Tree::new(&battle, ask.seed, expected_work(self.budget));
        let mut meter = Meter::new(self.budget, DEFAULT_WORK, 1.0);
        let openings = side.pair(candidates, view.foe_legal());
        let mut iterations = 0_u32;
        loop {
            tree.iterate(openings);
            iterations = iterations.saturating_add(1);
            meter.spend(1);
            if meter.is_spent() {
                break;
            }
        }

        let arms = tree.root_arms(side);
        let visits = candidates.iter().map(|choice| (choice, arms.visits[choice.index()]));
        let least = CONTENDER * visits.clone().map(|(_, visits)| visits).fold(0.0, f32::max);
        let mix = Mix::new(visits.filter(|&(_, visits)| visits >= least));
        let choice: Choice = mix.draw(&mut Dice::new(!ask.seed));
        let win_chance = percent(arms.scores[choice.index()]);
        let reason = Reason::Explored { win_chance, iterations, choice: Some(choice.index() as u8) };
        Ok(Decision::new(choice).reasoned(reason).with_odds(mix.odds::<Choice>()))
    }
}
