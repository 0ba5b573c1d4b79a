//! A position for each kind of remark on Free Fight.

use super::*;
use crate::{
    lang::Name,
    rules::free_fight::tests::{battle_of, scrapper},
};

/// Six of a scrapper with this HP, basic damage, power damage and cost.
type Team = [u16; 4];

/// The remark on Red's order in the third turn. Both have defended so far, and so have 2 rage.
#[track_caller]
fn third_turn(trainer_hp: u16, backlash: u16, teams: [Team; 2], orders: [Order; 2]) -> [String; 3] {
    let mut scrappers = teams.map(|figures| {
        let mut one = scrapper();
        [one.hp, one.basic.damage, one.power.damage, one.cost] = figures;
        one
    });
    scrappers[Side::B].name = Name::new("Kite");
    let setup = battle_of(RuleSet { trainer_hp, backlash, ..RuleSet::ORIGINAL }, scrappers).setup;
    remark(setup, &[[Order::Defend; 2], [Order::Defend; 2], orders])
}

#[test]
fn a_sure_knock_out_missed() {
    let remark = third_turn(60, 0, [[400, 240, 240, 9], [400, 40, 80, 9]], [Order::Scrapper, Order::Trainer]);
    assert_says(
        remark,
        "Blue was down to 60 HP with no way out, and Red missed the knock-out. \
         “Jab at the trainer” was better, by 60 points of win chance.",
    );
}

#[test]
fn a_likely_knock_out_missed() {
    let remark = third_turn(60, 0, [[20, 40, 80, 2], [40, 40, 80, 9]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Blue was down to 60 HP, and Red passed up a likely knock-out.");
}

#[test]
fn no_guard_against_a_power_attack() {
    let remark = third_turn(200, 0, [[40, 60, 180, 2], [100, 60, 120, 2]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Blue's power attack was ready, and Red didn't defend.");
}

#[test]
fn left_open_to_a_knock_out() {
    let remark = third_turn(60, 0, [[100, 20, 60, 2], [100, 60, 120, 2]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Red was down to 60 HP, and stayed open to a knock-out.");
}

#[test]
fn rage_spent_on_a_small_target() {
    let remark = third_turn(200, 0, [[40, 60, 180, 2], [40, 60, 180, 2]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Red spent rage on Kite, whose last 40 HP needed only a jab.");
}

#[test]
fn an_attack_into_a_guard() {
    let remark = third_turn(100, 50, [[20, 40, 120, 2], [40, 40, 120, 9]], [Order::Trainer, Order::Defend]);
    assert_says(remark, "Red attacked into a guard");
}

#[test]
fn rage_never_spent() {
    let remark = third_turn(60, 0, [[400, 40, 120, 2], [100, 40, 120, 2]], [Order::Trainer, Order::TrainerPower]);
    assert_says(remark, "Red held 2 rage and never spent it.");
}

#[test]
fn rage_held_back() {
    let remark = third_turn(200, 50, [[20, 20, 60, 2], [20, 40, 80, 9]], [Order::Defend, Order::Trainer]);
    assert_says(remark, "Red had 2 rage, enough for the power attack, and held it back.");
}

#[test]
fn rage_spent_early() {
    let remark = third_turn(100, 50, [[20, 60, 120, 2], [100, 40, 80, 2]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Red spent rage that was worth more kept for later.");
}

#[test]
fn a_guard_with_nothing_to_fear() {
    let remark = third_turn(300, 50, [[20, 40, 80, 9], [40, 40, 80, 9]], [Order::Defend, Order::Trainer]);
    assert_says(remark, "Red defended with nothing to fear");
}

#[test]
fn a_guard_for_the_wrong_target() {
    let remark = third_turn(100, 50, [[20, 40, 80, 9], [20, 20, 40, 2]], [Order::Defend, Order::Trainer]);
    assert_says(remark, "Red defended, but Blue's best plan was to hit the scrapper");
}

#[test]
fn a_counter_missed() {
    let remark = third_turn(60, 0, [[400, 20, 80, 2], [40, 40, 80, 9]], [Order::Trainer, Order::Trainer]);
    assert_says(remark, "Blue was likely to go for Red, and a guard");
}

#[test]
fn a_scrapper_let_off() {
    let remark = third_turn(100, 50, [[20, 40, 80, 9], [20, 20, 40, 2]], [Order::Trainer, Order::Trainer]);
    assert_says(remark, "Kite was down to 20 HP, and Red didn't finish it.");
}

#[test]
fn a_scrapper_not_worn_down() {
    let remark = third_turn(100, 50, [[20, 60, 120, 2], [100, 40, 80, 2]], [Order::Trainer, Order::Trainer]);
    assert_says(remark, "Red should have worn down Kite first.");
}

#[test]
fn a_trainer_let_off() {
    let remark = third_turn(100, 0, [[20, 60, 80, 2], [100, 20, 60, 2]], [Order::ScrapperPower, Order::Trainer]);
    assert_says(remark, "Red went for Kite when Blue, on 100 HP, was the one to hit.");
}

#[test]
fn no_simple_reason() {
    let remark = third_turn(100, 0, [[40, 60, 180, 9], [40, 40, 80, 2]], [Order::Defend, Order::Trainer]);
    assert_says(remark, "Red chose “Defend”, which works out worse");
}
