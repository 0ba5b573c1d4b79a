//! Works out the mix to play: the equilibrium, leaning towards the best response to what the foe is expected to do.

use super::{
    habits::{Habits, Situation},
    lineup,
    node::{ByOrder, ORDERS},
    opponent_models::{self, Mixes},
    risk_budget::{Bet, RiskBudget},
    search::{Ban, Search},
};
use crate::{
    ai::{
        Budget, Reason,
        search::{Appraisal, Matrix, Meter, Mix, percent},
    },
    rules::{FreeFight, Legal, Lineup, Listed, Team, View, free_fight::Order},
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

pub(super) struct Planner {
    budget: Budget,
    /// The share of the budget that it may spend.
    share: f32,
    pub(super) ban: Option<Ban>,
    pub(super) habits: Habits,
    risk_budget: RiskBudget,
    /// This turn's bet, and what each opponent model would play.
    pending: Option<(Bet, Mixes)>,
}

/// This seat's scores, by its order and the foe's.
struct Games {
    /// After the whole search.
    full: Matrix<ORDERS>,
    /// The same, against a foe that keeps to its habits in later turns.
    habitual: Matrix<ORDERS>,
}

impl Planner {
    pub(super) fn new(budget: Budget, share: f32) -> Self {
        Self { budget, share, ban: None, habits: Habits::new(), risk_budget: RiskBudget::default(), pending: None }
    }

    /// Forgets all of the last battle but the foe's habits.
    pub(super) fn start(&mut self) {
        self.risk_budget = RiskBudget::default();
        self.pending = None;
    }

    /// The matrix game of this turn, against a foe with no habits.
    pub(super) fn search(view: View<FreeFight>, budget: Budget, seed: u64) -> Matrix<ORDERS> {
        Search::new(&view.imagine(seed), view.you()).deepen(Meter::new(budget, DEFAULT_WORK, 1.0))
    }

    /// `guesses` are line-ups that the foe may have picked.
    pub(super) fn line_up(&self, view: View<FreeFight>, guesses: &[Team], seed: u64) -> Lineup {
        lineup::line_up(view, guesses, self.ban, self.meter(1.0), seed)
    }

    /// `simulate_foe` gives the simulated foe's mix, if there is one. It is costly, so a won position skips it.
    pub(super) fn plan(
        &mut self,
        view: View<FreeFight>,
        seed: u64,
        simulate_foe: impl FnOnce() -> Option<ByOrder>,
    ) -> (Mix, Reason) {
        let habit_share = self.habit_share();
        let mut search = Search::new(&view.imagine(seed), view.you()).without(self.ban);
        let mut meter = self.meter(1.0 - habit_share);
        let one_ply = search.with_effort(1.0, &mut meter);
        let full = search.deepen(meter);
        let equilibrium = Appraisal::new(&full, view.legal());
        let searched = Reason::Searched { win_chance: percent(equilibrium.score), choice: None };
        if equilibrium.score >= 1.0 {
            return (equilibrium.mix, searched);
        }

        let forecast = self.habits.forecast();
        let habitual = if habit_share > 0.0 { search.against(&forecast).deepen(self.meter(habit_share)) } else { full };
        let mixes = opponent_models::mixes(view, &full, &one_ply, simulate_foe());
        let (legal, last) = circumstances(view);
        let bet = self.bet(&Games { full, habitual }, &forecast.likely(legal, last), &mixes);
        self.pending = Some((bet, mixes));

        let mix = Mix::new(view.legal().iter().zip(bet.mix));
        let shift = view.legal().iter().map(|order| (mix.of(order) - equilibrium.mix.of(order)).max(0.0)).sum();
        (mix, self.habit_reason(forecast.mix(legal, last), shift).unwrap_or(searched))
    }

    pub(super) fn learn(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        let (legal, last) = circumstances(view);
        let order = orders[view.foe()];
        let (bet, mixes) = self.pending.take().unzip();
        if let Some((bet, column)) = bet.zip(legal[1].iter().position(|legal| legal == order)) {
            self.risk_budget.settle(&bet, column);
        }
        self.habits.learn(Situation::new(legal, last), legal[1], order, &mixes.unwrap_or_default());
    }

    /// The share of the work that goes to a search against the foe's habits.
    fn habit_share(&self) -> f32 {
        let confidence = self.habits.confidence();
        if confidence < WORTH_A_SEARCH { 0.0 } else { HABIT_SHARE * confidence }
    }

    /// The best response that the risk budget allows, to the `habit` and the models' `mixes` as far as each is believed.
    fn bet(&self, games: &Games, habit: &ByOrder, mixes: &Mixes) -> Bet {
        let confidence = self.habits.confidence();
        let against_habits = [
            (LASTING * confidence, games.habitual.row_scores(habit)),
            ((1.0 - LASTING) * confidence, games.full.row_scores(habit)),
        ];
        let against_models = self.habits.fallible(mixes).map(|(belief, mix)| (belief, games.full.row_scores(&mix)));
        let (belief, scores) = pooled(against_models.chain(against_habits));
        self.risk_budget.bet(&games.full, &scores, MOST_TRUST * belief)
    }

    /// Names the foe's habit, if it is likely and has moved the mix by a `shift` that shows.
    fn habit_reason(&self, forecast: Mix, shift: f32) -> Option<Reason> {
        let (expected, chance) = forecast.likeliest::<Order>();
        let is_telling = shift >= TELLING_SHIFT && self.habits.confidence() * chance > 0.5;
        is_telling.then(|| Reason::Habit { expects: expected.index() as u8, percent: percent(chance) })
    }

    fn meter(&self, share: f32) -> Meter {
        Meter::new(self.budget, DEFAULT_WORK, share * self.share)
    }
}

/// The total belief in several theories, and the mean by belief of what the orders score against each.
fn pooled(theories: impl Iterator<Item = (f32, ByOrder)>) -> (f32, ByOrder) {
    let mut total = 0.0;
    let mut sums = ByOrder::default();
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
