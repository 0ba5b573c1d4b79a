//! Opponents that show `master` a habit in order to punish its answer. Each searches as much as `master` does.

use super::self_play::score;
use crate::{
    ai::{Agent, Appraisal, Ask, Budget, Decision, free_fight::Master},
    rules::{
        Dice, Fault, FreeFight, Lineup, View,
        free_fight::{Aim, Order, RuleSet},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Plot {
    /// Attacks the trainer for five turns, then plays its best mix.
    Turncoat,
    /// Defends for four turns, then plays its best mix.
    Possum,
    /// Attacks the trainer for three turns in every four, and answers `master`'s mix on the fourth.
    Ambusher,
    /// Attacks the trainer until answering `master`'s mix gains ten points more, then strikes.
    Angler,
    /// Shows no habit, and answers `master`'s mix on every turn: a measure of the search's own error.
    Reader,
}

const BAITS: [Plot; 4] = [Plot::Turncoat, Plot::Possum, Plot::Ambusher, Plot::Angler];

struct Baiter {
    plot: Plot,
    budget: Budget,
    /// A copy of its foe, shown the same turns, which tells it the mix that it will face.
    mirror: Master,
}

impl Baiter {
    fn new(plot: Plot, budget: Budget) -> Self {
        Self { plot, budget, mirror: Master::new(budget, false) }
    }
}

impl Agent<FreeFight> for Baiter {
    fn start(&mut self, view: View<FreeFight>, seed: u64) -> Result<(), Fault> {
        self.mirror.start(view, seed)
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.mirror.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let view = ask.view;
        let turn = ask.view.turns_played();
        let battle = view.imagine(ask.seed);
        let habit = if self.plot == Plot::Possum { Aim::Defend } else { Aim::Trainer };
        let bait = [true, false].map(|power| habit.order(power)).into_iter().find(|&o| ask.legal.contains(o));
        let bait = bait.unwrap_or(ask.legal.first());
        let game = Master::search(view, self.budget, ask.seed);

        let order = match (self.plot, turn) {
            (Plot::Turncoat, ..5) | (Plot::Possum, ..4) => bait,
            (Plot::Turncoat | Plot::Possum, _) => Appraisal::new(&game, ask.legal).mix.draw(&mut Dice::new(!ask.seed)),
            (Plot::Ambusher | Plot::Angler | Plot::Reader, _) => {
                let (faced, _) = self.mirror.plan(battle.view(view.foe()), ask.seed);
                let score = |order: Order| -> f32 {
                    let row = ask.legal.iter().position(|legal| legal == order).unwrap();
                    view.foe_legal().iter().zip(game.row(row)).map(|(reply, cell)| faced.of(reply) * cell).sum()
                };
                let answer = ask.legal.iter().max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap();
                let strikes = match self.plot {
                    Plot::Ambusher => turn % 4 == 3,
                    Plot::Angler => score(answer) > score(bait) + 0.1,
                    _ => true,
                };
                if strikes { answer } else { bait }
            }
        };
        Ok(Decision::new(order))
    }

    fn observe(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        self.mirror.observe(view.imagine(0).view(view.foe()), orders);
    }
}

fn baiter_score(plot: Plot, rules: RuleSet, budget: Budget, battles: u64) -> f32 {
    score(rules, &mut Baiter::new(plot, budget), &mut Master::new(budget, false), battles)
}

pub(super) fn report() {
    for rules in RuleSet::BUILT_IN {
        for plot in BAITS.into_iter().chain([Plot::Reader]) {
            println!("{} {plot:?}: {:.1}%", rules.id(), 100.0 * baiter_score(plot, rules, Budget::Work(1), 1000));
        }
    }
}

/// Few battles leave room for luck, so each limit is wide.
#[test]
fn baiting_does_not_pay() {
    let scores = BAITS.map(|plot| RuleSet::BUILT_IN.map(|rules| baiter_score(plot, rules, Budget::Work(1), 6)));
    let mean = |scores: &[f32]| scores.iter().sum::<f32>() / scores.len() as f32;
    for (plot, scores) in BAITS.iter().zip(&scores) {
        assert!(mean(scores) <= 0.65 && scores.iter().all(|&score| score < 1.0), "{plot:?}: {scores:?}");
    }
    assert!(mean(scores.as_flattened()) <= 0.55, "{scores:?}");
}
