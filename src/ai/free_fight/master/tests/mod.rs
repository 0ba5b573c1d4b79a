//! Tests of `master` in Free Fight.

mod endgames;
mod thinking;

use std::time::Duration;

use super::{
    Master,
    evaluation::{Evaluator, FRESH_LEGS_WEIGHTS, WEIGHTS},
};
use crate::{
    ai::{
        Agent, Ask, Budget, Decision, Random, Reason,
        free_fight::Simple,
        search::{dot, score_of},
    },
    arena::play,
    data::{Matchup, Record},
    rules::{
        Battle, Dice, Fault, FreeFight, Listed, Setup, Side, View,
        free_fight::{Aim, Order, RuleSet},
    },
    tools::self_play::score,
};

const BOTH_RULES: [RuleSet; 2] = [RuleSet::ORIGINAL, RuleSet::CHAMPIONSHIP];
const QUICK: Budget = Budget::Work(1);
const WITH_A_SIMULATED_FOE: Budget = Budget::Work(6);

type Player<'a> = &'a mut dyn Agent<FreeFight>;

fn deal(rules: RuleSet, seed: u64) -> Setup<FreeFight> {
    Matchup::new(rules).dealer().deal(seed)
}

fn battle(rules: RuleSet, a: Player, b: Player, seed: u64) -> Record<FreeFight> {
    play(deal(rules, seed), [a, b], Default::default(), seed).unwrap()
}

/// Goes round the three aims.
struct Cycler;

impl Agent<FreeFight> for Cycler {
    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let order = Aim::CHOSEN[usize::from(ask.view.turns_played()) % 3].order(false);
        Ok(Decision::new(if ask.legal.contains(order) { order } else { ask.legal.first() }))
    }
}

#[test]
fn it_punishes_a_player_who_presses_one_button() {
    for (rules, target) in BOTH_RULES.into_iter().zip([0.75, 0.92]) {
        let score = score(rules, &mut Master::new(QUICK, false), &mut Simple, 16);
        assert!(score >= target, "{}: {score}", rules.id());
    }
}

#[test]
fn the_habit_that_it_names_is_the_one_that_the_foe_has() {
    let records = (0..4).map(|seed| battle(RuleSet::CHAMPIONSHIP, &mut Master::new(QUICK, false), &mut Cycler, seed));
    let guesses: Vec<bool> = records
        .flat_map(|record| record.rows.into_iter().skip(6))
        .filter_map(|row| match row.notes[0].reason {
            Some(Reason::Habit { expects, .. }) => Some(Order::ALL[usize::from(expects)].aim() == row.choices[1].aim()),
            _ => None,
        })
        .collect();
    assert!(guesses.len() >= 5 && guesses.iter().all(|&right| right), "{guesses:?}");
}

#[test]
fn a_seed_repeats_unless_it_is_told_to_remember() {
    for remember in [false, true] {
        let mut master = Master::new(QUICK, remember);
        let [first, again] = [(); 2].map(|()| battle(RuleSet::CHAMPIONSHIP, &mut master, &mut Simple, 3));
        assert_eq!(first == again, !remember);
        master.start(first.battle_at(0).view(Side::A), 0).unwrap();
        assert_eq!(master.planner.habits.confidence() > 0.9, remember);
    }
}

#[test]
fn the_foe_s_hidden_order_changes_nothing() {
    for (rules, budget) in [(RuleSet::CHAMPIONSHIP, QUICK), (RuleSet::LEAGUE, WITH_A_SIMULATED_FOE)] {
        let setup = deal(rules, 5);
        let mut other = setup.clone();
        other.teams[Side::B][1..].reverse();
        let [first, second] = [setup, other].map(|setup| {
            let mut battle = Battle::new(setup, 0);
            let mut master = Master::new(budget, false);
            let lineup = master.order_team(View::before_lineup(&battle.setup, &battle.state, Side::A), 1);
            battle.state.corners[Side::B].team[0] = 1;
            (lineup, master.plan(battle.view(Side::A), 2))
        });
        assert_eq!(first, second);
    }
}

#[test]
fn the_evaluation_is_the_sum_that_the_weights_are_fitted_to() {
    for rules in RuleSet::BUILT_IN {
        let record = battle(rules, &mut Random, &mut Random, 2);
        let Battle { setup, state, .. } = record.battle_at(4);
        let evaluator = Evaluator::new(&setup);
        let lead = if rules.quirks {
            dot(&FRESH_LEGS_WEIGHTS, &evaluator.features_with_quirks(&state, Side::A))
        } else {
            dot(&WEIGHTS, &evaluator.features(&state, Side::A))
        };
        assert!((evaluator.score(&state, Side::A) - score_of(lead)).abs() < 1e-4, "{}", rules.id());
    }
}

#[test]
fn it_leads_with_a_scrapper_that_outclasses_the_rest() {
    let setup = deal(RuleSet::ORIGINAL, 8);
    let mut teams = Side::BOTH.map(|side| setup.team(side).cloned().collect::<Vec<_>>());
    teams[Side::B][4].basic.damage = 90;
    let battle = Battle::<FreeFight>::new(Setup::new(RuleSet::ORIGINAL, teams), 0);
    let view = View::before_lineup(&battle.setup, &battle.state, Side::B);
    assert_eq!(Master::new(QUICK, false).order_team(view, 0).unwrap().0[0], 4);
}

#[test]
fn extreme_figures_and_no_time_still_give_legal_orders_and_sane_odds() {
    let mut dice = Dice::new(4);
    for seed in 0..60 {
        let mut figure = |least: u16| [0, 1, 50, 30_000][dice.below(4) as usize].max(least);
        let mut rules = RuleSet { trainer_hp: figure(1), backlash: figure(0), ..RuleSet::BUILT_IN[seed as usize % 3] };
        rules.turn_limit = figure(1).min(20);
        let setup = deal(rules, seed);
        let mut teams = Side::BOTH.map(|side| setup.team(side).cloned().collect::<Vec<_>>());
        for scrapper in teams.iter_mut().flatten() {
            scrapper.hp = figure(1);
            scrapper.cost = figure(0);
            scrapper.basic.damage = figure(0);
            scrapper.power.damage = figure(0);
        }
        let mut master = Master::new(Budget::Time(Duration::ZERO), false);
        let record = play(Setup::new(rules, teams), [&mut master, &mut Random], Default::default(), seed).unwrap();
        assert_eq!(record.forfeit, None);
        for odds in record.rows.iter().filter_map(|row| row.notes[0].odds) {
            let total: u8 = odds.iter::<Order>().map(|(_, percent)| percent).sum();
            assert!((98..=102).contains(&total), "{seed}: {odds:?}");
        }
    }
}
