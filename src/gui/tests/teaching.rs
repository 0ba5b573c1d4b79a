//! The battle screen explains itself, and has room for all that it says.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui::{Event, PointerButton, TouchDeviceId, TouchId, TouchPhase};

use super::{plans::against, player::Player};
use crate::{
    ai::Ai,
    data::FileFormat,
    gui::session::{Plan, Request},
    lang::Lang,
    rules::{
        Classic, FreeFight, Side,
        free_fight::{Order, RuleSet},
    },
    text::{move_description, transcript},
};

fn at_the_cards(home: &tempfile::TempDir, plan: Plan<FreeFight>) -> Player {
    let mut player = Player::new(home.path());
    player.start(plan, 3);
    player.click("order-done");
    player.wait_for(&["order-defend"]);
    player
}

#[test]
fn the_keys_run_in_reading_order() {
    use KeyCode::*;
    let home = tempfile::tempdir().unwrap();
    let mut plan = against::<FreeFight>(Ai::Simple, RuleSet { trainer_hp: 9000, ..RuleSet::ORIGINAL });
    let mut free = FreeFight::builtin_pool()[0].clone();
    free.cost = 0;
    plan.matchup.teams[Side::A] = Some(vec![free; 6]);
    let player = &mut at_the_cards(&home, plan);
    let mut cards = player.widgets();
    cards.retain(|widget| widget.name.starts_with("order-"));
    cards.sort_by_key(|card| (card.rect.top() as i32, card.rect.left() as i32));
    assert_eq!(cards.len(), 5);
    for (row, (card, key)) in cards.iter().zip([Digit1, Digit2, Digit3, Digit4, Digit5]).enumerate() {
        player.wait_for(&["order-defend"]);
        player.press(key);
        let given = player.until(|player| player.record::<FreeFight>().rows.get(row).map(|row| row.choices[Side::A]));
        assert_eq!(format!("order-{given}"), card.name);
    }
}

#[test]
fn the_replies_are_one_key_away_and_include_backlash() {
    let home = tempfile::tempdir().unwrap();
    let mut plan = against::<FreeFight>(Ai::Simple, RuleSet { backlash: 77, ..RuleSet::ORIGINAL });
    let mut frail = FreeFight::builtin_pool()[0].clone();
    frail.hp = 1;
    plan.matchup.teams[Side::A] = Some(vec![frail; 6]);
    let player = &mut at_the_cards(&home, plan);
    assert!(!player.sees("They defend"));
    player.press(KeyCode::KeyV);
    assert!(player.sees("K.O., backlash 77") && !player.sees("−77 HP"));
    player.click("order-defend");
    player.wait_for(&["order-defend"]);
    assert!(player.sees("They defend"));
}

#[test]
fn figures_that_the_rules_ignore_are_not_shown() {
    for (rules, count) in [(RuleSet::ORIGINAL, false), (RuleSet::CHAMPIONSHIP, true)] {
        let home = tempfile::tempdir().unwrap();
        let player = &mut at_the_cards(&home, against(Ai::Simple, rules));
        let kind = player.record::<FreeFight>().setup.member(Side::A, 0).kind;
        let sees_type = player.texts().iter().any(|text| text.eq_ignore_ascii_case(kind.id()));
        assert_eq!(
            [
                player.find("plate-a").unwrap().description.contains("Speed"),
                sees_type,
                player.can_press("action-type-chart")
            ],
            [count; 3]
        );
    }
}

#[test]
fn each_tip_comes_once_from_the_line_up_on() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.tutorial_done = false;
    player.start(against::<FreeFight>(Ai::Simple, default()), 3);
    assert!(player.sees("Your six fight one at a time"));
    player.click("order-done");
    player.wait_for(&["order-defend"]);
    assert!(player.sees("Knock out the other trainer"));
    player.click("tips-done");
    assert!(!player.can_press("tips-done"), "nothing else matters yet");
    while !player.can_press("order-trainer-power") {
        assert!(!player.sees("You gain rage every turn"));
        player.click("order-defend");
        player.wait_for(&["order-defend"]);
    }
    assert!(player.sees("You gain rage every turn"));
    player.start(against::<FreeFight>(Ai::Simple, default()), 3);
    assert!(!player.sees("Your six fight one at a time"));
}

