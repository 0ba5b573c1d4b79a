//! The keyboard's way round the menus.

use bevy::prelude::*;

use crate::{
    ai::Ai,
    gui::{
        navigation::Screen,
        session::Request,
        tests::{plans::against, player::Player},
    },
    rules::{Classic, FreeFight},
};

const MENUS: [&str; 8] = [
    "title-play",
    "title-challenges",
    "title-replays",
    "title-teams",
    "title-catalogue",
    "title-records",
    "title-how-to-play",
    "title-settings",
];

#[test]
fn a_first_fight_needs_only_enter() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.press(KeyCode::Enter);
    player.press(KeyCode::Enter);
    assert_eq!(player.screen(), Screen::Battle);
}

#[test]
fn escape_goes_back_from_every_menu() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for name in MENUS {
        player.click(name);
        assert_ne!(player.screen(), Screen::Title, "{name}");
        player.press(KeyCode::Escape);
        assert_eq!(player.screen(), Screen::Title, "{name}");
    }
}

#[test]
fn right_from_continue_keeps_to_its_row() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<Classic>(Ai::Simple, default()), 1);
    player.request(Request::<Classic>::Leave);
    assert_eq!(player.focused().unwrap(), "title-continue");
    for expected in ["title-play", "title-two-players", "title-watch", "title-challenges", "title-challenges"] {
        player.press(KeyCode::ArrowRight);
        assert_eq!(player.focused().unwrap(), expected);
    }
}

#[test]
fn on_every_menu_an_arrow_moves_its_own_way_and_sideways_to_a_neighbour_on_the_line() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let focused = |player: &mut Player| player.widgets().into_iter().find(|widget| widget.focused);
    for name in MENUS {
        player.click(name);
        player.press(KeyCode::Tab);
        for key in [ArrowRight, ArrowDown, ArrowRight, ArrowDown, ArrowLeft, ArrowUp, ArrowLeft, ArrowUp, ArrowRight] {
            let from = focused(player).unwrap();
            let mut on_the_line = player.widgets();
            on_the_line.retain(|other| other.enabled && (other.rect.center().y - from.rect.center().y).abs() < 2.0);
            let next_right = on_the_line
                .iter()
                .filter(|other| other.rect.left() > from.rect.left())
                .min_by_key(|other| other.rect.left() as i32);
            player.press(key);
            let to = focused(player).unwrap();
            let moved = to.rect.center() - from.rect.center();
            let is_right_way = match key {
                _ if to.name == from.name => key != ArrowRight || next_right.is_none(),
                ArrowRight => moved.x > 0.0 && next_right.is_none_or(|next| to.rect.left() <= next.rect.left()),
                ArrowLeft => moved.x < 0.0,
                ArrowDown => moved.y > 0.0,
                _ => moved.y < 0.0,
            };
            assert!(is_right_way, "{key:?} went from {} to {} in {name}", from.name, to.name);
        }
        player.click("back");
    }
}

#[test]
fn a_huge_roster_lays_out_only_what_is_in_view_and_scrolls_after_the_focus() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let one = player.profile().roster.0[0].clone();
    player.profile().roster.0 = vec![one; 10_000].into();
    player.click("title-catalogue");
    (0..12).for_each(|_| player.press(KeyCode::ArrowDown));
    let focused = player.find("scrapper-73").unwrap();
    assert!(focused.focused && focused.rect.bottom() < 720.0, "{focused:?}");
    assert!(player.widgets().len() < 60);

    (0..2).for_each(|_| player.press(KeyCode::PageDown));
    assert!(player.can_press("scrapper-109") && !player.can_press("scrapper-73"));
}

#[test]
fn a_team_can_be_built_by_keyboard_and_arrows_leave_the_search_box() {
    use KeyCode::{ArrowDown, ArrowRight, Enter};
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-teams", "teams-new", "catalogue-search"]);
    let keys = [
        ArrowDown, Enter, ArrowRight, Enter, ArrowRight, Enter, ArrowDown, Enter, ArrowDown, Enter, ArrowDown, Enter,
        Enter,
    ];
    keys.into_iter().for_each(|key| player.press(key));
    let (teams, _) = player.profile().store.teams::<FreeFight>();
    assert_eq!(teams.iter().map(|team| team.members.len()).collect::<Vec<_>>(), [6]);
}

#[test]
fn the_type_chart_is_one_key_away() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let ways: [&[&str]; 4] = [
        &["title-catalogue"],
        &["title-how-to-play"],
        &["title-teams", "teams-new"],
        &["title-play", "set-up-more", "teams-drafted", "fight"],
    ];
    for way in ways {
        player.clicks(way);
        for is_open in [true, false] {
            player.press(KeyCode::KeyC);
            assert_eq!(player.sees("Double damage to"), is_open, "{way:?}");
        }
        while player.screen() != Screen::Title {
            player.click("back");
        }
    }
}
