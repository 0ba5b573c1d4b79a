//! The keyboard's way round the menus.

use bevy::prelude::*;

use super::player::Player;
use crate::gui::navigation::Screen;

#[test]
fn arrows_go_to_the_neighbour_that_is_seen() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let before = player.focused();
    player.press(KeyCode::ArrowRight);
    assert_ne!(player.focused(), before);
    assert!(player.find("Two players").unwrap().focused);
    player.click("Records");
    assert_eq!(player.screen(), Screen::Records);
}
