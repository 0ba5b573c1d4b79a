//! A Career rival's play: a habit when one is due, and another AI the rest of the time.

use super::Habit;
use crate::{
    ai::{Agent, Ask, Decision, OrderRule, Reason},
    rules::{Dice, Fault, FreeFight, Lineup, Outcome, Roll, Side, View, free_fight::Order},
};

/// Keeps the roll for a habit apart from those that the other AI makes with the same seed.
const SALT: u64 = 0x4841_4249_5455_414C;

pub(crate) struct Habitual {
    pub(crate) habits: &'static [Habit],
    pub(crate) otherwise: Box<dyn Agent<FreeFight>>,
}

impl Agent<FreeFight> for Habitual {
    fn start(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<(), Fault> {
        self.otherwise.start(view, seed)
    }

    fn order_team(&mut self, view: View<'_, FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        self.otherwise.order_team(view, seed)
    }

    fn choose(&mut self, ask: &Ask<'_, FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let due = Habit::due(self.habits, ask.view, ask.view.you()).map(|place| self.habits[place]);
        let Some(habit) = due.filter(|habit| Dice::new(ask.seed ^ SALT).percent(habit.percent)) else {
            return self.otherwise.choose(ask);
        };
        let order = habit.aim.order(ask.legal.contains(Order::TrainerPower));
        Ok(Decision::new(order).reasoned(Reason::Order(OrderRule::OutOfHabit)))
    }

    fn observe(&mut self, view: View<'_, FreeFight>, orders: [Order; 2]) {
        self.otherwise.observe(view, orders);
    }

    fn finish(&mut self, side: Side, outcome: Outcome) {
        self.otherwise.finish(side, outcome);
    }
}
