//! The fixed Free Fight AIs, rule by rule. The test scrapper deals 45, or 90 for 3 rage.

use std::collections::BTreeSet;

use super::*;
use crate::{
    ai::OrderRule::{self, *},
    rules::{
        FreeFight, Lineup, Setup, Type, View,
        free_fight::{Action, Count, Moment, Order, RuleSet, Scrapper, tests::*},
    },
};
use Side::{A, B};

fn position(rules: RuleSet, hp: [u16; 2], rage: [u16; 2]) -> Battle<FreeFight> {
    let mut battle = battle(rules);
    for side in Side::BOTH {
        battle.state.corners[side].hp = hp[side];
        battle.state.corners[side].rage = rage[side];
    }
    battle
}

/// The order that `ai` gives most often, and its rule.
fn usual(ai: Ai, battle: &Battle<FreeFight>) -> (Order, OrderRule) {
    let order = shares(ai, battle).into_iter().max_by_key(|share| share.1).unwrap().0;
    let decision =
        (0..).map(|number| ask(&mut *agent(ai), battle, A, number)).find(|decision| decision.choice == order);
    let Some(Reason::Order(rule)) = decision.unwrap().note.reason else { panic!("no rule") };
    (order, rule)
}

fn lineup(ai: Ai, battle: &Battle<FreeFight>, seed: u64) -> Lineup {
    agent(ai).order_team(View::before_lineup(&battle.setup, &battle.state, A), seed).unwrap()
}

#[test]
fn random_is_uniform_over_the_legal_orders_and_over_team_orders() {
    let battle = position(RuleSet::ORIGINAL, [500; 2], [3, 0]);
    for order in battle.legal(A).iter() {
        let given = (0..2000).filter(|&number| ask(&mut *agent(Ai::Random), &battle, A, number).choice == order);
        assert!((340..460).contains(&given.count()), "{order}");
    }
    let lineups: BTreeSet<_> =
        (0..10_000).map(|seed| lineup(Ai::Random, &battle, Stream::Lineup(A).of(seed)).0).collect();
    assert_eq!(lineups.len(), 720);
}

#[test]
fn simple_attacks_the_trainer_with_power_when_it_can() {
    let at = |rage| position(RuleSet::ORIGINAL, [1, 500], [rage, 9]);
    assert_eq!(usual(Ai::Simple, &at(2)), (Order::Trainer, AlwaysTrainer));
    assert_eq!(usual(Ai::Simple, &at(3)), (Order::TrainerPower, PowerWhenAffordable));
    assert_eq!(lineup(Ai::Simple, &at(0), 1), Lineup::AS_DEALT);
}

#[test]
fn improved_takes_the_winning_blow_that_beats_most_replies() {
    let battle = position(RuleSet::ORIGINAL, [500, 20], [3, 3]);
    assert_eq!(shares(Ai::Improved, &battle), [(Order::TrainerPower, 100)]);
    assert_eq!(usual(Ai::Improved, &battle).1, WinningBlow);
}

#[test]
fn improved_counts_backlash_as_a_winning_blow() {
    let mut battle = position(RuleSet::CHAMPIONSHIP, [500, 150], [0, 0]);
    battle.state.corners[B].team[0] = 30;
    assert_eq!(usual(Ai::Improved, &battle), (Order::Scrapper, WinningBlow));
}

#[test]
fn improved_defends_against_a_knock_out_but_takes_a_draw_that_it_cannot_better() {
    let at = |hp| usual(Ai::Improved, &position(RuleSet::ORIGINAL, hp, [0, 3]));
    assert_eq!(at([40, 500]), (Order::Defend, AvoidsKnockOut));
    assert_eq!(at([90, 45]), (Order::Defend, AvoidsKnockOut));
    assert_eq!(at([40, 45]), (Order::Trainer, TradesKnockOuts));
}

#[test]
fn improved_blunts_a_power_attack_and_otherwise_races() {
    let at = |rage| usual(Ai::Improved, &position(RuleSet::ORIGINAL, [500; 2], rage));
    assert_eq!(at([0, 3]), (Order::Defend, BluntsPower));
    assert_eq!(at([3, 0]), (Order::TrainerPower, TrainerPays));
}

#[test]
fn improved_goes_for_the_scrapper_only_when_that_pays_more() {
    let under = |rules| {
        let mut battle = position(rules, [500; 2], [0; 2]);
        battle.state.corners[B].team[0] = 30;
        usual(Ai::Improved, &battle)
    };
    assert_eq!(under(RuleSet::CHAMPIONSHIP), (Order::Scrapper, ScrapperPays));
    assert_ne!(under(RuleSet::ORIGINAL).0, Order::Scrapper);
}

#[test]
fn improved_mixes_its_opening() {
    for rules in [RuleSet::ORIGINAL, RuleSet::CHAMPIONSHIP] {
        assert!(shares(Ai::Improved, &battle(rules)).iter().all(|&(_, percent)| percent < 90));
    }
}

#[test]
fn improved_leads_with_the_scrapper_that_suits_the_match_up() {
    let of_type = |kind| {
        let mut scrapper = Scrapper { kind, ..scrapper() };
        scrapper.basic.kind = kind;
        scrapper.power.kind = kind;
        scrapper
    };
    let team = [Type::Normal, Type::Grass, Type::Normal, Type::Water, Type::Normal, Type::Normal].map(of_type);
    for (foe, first, last) in [(Type::Fire, 3, 1), (Type::Ground, 1, 0)] {
        let setup = Setup::new(RuleSet::CHAMPIONSHIP, [team.to_vec(), vec![of_type(foe); 6]]);
        let places = lineup(Ai::Improved, &Battle::new(setup, 0), 1).0;
        assert_eq!(places[0], first);
        assert!(places[2..].contains(&last));
    }
}

#[test]
fn improved_counts_what_a_quirk_would_leave_it() {
    let orders =
        [1, 90].map(|amount| usual(Ai::Improved, &battle_with(quirk(Moment::Defend, Action::Shield, amount))).0);
    assert!(orders[0] != Order::Defend && orders[1] == Order::Defend, "{orders:?}");
}

#[test]
fn improved_puts_each_quirk_where_it_pays() {
    let mut team = vec![scrapper(); 6];
    for (place, count) in [(0, Count::Fallen), (5, Count::Waiting)] {
        let mut harder = quirk(Moment::Attack, Action::Harder, 10);
        harder.effect.per = Some(count);
        team[place].quirks.push(harder);
    }
    let battle = Battle::new(Setup::new(QUIRKY, [team, vec![scrapper(); 6]]), 0);
    let Lineup(places) = lineup(Ai::Improved, &battle, 1);
    assert!(places[0] == 5 && places[2..4].contains(&0), "{places:?}");
}
