//! Each way to play, in each game, to the result.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{
    plans::{against, exhibition, hot_seat},
    player::Player,
};
use crate::{
    ai::Ai,
    gui::{
        navigation::Screen,
        playback::{Pace, PlaybackControls, Scene, Shown},
        session::{Plan, Playable},
    },
    lang::Lang,
    rules::{Classic, FreeFight, Game, Side, free_fight::RuleSet},
    text,
};

#[track_caller]
fn assert_result_shown<G: Game>(player: &mut Player) {
    let record = player.record::<G>();
    assert!(record.rows.len() > 3 && record.forfeit.is_none());
    assert!(player.sees(&text::ending(Lang::En, &record.names, record.ending().unwrap())), "{:?}", player.texts());
    player.click("menu");
    assert_eq!(player.screen(), Screen::Title);
}

fn playing<G: Playable>(plan: Plan<G>) -> (tempfile::TempDir, Player) {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(home.path());
    player.profile().settings.watching_speed = 0;
    player.start(plan, 5);
    (home, player)
}

#[test]
fn a_battle_against_an_ai_runs_to_its_result_and_is_counted() {
    fn run<G: Playable>() {
        let (_home, mut player) = playing(against::<G>(Ai::Improved, default()));
        player.play_to_the_end();
        assert_result_shown::<G>(&mut player);
        let tally = player.profile().progress.tally(G::ID, Ai::Improved);
        assert_eq!(tally.wins + tally.draws + tally.losses, 1);
    }
    run::<FreeFight>();
    run::<Classic>();
}

#[test]
fn an_exhibition_pauses_steps_and_has_a_speed_of_its_own() {
    fn run<G: Playable>() {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.profile().settings.speed = 1;
        player.profile().settings.watching_speed = 4;
        player.start(exhibition::<G>(default()), 5);
        player.click("viewer-pause");
        let rows_at_rest = |player: &mut Player| {
            player.click("action-step-forward");
            player.until(|player| (!player.app.world().resource::<PlaybackControls>().stepping).then_some(()));
            player.wait(20);
            player.record::<G>().rows.len()
        };
        let rows = rows_at_rest(player);
        assert_eq!(rows_at_rest(player), rows + 1);
        player.until(|player| player.sees("Win chance").then_some(()));
        assert!(!player.sees("How likely Simple"), "it gives no odds");
        player.clicks(&["watching-speed-0", "viewer-pause"]);
        player.wait_for(&["result-rematch"]);
        assert_result_shown::<G>(player);
        assert_eq!(player.profile().settings.speed, 1);
    }
    run::<FreeFight>();
    run::<Classic>();
}

#[test]
fn hot_seat_with_a_hand_over_runs_to_its_result() {
    fn run<G: Playable>() {
        let (_home, mut player) = playing(hot_seat::<G>(false));
        player.play_to_the_end();
        assert_result_shown::<G>(&mut player);
    }
    run::<FreeFight>();
    run::<Classic>();
}

#[test]
fn a_hand_over_turn_takes_three_presses_and_waits_for_both_to_look() {
    let (_home, mut player) = playing(hot_seat::<Classic>(false));
    [KeyCode::Digit1, KeyCode::Enter, KeyCode::Digit1].into_iter().for_each(|key| player.press(key));
    assert!(player.sees("You can both look") && player.record::<Classic>().rows.is_empty());
    player.until(|player| (player.record::<Classic>().rows.len() == 1).then_some(()));
}

#[test]
fn hot_seat_with_own_keys_runs_to_its_result() {
    fn run<G: Playable>() {
        use KeyCode::*;
        let (_home, mut player) = playing(hot_seat::<G>(true));
        // A key that is no use at the moment does nothing, so each side presses until one takes.
        let keys = [[Digit1, Digit5, KeyE, KeyR, KeyD, KeyF], [Digit6, Digit0, KeyU, KeyJ, KeyK, KeyL]];
        player.until(|player| {
            let rows = player.record::<G>().rows.len();
            for key in (0..6).flat_map(|place| keys.map(|own| own[place])) {
                if player.record::<G>().rows.len() == rows {
                    player.press(key);
                }
            }
            player.can_press("result-rematch").then_some(())
        });
        assert_result_shown::<G>(&mut player);
    }
    run::<FreeFight>();
    run::<Classic>();
}

