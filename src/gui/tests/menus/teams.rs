//! The builder and the Catalogue.

use bevy::prelude::*;

use crate::{
    data::{FileFormat, SavedTeam, move_named},
    gui::tests::player::Player,
    lang::Lang,
    rules::{Classic, FreeFight},
    text::move_description,
};

fn marked(player: &mut Player) -> Vec<String> {
    let picks = player.widgets().into_iter().filter(|widget| widget.selected && widget.name.starts_with("scrapper-"));
    picks.map(|pick| pick.name.replace("scrapper-", "")).collect()
}

#[test]
fn picks_are_marked_and_a_seventh_replaces_nobody_unasked() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-teams", "teams-new"]);
    (1..=6).for_each(|number| player.click(&format!("scrapper-{number}")));
    player.clicks(&["scrapper-7", "cancel"]);
    assert_eq!(marked(player), ["1", "2", "3", "4", "5", "6"]);
    player.clicks(&["member-2", "scrapper-7", "builder-replace"]);
    assert_eq!(marked(player), ["1", "3", "4", "5", "6", "7"]);
    player.click("builder-save");
    let (teams, _) = player.profile().store.teams::<FreeFight>();
    assert_eq!(teams[0].members, [0, 6, 2, 3, 4, 5].map(|place| FreeFight::builtin_pool()[place].clone()));
}

#[test]
fn a_pasted_team_says_what_it_left_out_and_its_moves_are_described() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-teams", "game-classic", "teams-paste"]);
    player.type_in("teams-text", "Tightwad @ Thimble\nLevel: 42\n- Hard Sell\n");
    player.click("teams-read");
    assert!(player.sees("Held items were ignored."), "{:?}", player.texts());
    player.clicks(&["ok", "member-1"]);
    assert!(player.sees(&move_description(Lang::En, move_named("hard-sell").unwrap())));
    player.click("builder-add-move");
    assert!(player.sees(&move_description(Lang::En, move_named("small-change").unwrap())));
    player.clicks(&["Small Change", "builder-save"]);
    let (teams, _) = player.profile().store.teams::<Classic>();
    assert_eq!((teams[0].members[0].level, teams[0].members[0].moves().len()), (42, 2));
}

#[test]
fn the_level_slider_never_turns_a_namesake_into_one_of_ours() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let ours = Classic::builtin_pool()[0].clone();
    let mut namesake = ours.clone();
    namesake.id = None;
    namesake.stats.hp = 999;
    let mut team = SavedTeam::<Classic> { name: "Mine".to_owned(), members: vec![ours.clone(), namesake], file: None };
    player.profile().store.save_team(&mut team).unwrap();
    player.clicks(&["title-teams", "game-classic", "team-1-edit", "level"]);
    (0..10).for_each(|_| player.press(KeyCode::ArrowRight));
    player.click("member-2");
    assert!(!player.can_press("level"));
    player.click("builder-save");
    let members = player.profile().store.teams::<Classic>().0.remove(0).members;
    assert!(members[0].level > ours.level && members[0].id == ours.id);
    assert_eq!(members[1].stats.hp, 999);
}

#[test]
fn the_catalogue_finds_a_name_in_any_language_and_gives_its_line_and_its_moves() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-catalogue", "game-classic"]);
    player.type_in("catalogue-search", "cerillin");
    assert!(player.can_press("Hothead") && !player.can_press("Tightwad"));
    assert!(player.sees(&Lang::En.term("catalogue", "matchstick")));
    let pool = Classic::builtin_pool();
    let moves = pool.iter().find(|set| set.id == Some("matchstick")).unwrap().moves();
    assert!(moves.iter().all(|known| player.sees(&move_description(Lang::En, known))));

    player.clicks(&["catalogue-type", "type-water"]);
    assert!(player.sees("No scrapper matches."));
}
