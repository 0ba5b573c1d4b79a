//! The best opponent model: a quick `master` in the foe's seat, to show where one that thinks less goes wrong.

use std::time::Duration;

use super::{
    node::{ByOrder, ORDERS},
    planner::Planner,
};
use crate::{
    ai::{Budget, search::normalised},
    rules::{Battle, FreeFight, Side, TEAM_SIZE, Team, View, free_fight::Order},
};

/// About how long 1% of the usual work takes.
const TIME_OF_ONE_PERCENT: Duration = Duration::from_micros(500);
/// Each guess at the foe's line-up costs 1% of the usual work a move, and takes this many percent to afford.
const PERCENT_FOR_A_GUESS: u16 = 6;
const MOST_GUESSES: u16 = 8;

pub(super) struct SimulatedFoe {
    planner: Planner,
    guesses: u16,
    /// The share of the whole budget that it uses.
    pub(super) share: f32,
    /// The line-up that it would pick, once for each guess.
    teams: Vec<Team>,
}

impl SimulatedFoe {
    /// `None` if `budget` is too small to think more than this does.
    pub(super) fn within(budget: Budget) -> Option<Self> {
        let (percent, quick) = match budget {
            Budget::Work(percent) => (percent, Budget::Work(1)),
            Budget::Time(time) => {
                (time.div_duration_f32(TIME_OF_ONE_PERCENT) as u16, Budget::Time(TIME_OF_ONE_PERCENT))
            }
        };
        let guesses = (percent / PERCENT_FOR_A_GUESS).min(MOST_GUESSES);
        (guesses > 0).then(|| Self {
            planner: Planner::new(quick, 1.0),
            guesses,
            share: f32::from(guesses) / f32::from(percent),
            teams: Vec::new(),
        })
    }

    /// Lines up the foe's team, once for each guess.
    pub(super) fn line_up(&mut self, view: View<FreeFight>, seed: u64) -> &[Team] {
        let seeds = self.seeds(seed);
        let teams = seeds.map(|seed| {
            let Battle { mut setup, state, .. } = view.imagine(seed);
            let lineup = self.planner.line_up(View::before_lineup(&setup, &state, view.foe()), &[], seed);
            setup.line_up(view.foe(), lineup);
            setup.teams[view.foe()].clone()
        });
        self.teams = teams.collect();
        &self.teams
    }

    /// The mean of the mixes that it would play as the foe.
    pub(super) fn mix(&mut self, view: View<FreeFight>, seed: u64) -> ByOrder {
        let mut total = [0.0; ORDERS];
        for (guess, seed) in self.seeds(seed).enumerate() {
            let mut battle = view.imagine(seed);
            // A battle that was resumed has had no line-up.
            if let Some(team) = self.teams.get(guess) {
                order_bench(&mut battle, view.foe(), team);
            }
            let (mix, _) = self.planner.plan(battle.view(view.foe()), seed, || None);
            total.iter_mut().zip(view.foe_legal().iter()).for_each(|(sum, order)| *sum += mix.of(order));
        }
        normalised(total)
    }

    pub(super) fn observe(&mut self, view: View<FreeFight>, orders: [Order; 2]) {
        self.planner.learn(view.imagine(0).view(view.foe()), orders);
    }

    fn seeds(&self, seed: u64) -> impl Iterator<Item = u64> + use<> {
        (1..=self.guesses).map(move |guess| seed.wrapping_add(guess.into()))
    }
}

/// Puts `side`'s scrappers that are still to come out in the order that they have in `team`.
fn order_bench(battle: &mut Battle<FreeFight>, side: Side, team: &Team) {
    let corner = &mut battle.state.corners[side];
    let bench = (corner.slot() + 1).min(TEAM_SIZE)..TEAM_SIZE;
    battle.setup.teams[side][bench.clone()].sort_by_key(|member| team.iter().position(|other| other == member));
    for slot in bench {
        corner.team[slot] = battle.setup.full_hp(side, slot);
    }
}
