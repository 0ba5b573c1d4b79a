//! `master` in Free Fight: a search for the equilibrium, and opponent models that tell when to leave it.

mod evaluation;
mod habits;
mod lineup;
mod node;
mod opponent_models;
mod planner;
mod position_key;
mod quirk_assets;
mod risk_budget;
mod search;
mod simulated_foe;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod tuning;

use habits::Habits;
use planner::Planner;
use simulated_foe::SimulatedFoe;

use crate::{
    ai::{
        Agent, Ask, Budget, Decision, Reason,
        search::{Appraisal, Matrix, Mix},
    },
    rules::{Dice, Fault, FreeFight, Lineup, Listed, View, free_fight::Order},
};

pub(crate) struct Master {
    budget: Budget,
    remember: bool,
    planner: Planner,
    simulated_foe: Option<SimulatedFoe>,
}

impl Master {
    /// With `remember`, the foe's habits are kept from one battle to the next.
    pub(crate) fn new(budget: Budget, remember: bool) -> Self {
        let simulated_foe = SimulatedFoe::within(budget);
        let share = 1.0 - simulated_foe.as_ref().map_or(0.0, |foe| foe.share);
        Self { budget, remember, planner: Planner::new(budget, share), simulated_foe }
    }

    /// A `master` whose search does without some orders, to measure what they are worth.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn without(mut self, ban: Option<search::Ban>) -> Self {
        self.planner.ban = ban;
        self
    }

    /// The scores of the seat's legal orders, by the foe's, against a foe with no habits.
    pub(crate) fn search(view: View<FreeFight>, budget: Budget, seed: u64) -> Matrix<{ node::ORDERS }> {
        Planner::search(view, budget, seed)
    }

    /// The seat's prospects against such a foe.
    pub(crate) fn appraise(view: View<FreeFight>, budget: Budget, seed: u64) -> Appraisal {
        Appraisal::new(&Self::search(view, budget, seed), view.legal())
    }

    pub(crate) fn plan(&mut self, view: View<FreeFight>, seed: u64) -> (Mix, Reason) {
        self.planner.plan(view, seed, || Some(self.simulated_foe.as_mut()?.mix(view, seed)))
    }
}

impl Agent<FreeFight> for Master {
    fn start(&mut self, _: View<FreeFight>, _: u64) -> Result<(), Fault> {
        self.planner.start();
        self.simulated_foe = SimulatedFoe::within(self.budget);
        if !self.remember {
            self.planner.habits = Habits::new();
        }
        Ok(())
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        let guesses = self.simulated_foe.as_mut().map_or(&[][..], |foe| foe.line_up(view, seed));
        Ok(self.planner.line_up(view, guesses, seed))
    }

    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let (mix, mut reason) = self.plan(ask.view, ask.seed);
        let order: Order = mix.draw(&mut Dice::new(!ask.seed));
        if let Reason::Searched { choice, .. } = &mut reason {
            *choice = Some(order.index() as u8);
        }
        Ok(Decision::new(order).reasoned(reason).with_odds(mix.odds::<Order>()))
    }

    fn observe(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        self.planner.learn(view, orders);
        if let Some(foe) = &mut self.simulated_foe {
            foe.observe(view, orders);
        }
    }
}
