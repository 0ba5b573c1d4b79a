//! Clashing quirks, and what the fallen can't do. Each case is played from both corners.

use super::*;
use crate::rules::{Outcome, free_fight::Corner};
use Action::*;
use Moment::{Enter, Faint, Hit, KnockOut, TrainerHit};

const RACE: [Order; 2] = [Order::Trainer; 2];
const BRAWL: [Order; 2] = [Order::Scrapper; 2];

fn with(speed: u16, quirks: &[(Moment, Action, u16)]) -> Scrapper {
    let quirks = quirks.iter().map(|&(when, action, amount)| quirk(when, action, amount)).collect();
    Scrapper { speed, quirks, ..scrapper() }
}

/// Both corners after one turn from a start that `prepare` has changed, and whether the first has won or lost.
#[track_caller]
fn after(
    scrappers: [Scrapper; 2],
    prepare: impl Fn(&mut [Corner; 2]),
    orders: [Order; 2],
) -> ([Corner; 2], Option<f32>) {
    let [as_given, exchanged] = Side::BOTH.map(|side| {
        let mut battle = battle_of(QUIRKY, side.pair(scrappers[0].clone(), scrappers[1].clone()));
        let mut corners = battle.state.corners;
        prepare(&mut corners);
        battle.state.corners = side.pair(corners[0], corners[1]);
        play(&mut battle, side.pair(orders[0], orders[1]));
        let score = battle.outcome().map(|outcome: Outcome| outcome.score(side));
        ([battle.state.corners[side], battle.state.corners[side.foe()]], score)
    });
    assert_eq!(as_given, exchanged);
    as_given
}

#[test]
fn twins_that_give_the_same_order_deal_the_same_damage() {
    let twin = with(50, &[(TrainerHit, Boost, 80)]);
    let (corners, _) = after([twin.clone(), twin], |_| {}, RACE);
    assert_eq!(corners.map(|corner| (corner.hp, corner.perks.boost)), [(455, 80); 2]);
}

#[test]
fn of_two_defenders_the_quicker_one_s_quirk_is_first() {
    for (speed, hp, shield) in [(1, 450, 100), (99, 500, 50)] {
        let shielder = with(speed, &[(Moment::Defend, Shield, 100)]);
        let ([own, _], _) =
            after([shielder, with(50, &[(Moment::Defend, HurtTrainer, 50)])], |_| {}, [Order::Defend; 2]);
        assert_eq!((own.hp, own.perks.shield), (hp, shield));
    }
}

#[test]
fn of_two_that_fall_the_quicker_one_s_quirk_is_first() {
    let prepare = |corners: &mut [Corner; 2]| {
        corners[1].hp = 50;
        corners.iter_mut().for_each(|corner| corner.team[0] = 20);
    };
    let healer = with(50, &[(Hit, Hurt, 22), (Faint, HealTrainer, 135)]);
    for (speed, foe_hp, score) in [(99, 0, Some(1.0)), (1, 50, None)] {
        let bomb = with(speed, &[(Hit, Hurt, 22), (Faint, HurtTrainer, 55)]);
        let ([_, foe], found) = after([bomb, healer.clone()], prepare, BRAWL);
        assert_eq!((foe.hp, found), (foe_hp, score));
    }
}

#[test]
fn every_enter_quirk_comes_before_any_turn_start_quirk() {
    let quick = with(99, &[(Moment::TurnStart, HurtTrainer, 50)]);
    let ([_, foe], _) = after([quick, with(1, &[(Enter, Shield, 50)])], |_| {}, BRAWL);
    assert_eq!((foe.hp, foe.perks.shield), (500, 0));
}

#[test]
fn at_equal_speeds_quirks_act_on_the_same_state() {
    let giver = with(50, &[(Enter, Shield, 100), (Enter, Rage, 5), (Enter, HealTrainer, 30)]);
    let taker = with(50, &[(Enter, HurtTrainer, 50), (Enter, Steal, 5)]);
    let prepare = |corners: &mut [Corner; 2]| (corners[0].hp, corners[0].rage) = (490, 2);
    let ([own, foe], _) = after([giver, taker], prepare, BRAWL);
    assert_eq!((own.hp, own.perks.shield), (450, 100));
    assert_eq!([own.rage, foe.rage], [5 + 1, 2 + 1]);
}

