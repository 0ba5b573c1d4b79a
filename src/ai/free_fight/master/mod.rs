//! `master` in Free Fight: the equilibrium, leaning towards the best answer to the foe's habits.

mod evaluation;
mod habits;
mod lineup;
mod quirk_assets;
mod risk_budget;
mod search;
#[cfg(test)]
mod tests;

use habits::{Habits, Situation};
use risk_budget::{Bet, RiskBudget};
use search::Search;

use crate::{
    ai::{
        Agent, Ask, Budget, Decision, Reason,
        search::{Appraisal, Meter, Mix, percent},
    },
    rules::{Dice, Fault, FreeFight, Legal, Lineup, Listed, View, free_fight::Order},
};

/// The turns played out for one move at the default budget.
const DEFAULT_WORK: u32 = 600_000;
/// The share of the work that goes to the equilibrium; the rest goes to the answer to the habits.
const EQUILIBRIUM_SHARE: f32 = 0.6;
/// However plain a habit is, it may be bait.
const MOST_TRUST: f32 = 0.98;
/// A habit is given as the reason when it moves at least this much of the mix.
const TELLING_SHIFT: f32 = 0.25;

pub(crate) struct Master {
    budget: Budget,
    remember: bool,
    habits: Habits,
    risk_budget: RiskBudget,
    /// This turn's bet, and the foe's best mix.
    pending: Option<(Bet, Mix)>,
}

impl Master {
    /// With `remember`, the foe's habits are kept from one battle to the next.
    pub(crate) fn new(budget: Budget, remember: bool) -> Self {
        Self { budget, remember, habits: Habits::new(), risk_budget: RiskBudget::default(), pending: None }
    }

    /// The seat's prospects against a foe with no habits.
    pub(crate) fn appraise(view: View<FreeFight>, budget: Budget, seed: u64) -> Appraisal {
        let game = Search::new(&view.imagine(seed), view.you()).deepen(Meter::new(budget, DEFAULT_WORK, 1.0));
        Appraisal::new(&game, view.legal())
    }

    fn plan(&mut self, view: View<FreeFight>, seed: u64) -> (Mix, Reason) {
        let (legal, last) = circumstances(view);
        let mut search = Search::new(&view.imagine(seed), view.you());
        let game = search.deepen(self.meter(EQUILIBRIUM_SHARE));
        let sound = Appraisal::new(&game, legal[0]);
        let searched = Reason::Searched { win_chance: percent(sound.score), choice: None };
        if sound.score >= 1.0 {
            return (sound.mix, searched);
        }

        let forecast = self.habits.forecast();
        let answers = search.against(&forecast).deepen(self.meter(1.0 - EQUILIBRIUM_SHARE));
        let bet = self.risk_budget.bet(&game, &answers, MOST_TRUST * self.habits.confidence());
        self.pending = Some((bet, Appraisal::new(&game.opposed(), legal[1]).mix));
        let mix = Mix::new(legal[0].iter().zip(bet.mix));

        let (expected, chance) = forecast.mix(legal, last).likeliest::<Order>();
        let shift: f32 = legal[0].iter().map(|order| (mix.of(order) - sound.mix.of(order)).max(0.0)).sum();
        let habit = Reason::Habit { expects: expected.index() as u8, percent: percent(chance) };
        let is_telling = shift >= TELLING_SHIFT && self.habits.confidence() * chance > 0.5;
        (mix, if is_telling { habit } else { searched })
    }

    fn meter(&self, share: f32) -> Meter {
        Meter::new(self.budget, DEFAULT_WORK, share)
    }
}

/// Both sides' legal and last orders, this seat's first.
fn circumstances(view: View<FreeFight>) -> ([Legal<Order>; 2], [Order; 2]) {
    let last = [view.you(), view.foe()].map(|side| view.last_choice(side).unwrap_or(Order::Pass));
    ([view.legal(), view.foe_legal()], last)
}

impl Agent<FreeFight> for Master {
    fn start(&mut self, _: View<FreeFight>, _: u64) -> Result<(), Fault> {
        (self.risk_budget, self.pending) = (RiskBudget::default(), None);
        if !self.remember {
            self.habits = Habits::new();
        }
        Ok(())
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        Ok(lineup::line_up(view, self.meter(1.0), seed))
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
        let (legal, last) = circumstances(view);
        let (order, (bet, foe_best)) = (orders[view.foe()], self.pending.take().unzip());
        if let Some((bet, column)) = bet.zip(legal[1].iter().position(|legal| legal == order)) {
            self.risk_budget.settle(&bet, column);
        }
        self.habits.learn(Situation::new(legal, last), legal[1], order, foe_best);
    }
}
