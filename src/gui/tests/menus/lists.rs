//! The lists of saves and of replays.

use bevy::prelude::*;

use crate::{
    ai::Ai,
    data::{FileFormat, Matchup, Record, Resume, Seat},
    gui::{
        navigation::Screen,
        session::Request,
        tests::{plans::against, player::Player},
    },
    rules::{Classic, FreeFight},
};

fn record<G: FileFormat>(name: &str) -> Record<G> {
    Record::new(Matchup::<G>::new(default()).dealer().deal(1), [name.to_owned(), "Foe".to_owned()], 1)
}

/// The labels of the lines named `group-1`, `group-2` and so on.
fn lines(player: &mut Player, group: &str) -> Vec<String> {
    (1..).map_while(|number| player.find(&format!("{group}-{number}"))).map(|line| line.label).collect()
}

#[test]
fn continue_lists_every_save_and_any_can_be_resumed_or_deleted() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for (ai, rows) in [(Ai::Random, 1), (Ai::Simple, 2), (Ai::Improved, 0)] {
        player.start(against::<Classic>(ai, default()), 1);
        if rows > 0 {
            player.play_rows::<Classic>(rows);
        }
        player.request(Request::<Classic>::Leave);
    }
    player.click("title-continue");
    let line_of = |player: &mut Player, foe: &str| {
        let place = lines(player, "save").iter().position(|line| line.contains(&format!("Classic ({foe})")));
        format!("save-{}", place.unwrap() + 1)
    };
    let bin = format!("{}-delete", line_of(player, "Improved"));
    player.clicks(&[&bin, "cancel"]);
    assert_eq!(lines(player, "save").len(), 3);
    player.clicks(&[&bin, "delete"]);
    assert_eq!((lines(player, "save").len(), player.profile().store.saves().0.len()), (2, 2));

    let oldest = line_of(player, "Random");
    player.click(&oldest);
    assert_eq!(player.screen(), Screen::Battle);
    assert_eq!(player.session::<Classic>().seat(crate::rules::Side::B), &Seat::Ai(Ai::Random));
}

#[test]
fn a_lone_save_resumes_at_once_and_its_list_stays_in_reach() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.start(against::<Classic>(Ai::Simple, default()), 1);
    player.request(Request::<Classic>::Leave);
    player.click("saves-title");
    assert_eq!(lines(player, "save"), ["Dot Crumpet v Nan Plainstitch. Classic (Simple) · Not begun"]);
    player.clicks(&["back", "title-continue"]);
    assert_eq!(player.screen(), Screen::Battle);
}

#[test]
fn a_program_in_a_save_is_confirmed_first() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let seats = Some([Seat::Person, Seat::parse("cmd:my-own-bot --fast")]);
    let save = Record { seats, resume: Some(Resume::default()), ..record::<Classic>("Ann") };
    player.profile().store.new_save().write(&save).unwrap();
    player.clicks(&["title-records", "back"]);
    for way in [&["title-continue"][..], &["saves-title", "save-1"]] {
        player.clicks(way);
        assert!(player.sees("my-own-bot --fast") && player.screen() != Screen::Battle);
        player.click("cancel");
        assert_eq!(player.profile().store.saves().0.len(), 1);
    }
}

#[test]
fn replays_are_filtered_by_game_and_by_kind_and_deleted_only_when_confirmed() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let store = player.profile().store.clone();
    store.keep_replay(1, &record::<FreeFight>("Ann")).unwrap();
    store.keep_replay(2, &record::<Classic>("Bob")).unwrap();
    store.keep_exhibition(&record::<Classic>("Cid")).unwrap();
    std::fs::write(home.path().join("replays/mine.json"), record::<FreeFight>("Dot").to_json()).unwrap();
    let shown = |player: &mut Player, filters: &[&str]| {
        player.clicks(filters);
        let mut names: Vec<_> = lines(player, "replay").iter().map(|line| line[..3].to_owned()).collect();
        names.sort();
        names.join(" ")
    };
    assert_eq!(shown(player, &["title-replays"]), "Ann Bob Cid Dot");
    assert_eq!(shown(player, &["game-free-fight"]), "Ann Dot");
    assert_eq!(shown(player, &["game-classic", "replays-played"]), "Bob");
    assert_eq!(shown(player, &["replays-exhibitions", "replay-1-delete", "cancel"]), "Cid");
    assert_eq!(shown(player, &["replay-1-delete", "delete", "replays-all", "replays-both-games"]), "Ann Bob Dot");
    assert_eq!(store.replays().len(), 3);
}

#[test]
fn a_replay_is_listed_with_today_s_names_and_its_rules() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let names = ["Rojo", "Mejorada"].map(str::to_owned);
    let old = Record { names, seats: Some([Seat::Person, Seat::Ai(Ai::Improved)]), ..record::<FreeFight>("") };
    player.profile().store.keep_replay(1, &old).unwrap();
    player.click("title-replays");
    assert_eq!(lines(player, "replay"), ["Dot Crumpet v Tess Tickwell. Original (Improved) · Unfinished · 0 turns"]);
}
