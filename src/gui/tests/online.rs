//! Two windows, one of which hosts on loopback.

use std::{net::TcpStream, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::player::Player;
use crate::{
    data::{FileFormat, SavedTeam},
    gui::{
        navigation::Screen,
        playback::Shown,
        session::{RoomVisit, Session},
    },
    lang::{Lang, t},
    online::{Link, Stage},
    rules::{Classic, FreeFight, Side},
};

fn homes<const N: usize>() -> [TempDir; N] {
    [(); N].map(|()| TempDir::new().unwrap())
}

fn named(home: &Path, name: &str) -> Player {
    let mut player = Player::new(home);
    name.clone_into(&mut player.profile().settings.names[Side::A]);
    player
}

impl Player {
    fn visit(&self) -> &RoomVisit {
        self.app.world().resource()
    }

    /// Makes `choices` on the set-up screen, opens a room that only this machine can reach, and gives its link.
    fn host(&mut self, choices: &[&str]) -> String {
        self.clicks(&["title-two-players", "place-host"]);
        self.assert_readable();
        let only_here = t!(self.profile().lang(), "reach-machine");
        while !self.announcement("reach").contains(&only_here) {
            self.click("host-address-next");
        }
        self.clicks(choices);
        self.assert_readable();
        self.click("host-open");
        self.wait_for(&["link-copy"]);
        self.assert_readable();
        self.announcement("link")
    }

    fn join(&mut self, link: &str, how: &str) {
        self.clicks(&["title-two-players", "place-join"]);
        self.type_in("join-link", link);
        self.assert_readable();
        self.click(how);
    }

    #[track_caller]
    fn comes_to_see(&mut self, text: &str) {
        self.until(|player| player.sees(text).then_some(()));
        self.wait(2);
        self.assert_readable();
    }

    fn give_up(&mut self) {
        self.press(KeyCode::Escape);
        self.assert_readable();
        self.click("leave");
        self.assert_readable();
        self.click("leave-give-up");
    }
}

fn play_to_the_end(mut players: [&mut Player; 2]) {
    let cards = [
        "order-done",
        "order-trainer",
        "move-1",
        "move-2",
        "switch-1",
        "switch-2",
        "switch-3",
        "switch-4",
        "switch-5",
        "switch-6",
    ];
    for _ in 0..5000 {
        if players.iter_mut().all(|player| player.can_press("result-review")) {
            return;
        }
        for player in &mut players {
            match cards.into_iter().find(|card| player.can_press(card)) {
                Some(card) => player.click(card),
                None => player.wait(1),
            }
        }
    }
    panic!("the battle never ended: {:?}", players.map(|player| player.texts()));
}

#[test]
fn two_windows_play_a_battle_and_both_keep_it_while_a_third_watches() {
    let homes = homes::<3>();
    let [mut ann, mut bo, mut cy] = [0, 1, 2].map(|place| named(homes[place].path(), ["Ann", "Bo", "Cy"][place]));
    let link = ann.host(&[]);
    cy.join(&link, "join-watch");
    cy.comes_to_see("Ann is here");
    bo.join(&link, "join-play");
    ann.click("order-done");
    ann.comes_to_see("Waiting for Bo");
    bo.clicks(&["order-done", "order-defend"]);
    bo.comes_to_see("Waiting for Ann");
    cy.comes_to_see("Waiting for Ann");
    assert!(
        ann.wait_for(&["order-defend"]) == "order-defend"
            && !ann.can_press("action-hint")
            && !cy.can_press("viewer-take-over")
    );

    play_to_the_end([&mut ann, &mut bo]);
    cy.wait_for(&["result-review"]);
    let record = |player: &Player| player.app.world().resource::<Session<FreeFight>>().finished_record().cloned();
    assert!(record(&ann).is_some_and(|record| record.names == ["Ann", "Bo"] && record.rows.len() > 1));
    assert!(record(&ann) == record(&bo) && record(&ann) == record(&cy));
    for player in [&mut ann, &mut bo] {
        assert_eq!((player.profile().store.replays().len(), player.profile().store.saves().0.len()), (1, 0));
    }

    bo.clicks(&["result-review", "review-watch"]);
    bo.press(KeyCode::Escape);
    bo.clicks(&["leave", "result-rematch"]);
    bo.comes_to_see("Waiting for Ann to accept");
    ann.comes_to_see("Bo wants a rematch");
    ann.click("result-rematch");
    bo.wait_for(&["order-done"]);
    bo.give_up();
    ann.comes_to_see("Bo forfeits: resigned");
    ann.click("menu");
    bo.comes_to_see("Ann has left the room");
    assert!(!bo.can_press("result-rematch"));
    bo.click("menu");
    for player in [&mut ann, &mut bo] {
        assert!(player.screen() == Screen::Title && player.profile().store.claim_tickets(|_| true).0.is_empty());
    }
}

#[test]
fn a_closed_game_loses_nothing_whether_it_was_the_hosts_or_the_guests() {
    let homes = homes::<2>();
    let [mut ann, mut bo] = [0, 1].map(|place| named(homes[place].path(), ["Ann", "Bo"][place]));
    let link = ann.host(&["rules-classic"]);
    bo.join(&link, "join-play");
    ann.click("switch");
    ann.click("switch-3");
    bo.until(|bo| bo.visit().client.status()?.is(Side::A, |ann| !ann.owes).then_some(()));

    drop(ann);
    bo.comes_to_see("Trying again");
    bo.click("move-1");
    ann = named(homes[0].path(), "Ann");
    ann.click("title-continue");
    ann.comes_to_see("Only this computer can reach it");
    assert!(TcpStream::connect(Link::parse(&link).unwrap().authority()).is_err());
    ann.click("host-open");
    let first_turn = |player: &mut Player| {
        let shown = player.app.world().get_resource::<Shown<Classic>>()?;
        Some(shown.last_row.as_ref()?.row.choices.map(|choice| choice.to_string()))
    };
    assert_eq!(bo.until(first_turn), ["switch 3", "move 1"]);
    assert_eq!(ann.until(first_turn), ["switch 3", "move 1"]);

    drop(bo);
    ann.comes_to_see("Bo isn't connected");
    bo = named(homes[1].path(), "Bo");
    bo.click("saves-title");
    bo.comes_to_see("A match against Ann");
    bo.click("seat-1");
    assert_eq!(bo.until(first_turn), ["switch 3", "move 1"]);
    ann.until(|ann| (!ann.sees("Bo isn't connected")).then_some(()));
}

#[test]
fn a_second_window_with_the_same_folders_takes_the_other_seat_and_brings_a_team() {
    let [home] = homes();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| named(home.path(), name));
    let members = FreeFight::builtin_pool()[4..10].to_vec();
    let mut team = SavedTeam::<FreeFight> { name: "Mine".to_owned(), members: members.clone(), file: None };
    bo.profile().store.save_team(&mut team).unwrap();
    let link = ann.host(&["set-up-more", "teams-own"]);
    bo.join(&link, "join-play");
    bo.click("team-1");
    bo.comes_to_see("Waiting for Ann");
    ann.click("room-deal-me");
    bo.wait_for(&["order-done"]);
    let shown = bo.app.world().resource::<Shown<FreeFight>>();
    assert!(shown.battle.setup.team(Side::B).eq(&members));
}