#[test]
fn at_equal_speeds_both_trainers_can_fall_but_nothing_revives() {
    let bomb = with(50, &[(Enter, HurtTrainer, 500)]);
    assert_eq!(after([bomb.clone(), bomb.clone()], |_| {}, RACE).1, Some(0.5));
    let hurt = |corners: &mut [Corner; 2]| (corners[0].hp, corners[0].team[0]) = (400, 100);
    assert_eq!(after([with(50, &[(Enter, HealTrainer, 100)]), bomb], hurt, RACE).1, Some(0.0));
    let ([own, _], _) = after([with(50, &[(Enter, Heal, 100)]), with(50, &[(Enter, Hurt, 100)])], hurt, RACE);
    assert_eq!(own.team[0], 0);
}

#[test]
fn a_quirk_with_nothing_to_do_changes_nothing_for_the_foe_s() {
    let finisher = with(50, &[(Enter, HealTrainer, 5), (Enter, HurtTrainer, 500)]);
    for foe in [scrapper(), with(50, &[(Enter, Drain, 1)])] {
        let ([own, _], score) = after([finisher.clone(), foe], |corners| corners[0].hp = 90, RACE);
        assert_eq!((own.hp, score), (95, Some(1.0)));
    }
}

#[test]
fn a_beaten_trainer_does_not_strike_back() {
    let scrappers = [with(50, &[(Enter, HurtTrainer, 500)]), with(50, &[(Hit, HurtTrainer, 500)])];
    let ([own, foe], score) = after(scrappers, |_| {}, BRAWL);
    assert_eq!((score, own.hp, own.team[0], foe.team[0]), (Some(1.0), 500, 200, 200));
}

#[test]
fn a_blow_at_the_fallen_is_dropped_and_costs_nothing() {
    for speed in [50, 99] {
        let scrappers = [with(speed, &[(Moment::Attack, Hurt, 200)]), with(50, &[(Hit, HurtTrainer, 50)])];
        let ([own, foe], _) = after(scrappers, |corners| corners[0].rage = 3, [Order::ScrapperPower, Order::Trainer]);
        assert_eq!((own.hp, own.rage, foe.team[0]), (500, 3 + 1, 0));
    }
}

#[test]
fn the_fallen_neither_guard_nor_soften() {
    for when in [Enter, Moment::Attack] {
        let guard = with(52, &[(Moment::Counter, Harder, 1), (TrainerHit, Soften, 9), (TrainerHit, Rage, 9)]);
        let ([own, foe], _) = after([with(99, &[(when, Hurt, 200)]), guard], |_| {}, [Order::Trainer, Order::Defend]);
        assert_eq!((own.team[0], foe.hp, foe.rage), (200, 500 - 45 - 80, 2), "{when:?}");
    }
    let scrappers = [with(1, &[(Enter, Hurt, 200)]), with(52, &[(Moment::Defend, Shield, 35)])];
    let ([own, foe], _) = after(scrappers, |corners| corners[0].team[0] = 100, [Order::Defend; 2]);
    assert_eq!((own.team[0], foe.perks.shield), (100, 0));
}

#[test]
fn the_fallen_answer_the_blow_that_felled_them_but_earn_no_knock_out() {
    let both = with(50, &[(Hit, Shield, 7), (KnockOut, Shield, 100)]);
    let prepare = |corners: &mut [Corner; 2]| corners.iter_mut().for_each(|corner| corner.team[0] = 1);
    let (corners, _) = after([both.clone(), both], prepare, BRAWL);
    assert_eq!(corners.map(|corner| corner.perks.shield), [7; 2]);
}

#[test]
fn hit_needs_a_blow_with_some_force_even_if_all_of_it_is_softened() {
    let target = with(1, &[(Hit, Soften, 99), (Hit, Shield, 7)]);
    for (boost, shield) in [(0, 7), (-45, 0)] {
        let ([_, foe], _) = after([scrapper(), target.clone()], |corners| corners[0].perks.boost = boost, BRAWL);
        assert_eq!((foe.team[0], foe.perks.shield), (200, shield));
    }
}

#[test]
fn soften_and_cap_go_in_the_order_in_which_they_are_carried() {
    for (quirks, damage) in [([(Hit, Soften, 10), (Hit, Cap, 30)], 30), ([(Hit, Cap, 30), (Hit, Soften, 10)], 20)] {
        let ([_, foe], _) = after([scrapper(), with(1, &quirks)], |_| {}, BRAWL);
        assert_eq!(foe.team[0], 200 - damage);
    }
}

#[test]
fn quirks_stop_raising_rage_at_999_and_turns_do_not() {
    for (rage, then) in [(601, 999 + 1), (1000, 1000 + 1)] {
        let ([own, _], _) =
            after([with(50, &[(Enter, Rage, 600)]), scrapper()], |corners| corners[0].rage = rage, RACE);
        assert_eq!(own.rage, then);
    }
}
