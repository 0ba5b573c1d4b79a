//! Saves, replays and records.

use bevy::prelude::*;

use super::player::Player;
use crate::{
    ai::Ai,
    arena::Bot,
    data::{Matchup, challenge},
    gui::{
        battle::{Match, Plan},
        navigation::Screen,
        playback::Shown,
    },
    rules::{Classic, FreeFight},
};

fn against(ai: Ai) -> [Option<Bot>; 2] {
    [None, Some(Bot::Builtin(ai))]
}

fn play_turns(player: &mut Player, turns: usize) {
    let goal = player.record::<Classic>().rows.len() + turns;
    player.until(|player| {
        player.press(KeyCode::Digit1);
        (player.record::<Classic>().rows.len() >= goal).then_some(())
    });
}

#[test]
fn a_battle_cut_off_during_playback_resumes_with_that_turn_and_the_same_dice() {
    let (home, other_home) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let plan = Plan::<Classic>::new(Matchup::new(default()), against(Ai::Improved));
    let [mut cut_off, mut unbroken] = [&home, &other_home].map(|home| Player::new(home.path()));
    cut_off.start(plan.clone(), 9);
    cut_off.profile().settings.speed = 1;
    play_turns(&mut cut_off, 1);
    let record = cut_off.record::<Classic>();
    assert_ne!(cut_off.app.world().resource::<Shown<Classic>>().state, record.battle_at(1).state, "not yet shown");
    drop(cut_off);

    let resumed = &mut Player::new(home.path());
    resumed.click("Continue");
    assert_eq!(resumed.record::<Classic>(), record);
    resumed.play_to_the_end();
    unbroken.start(plan, 9);
    unbroken.play_to_the_end();
    assert_eq!(resumed.record::<Classic>(), unbroken.record::<Classic>());
    resumed.click("Menu");
    assert!(!resumed.can_press("Continue"));
}

#[test]
fn a_program_named_in_a_save_is_not_started_unasked() {
    let home = tempfile::tempdir().unwrap();
    let mut record = crate::data::Record::new(Matchup::<Classic>::new(default()).dealer().deal(1), default(), 1);
    let seats = ["human".to_owned(), "cmd:no-such-program --flag".to_owned()];
    record.resume =
        Some(crate::data::Resume { seats, shared_keys: false, practice: false, series: None, dealt: [false; 2] });
    Player::new(home.path()).profile().store.new_save().write(&record).unwrap();

    let player = &mut Player::new(home.path());
    player.click("Continue");
    assert!(player.sees("no-such-program --flag") && player.profile().problems.is_empty());
    player.click("Run it");
    assert_eq!((player.screen(), player.profile().problems.len()), (Screen::Title, 1));
    player.click("OK");
    assert!(player.can_press("Continue"));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let player = &mut Player::new(&file.path().join("home"));
    while player.can_press("OK") {
        player.click("OK");
    }
    player.start(Plan::<Classic>::new(Matchup::new(default()), against(Ai::Simple)), 1);
    play_turns(player, 1);
    assert!(player.sees("You can play on."));
    player.play_to_the_end();
}

#[test]
fn a_finished_battle_can_be_scrubbed_reviewed_and_taken_over() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(Plan::<FreeFight>::new(Matchup::new(default()), against(Ai::Simple)), 4);
    player.click("Fight!");
    player.play_to_the_end();
    let played = player.record::<FreeFight>();
    ["Menu", "Replays", "Red v Simple"].into_iter().for_each(|label| player.click(label));
    let rows = |player: &Player| player.app.world().resource::<Shown<FreeFight>>().rows;
    player.until(|player| (rows(player) == played.rows.len()).then_some(()));
    player.click("Step back");
    player.click("Step back");
    assert_eq!(rows(player), played.rows.len() - 2);
    player.click("Step forward");
    player.wait(8);
    assert_eq!(rows(player), played.rows.len() - 1);
    player.click_at(20.0, 611.0);
    assert_eq!(rows(player), 0);

    player.click("Review");
    player.wait_for(&["Retry from here"]);
    player.click_at(640.0, 342.0);
    player.click("Retry from here");
    player.wait_for(&["Defend"]);
    let retried = player.record::<FreeFight>();
    assert!((1..played.rows.len()).contains(&retried.rows.len()) && played.rows.starts_with(&retried.rows));
    player.press(KeyCode::Escape);
    ["Leave", "Give up"].into_iter().for_each(|label| player.click(label));
    player.wait_for(&["Rematch"]);
    assert_eq!(player.profile().progress.records.len(), 1, "a retry counts for nothing");
}

#[test]
fn a_challenge_gives_its_badge_only_for_its_goal() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for (rival, earned) in [(Ai::Improved, false), (Ai::Simple, true)] {
        player.start(Plan::new(Matchup::of_challenge(challenge("miku").unwrap()), against(rival)), 1);
        player.play_to_the_end();
        assert_eq!(
            (player.sees("Goal reached"), player.profile().progress.badges.contains("challenge/miku")),
            (earned, earned)
        );
    }
}

#[test]
fn a_battle_left_before_its_first_turn_can_be_continued() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(Plan::<Classic>::new(Matchup::new(default()), against(Ai::Simple)), 1);
    let record = player.record::<Classic>();
    ["Menu", "Leave", "Leave for now", "Continue"].into_iter().for_each(|label| player.click(label));
    assert_eq!(player.record::<Classic>(), record);
}

#[test]
fn a_series_left_between_battles_keeps_its_score_and_counts_each_battle_once() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player
        .start(Plan { best_of_three: true, ..Plan::<Classic>::new(Matchup::new(default()), against(Ai::Improved)) }, 1);
    player.play_to_the_end();
    let standing = |player: &mut Player| {
        let wins = player.app.world().resource::<Match<Classic>>().wins;
        (wins, player.profile().progress.clone(), player.profile().store.replays().len())
    };
    let (before, first) = (standing(player), player.record::<Classic>());
    assert_eq!((before.0[0] + before.0[1], before.2), (1, 1));
    ["Menu", "Continue"].into_iter().for_each(|label| player.click(label));
    player.wait_for(&["Next battle"]);
    assert_eq!(standing(player), before);
    player.click("Next battle");
    assert_ne!(player.record::<Classic>().setup, first.setup, "dealt teams are dealt again");
}