#[test]
fn a_failure_to_connect_says_why() {
    let homes = homes::<2>();
    let [mut ann, mut bo] = homes.each_ref().map(|home| Player::new(home.path()));
    let link = ann.host(&[]);
    bo.join(&format!("{link}X"), "join-play");
    bo.comes_to_see("There is no such room");
    bo.click("back");
    bo.type_in("join-link", "hello there");
    bo.click("join-play");
    bo.comes_to_see("isn't a link");
    bo.click("ok");

    ann.clicks(&["back", "leave-for-now"]);
    bo.type_in("join-link", &link);
    bo.click("join-play");
    bo.comes_to_see("Nothing is listening");
    assert!(bo.profile().store.claim_tickets(|_| true).0.is_empty());
}

#[test]
fn every_screen_of_a_room_is_readable_in_every_language() {
    for (lang, scale) in [(Lang::En, 200), (Lang::Fr, 100), (Lang::Fr, 200), (Lang::Es, 100), (Lang::Es, 200)] {
        let homes = homes::<2>();
        let mut players = homes.each_ref().map(|home| {
            let mut player = named(home.path(), "");
            player.profile().lang_flag = Some(lang);
            player.profile().settings.scale = scale;
            player.wait(4);
            player
        });
        let link = players[0].host(&["set-up-more", "teams-drafted", "length-best-of-three", "timer-120"]);
        players[1].join(&link, "join-play");
        for (pick, place) in [0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0].into_iter().zip(1..) {
            players[pick].until(|player| (player.visit().owes() == Some(Stage::Draft)).then_some(()));
            players[pick].click(&format!("offer-{place}"));
            players[pick].assert_readable();
        }
        for player in &mut players {
            player.wait_for(&["order-done"]);
            player.assert_readable();
            player.click("order-done");
        }
        let [host, guest] = &mut players;
        guest.click("order-defend");
        guest.assert_readable();
        guest.give_up();
        host.click("result-next-battle");
        host.assert_readable();
        guest.wait_for(&["result-next-battle"]);
        guest.click("menu");
        guest.assert_readable();
        guest.click("room-concede");
        host.comes_to_see(&t!(lang, "online-match-won", name = host.visit().corners().names(lang)[Side::A].clone()));
    }
}
