//! Settings and keys.

use bevy::prelude::*;

use crate::{
    gui::{keys::Action, tests::player::Player},
    lang::Lang,
    rules::Side,
    store::Settings,
};

#[test]
fn settings_apply_at_once_and_are_kept_and_a_key_has_one_job() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-settings", "settings-change-keys", "key-hint"]);
    player.press(KeyCode::KeyP);
    player.clicks(&["back", "language-fr", "scale-150", "settings-watching-speed-4"]);
    assert!(player.sees(&Lang::Fr.format("settings-language", None)));
    let (stored, _) = player.profile().store.settings();
    assert_eq!((stored.lang, stored.scale, stored.speed, stored.watching_speed), (Some(Lang::Fr), 150, 0, 4));
    assert_eq!([Action::Hint, Action::Pause].map(|action| action.key(&stored)), [KeyCode::KeyP, KeyCode::KeyH]);
}

#[test]
fn turning_tips_on_shows_them_all_again() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.tips_seen.insert("rage".to_owned());
    player.clicks(&["title-settings", "settings-tips-on"]);
    let (stored, _) = player.profile().store.settings();
    assert!(!stored.tutorial_done && stored.tips_seen.is_empty());
}

#[test]
fn a_new_default_key_gives_way_to_one_that_the_user_has_bound() {
    use KeyCode::{KeyC, KeyG, KeyO, KeyS, KeyV, KeyX};
    let keys = [("a-1", "KeyC"), ("hint", "KeyG"), ("mute", "KeyX")].map(|(id, key)| (id.to_owned(), key.to_owned()));
    let settings = Settings { keys: keys.into(), ..default() };
    let actions =
        [Action::Pick(Side::A, 0), Action::Hint, Action::Mute, Action::TypeChart, Action::Replies, Action::Log];
    assert_eq!(actions.map(|action| action.key(&settings)), [KeyC, KeyG, KeyX, KeyS, KeyV, KeyO]);
}
