//! Every part of a battle, in every language and at three scales, has all its strings and room for them.

use bevy::prelude::*;

use super::{
    plans::{against, exhibition, hot_seat},
    player::Player,
};
use crate::{
    ai::Ai,
    data::{FileFormat, Matchup, Record, Seat, challenges},
    gui::session::{Plan, Request},
    lang::Lang,
    rules::{Classic, FreeFight, Setup, Side, free_fight::RuleSet},
};

/// Plays on with the first of `cards` that can be pressed, and reads every screen on the way.
fn read_through(player: &mut Player, cards: &[&str]) {
    let wanted: Vec<_> = ["result-review"].iter().chain(cards).copied().collect();
    loop {
        let name = player.wait_for(&wanted);
        player.assert_readable();
        if name == "result-review" {
            return;
        }
        player.click(name);
    }
}

fn tour(lang: Lang) {
    [100, 150, 200].into_iter().for_each(|scale| tour_at(lang, scale));
}

fn tour_at(lang: Lang, scale: u8) {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().lang_flag = Some(lang);
    let settings = &mut player.profile().into_inner().settings;
    settings.tutorial_done = false;
    settings.pin_replies = true;
    settings.scale = scale;
    settings.watching_speed = 1;
    let visit = |player: &mut Player, names: &[&str]| {
        for name in names {
            player.click(name);
            player.wait(8);
            player.assert_readable();
        }
    };

    for seed in (0..8).filter(|_| scale == 100) {
        player.start(against::<FreeFight>(Ai::Simple, RuleSet::LEAGUE), seed);
        player.wait_for(&["member-1"]);
        player.wait(8);
        let [card, button] = ["member-1", "order-done"].map(|name| player.find(name).unwrap().rect);
        assert!(card.bottom() + 16.0 <= button.top(), "the line-up of seed {seed} has to be scrolled");
    }
    player.start(against::<FreeFight>(Ai::Improved, RuleSet::LEAGUE), 2);
    visit(
        player,
        &["order-done", "order-defend", "action-teams", "close", "action-log", "close", "menu", "leave", "leave-stay"],
    );
    read_through(player, &["order-pokemon-power", "order-pokemon", "order-trainer"]);
    player.start(Plan::new(Matchup::of_challenge(&challenges()[5]), [Seat::Person, Seat::Ai(Ai::Improved)]), 2);
    visit(player, &["switch", "back"]);
    read_through(player, &["move-4", "move-1", "switch-1", "switch-2", "switch-3", "switch-4", "switch-5", "switch-6"]);
    player.start(hot_seat::<FreeFight>(false), 2);
    visit(
        player,
        &[
            "hand-over-ready",
            "order-done",
            "hand-over-ready",
            "order-done",
            "order-defend",
            "lock-in",
            "hand-over-ready",
        ],
    );
    player.start(hot_seat::<FreeFight>(true), 2);
    player.assert_readable();
    player.start(hot_seat::<Classic>(true), 2);
    player.assert_readable();
    player.start(exhibition::<FreeFight>(default()), 2);
    player.until(|player| (player.record::<FreeFight>().rows.len() > 1).then_some(()));
    visit(player, &["viewer-take-over"]);

    for (place, scrapper) in FreeFight::builtin_pool().iter().enumerate().step_by(if scale == 100 { 1 } else { 8 }) {
        let mut plan = against::<Classic>(Ai::Simple, default());
        plan.matchup.teams[Side::A] = Some(vec![Classic::builtin_pool()[place].clone()]);
        player.start(plan, 1);
        assert!(player.sees(scrapper.name.get(lang)));
        player.assert_readable();
        let setup = Setup::new(RuleSet::LEAGUE, [vec![scrapper.clone(); 6], vec![scrapper.clone(); 6]]);
        player.request(Request::Watch(Record::<FreeFight>::new(setup, default(), 1), 0));
        player.request(Request::<FreeFight>::TakeOver(0, Side::A));
        assert!(player.sees(scrapper.quirk().unwrap().name.get(lang)) && player.can_press("order-defend"));
        player.assert_readable();
    }
}

#[test]
fn every_part_of_a_battle_is_readable_in_english() {
    tour(Lang::En);
}

#[test]
fn every_part_of_a_battle_is_readable_in_french() {
    tour(Lang::Fr);
}

#[test]
fn every_part_of_a_battle_is_readable_in_spanish() {
    tour(Lang::Es);
}