#[test]
fn every_rule_is_taught_before_the_first_order() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.tutorial_done = false;
    player.start(against::<FreeFight>(Ai::Simple, RuleSet::LEAGUE), 3);
    assert!(player.sees("has a quirk") && player.sees("double or halve") && player.sees("is your best lead"));
    player.click("order-done");
    player.wait_for(&["order-defend"]);
    assert!(player.sees("The faster scrapper strikes first") && player.sees("That is backlash"));
}

#[test]
fn a_move_is_inspected_by_key_right_click_or_long_touch_and_none_of_them_plays_it() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<Classic>(Ai::Simple, default()), 3);
    player.wait(4);
    let setup = player.record::<Classic>().setup;
    for (slot, known) in setup.member(Side::A, 0).moves().iter().enumerate().take(3) {
        let heading = format!("{}  ", known.name);
        let pos = player.find(&format!("move-{}", slot + 1)).unwrap().rect.center();
        let button = |button, pressed| Event::PointerButton { pos, button, pressed, modifiers: default() };
        let touch = |phase| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
        player.send(Event::PointerMoved(pos));
        player.wait(2);
        assert!(!player.sees(&heading));
        match slot {
            0 => player.press(KeyCode::KeyI),
            1 => [true, false].into_iter().for_each(|down| player.send(button(PointerButton::Secondary, down))),
            _ => {
                player.send(touch(TouchPhase::Start));
                player.send(button(PointerButton::Primary, true));
                player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
                player.until(|player| player.sees(&heading).then_some(()));
                player.send(button(PointerButton::Primary, false));
                player.send(touch(TouchPhase::End));
            }
        }
        player.wait(2);
        assert!(player.sees(&heading) && player.sees(&move_description(Lang::En, known)), "{}", known.name);
    }
    assert!(player.record::<Classic>().rows.is_empty());
    player.click("switch");
    assert!(player.sees("Deals up to") && player.can_press("action-log"));
}

#[test]
fn a_hint_comes_with_its_reason() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut at_the_cards(&home, against(Ai::Simple, RuleSet::LEAGUE));
    player.click("action-hint");
    player.until(|player| player.sees("Hint: ").then_some(()));
    assert!(player.sees("The coach ") && player.sees("% of the time"));
}

#[test]
fn the_log_keeps_every_line_even_of_a_battle_taken_up_midway() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut at_the_cards(&home, against(Ai::Simple, RuleSet::CHAMPIONSHIP));
    player.play_rows::<FreeFight>(6);
    player.wait_for(&["order-defend"]);
    let told = transcript(Lang::En, &player.record::<FreeFight>(), false);
    let lines: Vec<_> =
        told.lines().filter_map(|line| line.strip_prefix("  ")).filter(|line| !line.starts_with(' ')).collect();
    assert!(lines.len() >= 12);
    for _ in 0..2 {
        player.click("action-log");
        let log = player.texts().into_iter().find(|text| text.starts_with("— Turn 1 —")).unwrap();
        assert!(log.lines().filter(|line| !line.starts_with('—')).eq(lines.iter().copied()), "{log}");
        player.request(Request::<FreeFight>::TakeOver(6, Side::A));
    }
}

#[test]
fn five_digit_figures_fit() {
    let home = tempfile::tempdir().unwrap();
    let mut plan =
        against::<FreeFight>(Ai::Simple, RuleSet { trainer_hp: 30_000, turn_limit: 30_000, ..RuleSet::CHAMPIONSHIP });
    let mut huge = FreeFight::builtin_pool()[0].clone();
    huge.hp = 30_000;
    plan.matchup.teams = [Some(vec![huge.clone(); 6]), Some(vec![huge; 6])];
    let player = &mut at_the_cards(&home, plan);
    assert_eq!(player.texts().iter().filter(|text| *text == "30000 / 30000").count(), 4);
    player.assert_readable();
    let mut record = player.record::<FreeFight>();
    record.rows = vec![crate::data::Row { choices: [Order::Defend; 2], notes: default() }; 10_000];
    player.request(Request::Watch(record, 10_000));
    assert!(player.texts().contains(&"10000".to_owned()));
    player.assert_readable();
}

#[test]
fn the_best_lead_is_named_and_one_press_puts_it_first() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<FreeFight>(Ai::Simple, RuleSet::LEAGUE), 4);
    player.wait_for(&["put-first"]);
    let best = player.widgets().into_iter().find(|card| card.description.contains("Best lead")).unwrap().label;
    assert!(player.sees(&format!("{best} is your best lead")));
    player.clicks(&["put-first", "order-done"]);
    player.wait_for(&["order-defend"]);
    assert_eq!(player.find("plate-a").unwrap().label, best);
}
