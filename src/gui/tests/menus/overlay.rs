//! Problems and notices.

use bevy::prelude::*;
use bevy_egui::egui::Shape;

use crate::{
    ai::Ai,
    data::Problem,
    gui::{
        navigation::Screen,
        tests::{plans::against, player::Player},
    },
    lang::phrase,
    rules::FreeFight,
};

#[test]
fn thirty_unreadable_teams_give_one_dialog() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("teams/classic");
    std::fs::create_dir_all(&folder).unwrap();
    for number in 0..30 {
        std::fs::write(folder.join(format!("team-{number}.json")), r#"{"format": "freefight-team", "version": 99}"#)
            .unwrap();
    }
    let player = &mut Player::new(home.path());
    player.click("title-teams");
    assert!(player.sees("team-0.json") && player.sees("team-29.json"));
    player.clicks(&["ok", "back", "title-play"]);
    assert!(player.can_press("fight"));
}

#[test]
fn a_bad_roster_file_gives_a_dialog_and_the_game_goes_on() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let roster = home.path().join("roster.json");
    std::fs::write(&roster, "[{\"name\": 3").unwrap();
    player.clicks(&["title-play", "set-up-more", "roster-open"]);
    player.type_in("files-path", &roster.display().to_string());
    player.press(KeyCode::Enter);
    assert!(player.sees("Something is wrong") && player.sees("roster.json"), "{:?}", player.texts());
    player.clicks(&["ok", "fight"]);
    assert_eq!(player.screen(), Screen::Battle);
}

#[test]
fn a_notice_covers_neither_the_winners_banner_nor_anything_to_press() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<FreeFight>(Ai::Simple, default()), 1);
    player.play_to_the_end();
    let problem = Problem::new(phrase!("problem-denied")).in_file("a/long/way/down/".repeat(12).as_ref());
    player.profile().give_notice(problem);
    player.wait(2);
    let [notice, banner] = ["You can play on", " WINS"].map(|words| {
        let has_words = |shape: &&Shape| matches!(shape, Shape::Text(text) if text.galley.text().contains(words));
        player.shapes().iter().find(has_words).unwrap().visual_bounding_rect().expand(12.0)
    });
    assert!(!notice.intersects(banner), "{notice:?} {banner:?}");
    assert!(player.widgets().iter().all(|widget| !widget.rect.intersects(notice)));
}
