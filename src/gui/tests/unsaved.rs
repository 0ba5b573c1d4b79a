//! A folder that can't be written: the mark stays, and all is stored once it can be.

use std::fs;

use bevy::prelude::*;

use super::{plans::against, player::Player};
use crate::{ai::Ai, career::CareerFile, rules::FreeFight, store::Store};

/// Does `play` while a file stands where the folder should be, and then takes that away.
fn while_blocked(play: impl FnOnce(&mut Player)) -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("data");
    fs::write(&folder, "").unwrap();
    let mut player = Player::new(&folder);
    play(&mut player);
    player.until(|player| player.profile().notice.is_none().then_some(()));
    assert!(player.sees("Not saved"));

    fs::remove_file(&folder).unwrap();
    player.until(|player| (!player.sees("Not saved")).then_some(()));
    (home, player.profile().store.clone())
}

#[test]
fn a_result_and_the_settings() {
    let (_home, store) = while_blocked(|player| {
        player.profile().settings.music = 7;
        player.start(against::<FreeFight>(Ai::Simple, default()), 1);
        player.play_to_the_end();
        player.click("menu");
    });
    let tally = store.progress().0.tally("free-fight", Ai::Simple);
    assert_eq!((tally.wins + tally.draws + tally.losses, store.replays().len()), (1, 1));
    assert_eq!((store.settings().0.music, store.saves().0.len()), (7, 0));
}

#[test]
fn a_battle_in_progress() {
    let (_home, store) = while_blocked(|player| {
        player.start(against::<FreeFight>(Ai::Simple, default()), 1);
        player.click("order-done");
        player.play_rows::<FreeFight>(2);
    });
    assert_eq!(store.saves().0.len(), 1);
}

#[test]
fn a_career() {
    let (_home, store) = while_blocked(|player| player.click("title-career"));
    assert!(CareerFile::open(&store).0.career().run.is_some());
}
