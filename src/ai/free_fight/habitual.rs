//! A Career rival's play: a habit or a bluff when one is due, and another AI the rest of the time.

use super::Master;
use crate::{
    ai::{Agent, Ask, Budget, Decision, OrderRule, Reason},
    rules::{
        Dice, Fault, FreeFight, Lineup, Outcome, Roll, Side, View,
        free_fight::{Habits, Order},
    },
};

/// Keeps the roll for a habit apart from those that the other AI makes with the same seed.
const SALT: u64 = 0x4841_4249_5455_414C;

pub(crate) struct Habitual {
    /// For a battle whose rules give it none.
    pub(crate) usual: Habits,
    pub(crate) otherwise: Box<dyn Agent<FreeFight>>,
}

impl Agent<FreeFight> for Habitual {
    fn start(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<(), Fault> {
        if view.rules().habits.is_some_and(|habits| habits.thinks_ahead) {
            self.otherwise = Box::new(Master::new(Budget::Work(1), false));
        }
        self.otherwise.start(view, seed)
    }

    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.otherwise.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let habits = ask.view.rules().habits.unwrap_or(self.usual);
        let Some(due) = habits.due(ask.view, ask.view.you()) else { return self.otherwise.choose(ask) };
        let (aim, rule) = match Dice::new(ask.seed ^ SALT).percent(habits.percent) {
            true => (due.habit.aim, OrderRule::OutOfHabit),
            false => (due.habit.bluff(), OrderRule::Bluff),
        };
        Ok(Decision::new(aim.order(ask.legal.contains(Order::TrainerPower))).reasoned(Reason::Order(rule)))
    }

    fn observe(&mut self, view: View<'_, FreeFight>, orders: [Order; 2]) {
        self.otherwise.observe(view, orders);
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.otherwise.finish(side, outcome);
    }
}