#[test]
fn own_keys_count_each_press_and_shuffle_the_rest() {
    use KeyCode::*;
    let (_home, mut player) = playing(hot_seat::<FreeFight>(true));
    let mut orders = HashSet::new();
    for _ in 0..3 {
        player.start(hot_seat::<FreeFight>(true), 5);
        let dealt = player.record::<FreeFight>().setup.teams;
        [Digit3, Digit1].into_iter().for_each(|key| player.press(key));
        assert!(player.sees("2 of 6 placed") && player.sees("0 of 6 placed"));
        [KeyR, KeyJ].into_iter().for_each(|key| player.press(key));
        let [red, blue] = player.record::<FreeFight>().setup.teams;
        assert_eq!(red[..2], [dealt[Side::A][2], dealt[Side::A][0]]);
        orders.insert(blue);
    }
    // Three shuffles of six are all alike once in half a million runs.
    assert!(orders.len() > 1);
}

#[test]
fn back_on_the_line_up_returns_to_the_set_up() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-play", "fight"]);
    player.wait_for(&["order-done"]);
    player.click("back");
    assert_eq!(player.screen(), Screen::SetUp);
}

#[test]
fn skipping_and_speed_change_nothing_and_leave_the_stage_right() {
    let finish = |speed, skipping: bool| {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.profile().settings.watching_speed = speed;
        player.start(exhibition::<FreeFight>(RuleSet::CHAMPIONSHIP), 5);
        player.until(|player| {
            if skipping {
                player.wait(7);
                player.press(KeyCode::Space);
            }
            player.can_press("result-rematch").then_some(())
        });
        let record = player.record::<FreeFight>();
        let world = player.app.world();
        assert_eq!(world.resource::<Shown<FreeFight>>().battle.state, record.latest().state);
        let stage = world.resource::<Scene>().corners.map(|corner| (corner.scrapper, corner.guarding));
        (record, stage)
    };
    let at_once = finish(0, false);
    assert_eq!(finish(4, false), at_once);
    assert_eq!(finish(1, true), at_once);
}

#[test]
fn space_and_a_double_click_during_playback_never_give_an_order() {
    let (_home, mut player) = playing(against::<FreeFight>(Ai::Simple, default()));
    player.click("order-done");
    player.wait_for(&["order-defend"]);
    let card = player.find("order-trainer").unwrap().rect.center();
    player.profile().settings.speed = 1;
    player.click("order-defend");
    player.until(|player| player.app.world().resource::<Scene>().playing);
    player.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(std::time::Duration::from_millis(10)));
    (0..2).for_each(|_| player.click_at(card.x, card.y));
    assert!(player.app.world().resource::<Pace>().is_caught_up());
    (0..3).for_each(|_| player.press(KeyCode::Space));
    assert_eq!(player.record::<FreeFight>().rows.len(), 1);
}

#[test]
fn a_non_stop_exhibition_keeps_score_and_piles_up_no_entities() {
    let (_home, mut player) = playing(exhibition::<FreeFight>(RuleSet::ORIGINAL));
    player.click("viewer-non-stop");
    let mut named_after = |battles| {
        player.until(|player| (player.session::<FreeFight>().score().battles() >= battles).then_some(()));
        let world = player.app.world_mut();
        world.query::<&Name>().iter(world).count()
    };
    assert_eq!(named_after(2), named_after(6));
}

#[test]
fn a_best_of_three_ends_at_two_wins() {
    let (_home, mut player) = playing(Plan { best_of_three: true, ..exhibition::<Classic>(default()) });
    while player.wait_for(&["result-rematch", "result-next-battle"]) == "result-next-battle" {
        player.click("result-next-battle");
    }
    assert_eq!(player.session::<Classic>().score().wins.into_iter().max(), Some(2));
    assert!(player.sees("takes the series"));
}
