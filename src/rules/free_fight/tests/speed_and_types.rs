//! The two switches of a rule set.

use super::*;
use Event::*;
use Side::{A, B};

const SPEED: RuleSet = RuleSet { speed: true, ..RuleSet::ORIGINAL };
const TYPES: RuleSet = RuleSet { types: true, ..RuleSet::ORIGINAL };

fn b_faster(rules: RuleSet) -> Battle<FreeFight> {
    let mut battle = battle_of(rules, [scrapper(), Scrapper { speed: 51, ..scrapper() }]);
    battle.state.corners[A].rage = 3;
    battle
}

#[test]
fn a_slower_scrapper_that_faints_does_nothing_and_pays_nothing() {
    let mut battle = b_faster(SPEED);
    battle.state.corners[A].team[0] = 45;
    assert_eq!(
        play(&mut battle, [Order::TrainerPower, Order::Scrapper]),
        [Struck(strike(B, Target::Scrapper, 45)), Outsped(A), Fainted(A), SentOut(A), RageGained([2, 1])]
    );
    assert_eq!(rages(&battle), [5, 1]);
}

#[test]
fn the_faster_knock_out_wins_only_when_speed_counts() {
    use crate::rules::Ending;
    for (rules, ending) in [(SPEED, Ending::KnockOut(A)), (RuleSet::ORIGINAL, Ending::DoubleKnockOut)] {
        let mut battle = b_faster(rules);
        battle.state.corners.iter_mut().for_each(|corner| corner.hp = 45);
        assert_eq!(play(&mut battle, [Order::Trainer; 2]).last(), Some(&Ended(ending)));
    }
}

#[test]
fn a_slower_defender_still_softens_the_blow_and_counters() {
    let mut battle = b_faster(SPEED);
    play(&mut battle, [Order::Defend, Order::Trainer]);
    assert_eq!((trainers(&battle), leads(&battle)), ([489, 500], [200, 178]));
}

#[test]
fn a_faster_counter_can_cancel_the_attack_that_it_answers() {
    let mut battle = b_faster(SPEED);
    battle.state.corners[A].team[0] = 22;
    play(&mut battle, [Order::TrainerPower, Order::Defend]);
    assert_eq!((trainers(&battle), leads(&battle), rages(&battle)), ([500, 500], [0, 200], [5, 1]));
}

#[test]
fn equal_speeds_act_at_once() {
    let mut battle = battle(SPEED);
    battle.state.corners.iter_mut().for_each(|corner| corner.team[0] = 45);
    play(&mut battle, [Order::Scrapper; 2]);
    assert_eq!(leads(&battle), [0, 0]);
}

/// What b's trainer and scrapper lose to a's Normal scrapper, whose basic attack is Electric.
fn losses(rules: RuleSet, target: Type, orders: [Order; 2]) -> (u16, u16) {
    let mut attacker = scrapper();
    attacker.basic.kind = Type::Electric;
    let mut battle = battle_of(rules, [attacker, Scrapper { kind: target, ..scrapper() }]);
    play(&mut battle, orders);
    (500 - trainers(&battle)[B], 200 - leads(&battle)[B])
}

#[test]
fn the_chart_rounds_down_before_the_tables_fraction() {
    let to_scrapper = |orders| [Type::Water, Type::Grass, Type::Ground].map(|kind| losses(TYPES, kind, orders).1);
    assert_eq!(to_scrapper([Order::Scrapper, Order::Trainer]), [90, 22, 0]);
    assert_eq!(to_scrapper([Order::Scrapper, Order::Defend]), [67, 16, 0]);
    assert_eq!(to_scrapper([Order::Defend, Order::Trainer]), [45, 11, 0]);
}

#[test]
fn trainers_have_no_type_and_the_original_rules_have_no_chart() {
    assert_eq!(losses(TYPES, Type::Ground, [Order::Trainer; 2]), (45, 0));
    assert_eq!(losses(RuleSet::ORIGINAL, Type::Ground, [Order::Scrapper; 2]), (0, 45));
}
