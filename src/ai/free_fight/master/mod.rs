//! `master` in Free Fight: the equilibrium, leaning towards the best answer to what the foe is expected to do.

mod evaluation;
mod habits;
mod lineup;
mod node;
mod position_key;
mod quirk_assets;
mod risk_budget;
mod search;
#[cfg(test)]
mod tests;
mod thinkers;
mod understudy;

use habits::{Habits, Situation};
use node::ByOrder;
use risk_budget::{Bet, RiskBudget};
use search::Search;
use thinkers::Mixes;
use understudy::Understudy;

use crate::{
    ai::{
        Agent, Ask, Budget, Decision, Reason,
        search::{Appraisal, Meter, Mix, percent},
    },
    rules::{Dice, Fault, FreeFight, Legal, Lineup, Listed, View, free_fight::Order},
};

/// The work for one move at the default budget, in plain turns played out.
const DEFAULT_WORK: u32 = 500_000;
/// The share of the work that goes to the answer to the habits, when the foe is sure to have some.
const HABIT_SHARE: f32 = 0.4;
/// Habits that are believed less than this get no search of their own.
const WORTH_A_SEARCH: f32 = 0.2;
/// How far a habit is taken to last beyond this turn. If it were sure to, every order would seem to win.
const LASTING: f32 = 0.5;
/// However plain a habit is, it may be bait.
const MOST_TRUST: f32 = 0.98;
/// A habit is given as the reason when it moves at least this much of the mix.
const TELLING_SHIFT: f32 = 0.25;

pub(crate) struct Master {
    budget: Budget,
    remember: bool,
    habits: Habits,
    risk_budget: RiskBudget,
    understudy: Option<Understudy>,
    /// This turn's bet, and what each thinker would play.
    pending: Option<(Bet, Mixes)>,
}

impl Master {
    /// With `remember`, the foe's habits are kept from one battle to the next.
    pub(crate) fn new(budget: Budget, remember: bool) -> Self {
        let (habits, understudy) = (Habits::new(), Understudy::within(budget));
        Self { budget, remember, habits, risk_budget: RiskBudget::default(), understudy, pending: None }
    }

    /// The seat's prospects against a foe with no habits.
    pub(crate) fn appraise(view: View<FreeFight>, budget: Budget, seed: u64) -> Appraisal {
        let game = Search::new(&view.imagine(seed), view.you()).deepen(Meter::new(budget, DEFAULT_WORK, 1.0));
        Appraisal::new(&game, view.legal())
    }

    fn line_up(&mut self, view: View<FreeFight>, seed: u64) -> Lineup {
        let guesses = self.understudy.as_mut().map(|understudy| understudy.line_up(view, seed).to_vec());
        lineup::line_up(view, &guesses.unwrap_or_default(), self.meter(1.0), seed)
    }

    fn plan(&mut self, view: View<FreeFight>, seed: u64) -> (Mix, Reason) {
        let (legal, last) = circumstances(view);
        let habitual = self.habits.confidence();
        let habit_share = if habitual < WORTH_A_SEARCH { 0.0 } else { HABIT_SHARE * habitual };
        let (mut search, mut meter) = (Search::new(&view.imagine(seed), view.you()), self.meter(1.0 - habit_share));
        let glance = search.with_effort(1.0, &mut meter);
        let game = search.deepen(meter);
        let sound = Appraisal::new(&game, legal[0]);
        let searched = Reason::Searched { win_chance: percent(sound.score), choice: None };
        if sound.score >= 1.0 {
            return (sound.mix, searched);
        }

        let forecast = self.habits.forecast();
        let habit_game =
            if habit_share > 0.0 { search.against(&forecast).deepen(self.meter(habit_share)) } else { game };
        let understudy = self.understudy.as_mut().map(|understudy| understudy.mix(view, seed));
        let mixes = thinkers::mixes(view, &game, &glance, understudy);
        let likely = forecast.likely(legal, last);
        let against_habits = [
            (LASTING * habitual, habit_game.row_scores(&likely)),
            ((1.0 - LASTING) * habitual, game.row_scores(&likely)),
        ];
        let against_thinkers = self.habits.fallible(&mixes).map(|(belief, mix)| (belief, game.row_scores(&mix)));
        let (belief, answers) = pooled(against_thinkers.chain(against_habits));
        let bet = self.risk_budget.bet(&game, &answers, MOST_TRUST * belief);
        self.pending = Some((bet, mixes));
        let mix = Mix::new(legal[0].iter().zip(bet.mix));

        let (expected, chance) = forecast.mix(legal, last).likeliest::<Order>();
        let shift: f32 = legal[0].iter().map(|order| (mix.of(order) - sound.mix.of(order)).max(0.0)).sum();
        let habit = Reason::Habit { expects: expected.index() as u8, percent: percent(chance) };
        let is_telling = shift >= TELLING_SHIFT && habitual * chance > 0.5;
        (mix, if is_telling { habit } else { searched })
    }

    fn learn(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        let (legal, last) = circumstances(view);
        let (order, (bet, mixes)) = (orders[view.foe()], self.pending.take().unzip());
        if let Some((bet, column)) = bet.zip(legal[1].iter().position(|legal| legal == order)) {
            self.risk_budget.settle(&bet, column);
        }
        self.habits.learn(Situation::new(legal, last), legal[1], order, &mixes.unwrap_or_default());
        if let Some(understudy) = &mut self.understudy {
            understudy.observe(view, orders);
        }
    }

    /// `share` of the work that the understudy leaves.
    fn meter(&self, share: f32) -> Meter {
        let left = 1.0 - self.understudy.as_ref().map_or(0.0, |understudy| understudy.share);
        Meter::new(self.budget, DEFAULT_WORK, share * left)
    }
}

/// The total belief in several theories, and the mean by belief of what the orders score against each.
fn pooled(theories: impl Iterator<Item = (f32, ByOrder)>) -> (f32, ByOrder) {
    let (mut total, mut sums) = (0.0, ByOrder::default());
    for (belief, scores) in theories {
        total += belief;
        sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += belief * score);
    }
    (total, sums.map(|sum| sum / total))
}

/// Both sides' legal and last orders, this seat's first.
fn circumstances(view: View<FreeFight>) -> ([Legal<Order>; 2], [Order; 2]) {
    let last = [view.you(), view.foe()].map(|side| view.last_choice(side).unwrap_or(Order::Pass));
    ([view.legal(), view.foe_legal()], last)
}

impl Agent<FreeFight> for Master {
    fn start(&mut self, _: View<FreeFight>, _: u64) -> Result<(), Fault> {
        (self.risk_budget, self.pending) = (RiskBudget::default(), None);
        self.understudy = Understudy::within(self.budget);
        if !self.remember {
            self.habits = Habits::new();
        }
        Ok(())
    }

    fn order_team(&mut self, view: View<FreeFight>, seed: u64) -> Result<Lineup, Fault> {
        Ok(self.line_up(view, seed))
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
        self.learn(view, orders);
    }
}
