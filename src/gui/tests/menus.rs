//! The menus outside a battle.

use bevy::prelude::*;
use bevy_egui::egui;

use super::player::Player;
use crate::{
    gui::{keys::Action, navigation::Screen},
    lang::Lang,
    rules::{Classic, FreeFight, Side},
};

fn clicks(player: &mut Player, labels: &[&str]) {
    labels.iter().for_each(|label| player.click(label));
}

#[test]
fn a_first_fight_needs_only_enter_and_the_tips_show_once() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().settings.tutorial_done = false;
    (0..3).for_each(|_| player.press(KeyCode::Enter));
    player.wait_for(&["Skip the tips"]);
    player.press(KeyCode::ArrowRight);
    player.press(KeyCode::Enter);
    player.until(|player| (player.record::<FreeFight>().rows.len() == 1).then_some(()));
    assert_eq!(player.record::<FreeFight>().rows[0].choices[Side::A].to_string(), "pokemon");
    clicks(player, &["Next", "Next", "Next", "Got it"]);
    assert!(!player.can_press("Skip the tips") && player.profile().store.settings().0.tutorial_done);
}

#[test]
fn escape_goes_back_from_every_menu_and_leaving_a_battle_asks_first() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for label in ["Play", "Challenges", "Replays", "Teams", "Catalogue", "Records", "How to play", "Settings"] {
        player.click(label);
        assert_ne!(player.screen(), Screen::Title, "{label}");
        player.press(KeyCode::Escape);
        assert_eq!(player.screen(), Screen::Title, "{label}");
    }
    clicks(player, &["Play", "Fight!", "Fight!"]);
    player.wait_for(&["Defend"]);
    player.press(KeyCode::Escape);
    player.press(KeyCode::Digit1);
    player.click("Leave");
    assert!(player.sees("Leave this battle?") && player.record::<FreeFight>().rows.is_empty());
    player.click("Leave for now");
    assert!(player.can_press("Continue"));
}

#[test]
fn a_pasted_team_says_what_it_left_out_and_can_then_be_played() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Teams", "Classic", "Paste a team"]);
    // In place of whatever is on the real clipboard.
    let select_all = egui::Event::Key {
        key: egui::Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    };
    player.send(select_all);
    player.send(egui::Event::Paste("Lapras @ Leftovers\nLevel: 42\n- Surf\n".to_owned()));
    player.click("Import");
    assert!(player.sees("Held items were ignored."), "{:?}", player.texts());
    clicks(
        player,
        &["OK", "Add a move", "Tackle", "Pikachu", "Save", "Back", "Play", "Classic", "Saved", "Next", "Fight!"],
    );
    let setup = player.record::<Classic>().setup;
    let team: Vec<_> = setup.team(Side::A).map(|set| (set.name.as_str(), set.moves().len())).collect();
    assert_eq!((team, setup.member(Side::A, 0).level), (vec![("Lapras", 2), ("Pikachu", 4)], 42));
}

#[test]
fn a_draft_gives_each_side_six_of_one_pool() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Play", "Drafted", "Fight!"]);
    let mut picked = Vec::new();
    while !player.can_press("Fight!") {
        let (name, middle) = player.buttons().swap_remove(1);
        player.click_at(middle.x, middle.y);
        picked.push(name);
    }
    player.click("Fight!");
    let setup = player.record::<FreeFight>().setup;
    let names = |side| setup.team(side).map(|scrapper| scrapper.name.to_string()).collect::<Vec<_>>();
    assert_eq!(names(Side::A), picked);
    assert!(names(Side::B).len() == 6 && names(Side::B).iter().all(|name| !picked.contains(name)));
}

#[test]
fn a_bad_roster_file_gives_a_dialog_and_the_game_goes_on() {
    let home = tempfile::tempdir().unwrap();
    let roster = home.path().join("roster.json");
    std::fs::write(&roster, "[{\"name\": 3").unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Play", "Open a file…"]);
    player.send(egui::Event::Paste(roster.display().to_string()));
    player.press(KeyCode::Enter);
    assert!(player.sees("Something is wrong") && player.sees("roster.json"), "{:?}", player.texts());
    clicks(player, &["OK", "Fight!"]);
    assert_eq!(player.screen(), Screen::Battle);
}

#[test]
fn the_catalogue_finds_a_name_in_any_language() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.click("Catalogue");
    player.click_at(200.0, 100.0);
    player.send(egui::Event::Paste("leviator".to_owned()));
    player.wait(2);
    assert!(player.can_press("Gyarados") && !player.can_press("Pikachu"));
}

#[test]
fn settings_apply_at_once_and_are_kept_and_a_key_has_one_job() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Settings", "Change the keys", "Hint"]);
    player.press(KeyCode::KeyP);
    clicks(player, &["Back", "Français"]);
    assert!(player.sees(&Lang::Fr.format("settings-language", None)));
    let (stored, _) = player.profile().store.settings();
    assert_eq!(
        (stored.lang, Action::Hint.key(&stored), Action::Pause.key(&stored)),
        (Some(Lang::Fr), KeyCode::KeyP, KeyCode::KeyH)
    );
}

#[test]
fn watching_a_trick_goes_from_simple_to_improved_to_the_debrief() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Challenges", "Watch the trick"]);
    player.wait_for(&["Now v Improved"]);
    assert!(player.sees("Goal reached"));
    player.click("Now v Improved");
    player.wait_for(&["Debrief"]);
    assert!(player.sees("Goal not reached"));
    player.click("Debrief");
    player.until(|player| player.sees("of 1000").then_some(()));
    assert!(player.profile().progress.badges.is_empty());
}

#[test]
fn a_team_can_be_built_by_keyboard_and_arrows_leave_the_search_box() {
    use KeyCode::{ArrowDown, ArrowRight, Enter};
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    clicks(player, &["Teams", "New team"]);
    player.click_at(200.0, 230.0);
    [ArrowDown; 3].into_iter().for_each(|key| player.press(key));
    [Enter, ArrowRight, Enter, ArrowRight, Enter, ArrowDown, Enter, ArrowRight, Enter, ArrowRight, Enter, Enter]
        .into_iter()
        .for_each(|key| player.press(key));
    let (teams, _) = player.profile().store.teams::<FreeFight>();
    assert_eq!(teams.iter().map(|team| team.members.len()).collect::<Vec<_>>(), [6]);
}
