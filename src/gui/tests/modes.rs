//! Each way to play, in each game, from the title to the result.

use bevy::prelude::KeyCode;

use super::player::Player;
use crate::{
    ai::Ai,
    arena::Bot,
    data::Matchup,
    gui::{
        battle::{StateComponents, Match, Plan},
        navigation::Screen,
        playback::{Playback, Shown, Scene},
    },
    rules::{Classic, Engine, FreeFight, Side, Team, free_fight::RuleSet},
};

fn set_up<G: StateComponents>(player: &mut Player, mode: &str, choices: &[&str]) {
    player.click(mode);
    if G::ID == Classic::ID {
        player.click("Classic");
    }
    choices.iter().for_each(|label| player.click(label));
}

#[track_caller]
fn assert_result_shown<G: StateComponents>(player: &mut Player) {
    let record = player.record::<G>();
    let ending = record.ending().unwrap();
    assert!(record.rows.len() > 3 && record.forfeit.is_none());
    assert!(player.sees(&crate::text::ending(crate::lang::Lang::En, &record.names, ending)), "{:?}", player.texts());
    player.click("Menu");
    assert_eq!(player.screen(), Screen::Title);
}

fn against_an_ai<G: StateComponents>() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    set_up::<G>(player, "Play", &["Fight!"]);
    if G::SECRET_LINEUP {
        player.click("Fight!");
    }
    player.play_to_the_end();
    assert_result_shown::<G>(player);
    let tally = player.profile().progress.records[&format!("{}/improved", G::ID)];
    assert_eq!(tally.wins + tally.draws + tally.losses, 1);
}

#[test]
fn a_battle_against_an_ai_runs_from_title_to_result() {
    against_an_ai::<FreeFight>();
    against_an_ai::<Classic>();
}

fn exhibition<G: StateComponents>() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.speed = 4;
    set_up::<G>(player, "Watch", &[]);
    // Blue's "Simple", in place of the Master, to keep the test quick.
    let (_, simple) = player.buttons().into_iter().rfind(|button| button.0 == "Simple").unwrap();
    player.click_at(simple.x, simple.y);
    player.click("Fight!");
    player.click("Pause");
    let rows_at_rest = |player: &mut Player| {
        player.click("Step forward");
        player.until(|player| (!player.app.world().resource::<Playback>().stepping).then_some(()));
        player.wait(20);
        player.record::<G>().rows.len()
    };
    let rows = rows_at_rest(player);
    assert_eq!(rows_at_rest(player), rows + 1);
    player.until(|player| player.sees("WIN CHANCE").then_some(()));
    player.click("Instant");
    player.click("Play");
    player.wait_for(&["Rematch"]);
    assert_result_shown::<G>(player);
}

#[test]
fn an_exhibition_pauses_steps_and_runs_from_title_to_result() {
    exhibition::<FreeFight>();
    exhibition::<Classic>();
}

fn hand_over<G: StateComponents>() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    set_up::<G>(player, "Two players", &["Fight!"]);
    if G::SECRET_LINEUP {
        ["I'm Red: show me", "Lock in", "I'm Blue: show me", "Lock in"]
            .into_iter()
            .for_each(|label| player.click(label));
    }
    player.play_to_the_end();
    assert_result_shown::<G>(player);
}

#[test]
fn hot_seat_with_a_hand_over_runs_from_title_to_result() {
    hand_over::<FreeFight>();
    hand_over::<Classic>();
}

fn own_keys<G: StateComponents>() {
    use KeyCode::*;
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    set_up::<G>(player, "Two players", &["Own keys", "Fight!"]);
    if G::SECRET_LINEUP {
        let dealt = player.record::<G>().setup;
        [Digit3, KeyK, Digit1, KeyR, KeyO].into_iter().for_each(|key| player.press(key));
        let order = |side: Side, places: [usize; 6]| Team::from(places.map(|place| dealt.teams[side][place]));
        assert_eq!(
            player.record::<G>().setup.teams,
            [order(Side::A, [2, 0, 1, 3, 4, 5]), order(Side::B, [0, 1, 2, 3, 4, 5])]
        );
    }
    let mut keys = [Digit1, Digit6, Digit2, Digit7, Digit5, Digit0, KeyE, KeyI, KeyR, KeyO, KeyD, KeyK, KeyF, KeyL]
        .into_iter()
        .cycle();
    player.until(|player| {
        player.can_press("Rematch").then_some(()).or_else(|| keys.next().map(|key| player.press(key)).and(None))
    });
    assert_result_shown::<G>(player);
}

#[test]
fn hot_seat_with_own_keys_runs_from_title_to_result() {
    own_keys::<FreeFight>();
    own_keys::<Classic>();
}

fn watched<G: StateComponents>(rules: G::Rules) -> Plan<G> {
    Plan::new(Matchup::new(rules), [Ai::Improved, Ai::Simple].map(|ai| Some(Bot::Builtin(ai))))
}

#[test]
fn skipping_and_speed_change_nothing_and_leave_the_stage_right() {
    let finish = |speed, skipping: bool| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.profile().settings.speed = speed;
        player.start(watched::<FreeFight>(RuleSet::CHAMPIONSHIP), 5);
        player.until(|player| {
            if skipping {
                player.wait(7);
                player.press(KeyCode::Space);
            }
            player.can_press("Rematch").then_some(())
        });
        let (record, world) = (player.record::<FreeFight>(), player.app.world());
        assert_eq!(world.resource::<Shown<FreeFight>>().state, record.latest().state);
        let stage = world.resource::<Scene>().corners.map(|corner| (corner.scrapper, corner.guarding));
        (record, stage)
    };
    let at_once = finish(0, false);
    assert_eq!(finish(4, false), at_once);
    assert_eq!(finish(1, true), at_once);
}

#[test]
fn space_and_a_click_during_playback_never_give_an_order() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.speed = 1;
    player.start(Plan::<FreeFight>::new(Matchup::new(RuleSet::ORIGINAL), [None, Some(Bot::Builtin(Ai::Simple))]), 1);
    player.click("Fight!");
    player.click("Defend");
    player.until(|player| player.app.world().resource::<Scene>().playing);
    // Where the first card will be.
    player.click_at(320.0, 632.0);
    assert!(player.app.world().resource::<Playback>().rested.is_some());
    player.wait_for(&["Defend"]);
    (0..3).for_each(|_| player.press(KeyCode::Space));
    assert_eq!(player.record::<FreeFight>().rows.len(), 1);
}

#[test]
fn a_non_stop_exhibition_keeps_score_and_piles_up_no_entities() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(watched::<FreeFight>(RuleSet::ORIGINAL), 1);
    player.click("Non-stop");
    let mut entities_after = |battles| {
        player.until(|player| {
            let current = player.app.world().resource::<Match<FreeFight>>();
            (current.wins[0] + current.wins[1] + current.draws >= battles).then_some(())
        });
        let world = player.app.world_mut();
        world.query_filtered::<(), bevy::prelude::Without<bevy::prelude::Sprite>>().iter(world).count()
    };
    assert_eq!(entities_after(2), entities_after(6));
}

#[test]
fn a_best_of_three_ends_at_two_wins() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(Plan { best_of_three: true, ..watched::<Classic>(Default::default()) }, 1);
    while player.wait_for(&["Rematch", "Next battle"]) == "Next battle" {
        player.click("Next battle");
    }
    assert_eq!(player.app.world().resource::<Match<Classic>>().wins.into_iter().max(), Some(2));
    assert!(player.sees("takes the series"));
}
