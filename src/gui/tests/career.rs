//! The Career, through its screens.

use bevy::prelude::*;

use super::player::Player;
use crate::{
    ai::{Ai, Ask, Budget, BuiltinAis},
    career::{Action, BOUTS, Career, Day, Lot, Move, Run, Step, Tier, Ware},
    data::Record,
    gui::{
        art::Venue,
        navigation::Screen,
        playback::Scene,
        session::{CareerRequest, CareerSave},
    },
    lang::Lang,
    rules::{Fault, Forfeit, FreeFight, Side},
};

impl Player {
    fn career(&self) -> &Career {
        self.app.world().resource::<CareerSave>().career()
    }

    pub(super) fn run(&self) -> Run {
        self.career().run.clone().unwrap()
    }

    /// Has the rival give up the bout, so that a test can reach every hall whatever the balance.
    pub(super) fn win_by_forfeit(&mut self) {
        self.wait_for(&["order-trainer"]);
        self.clicks(&["menu", "leave", "leave-for-now"]);
        let forfeit = Some(Forfeit::new(Side::B, Fault::resign("")));
        let record = Record { forfeit, ..self.run().bout().unwrap().record.clone().unwrap() };
        self.app.world_mut().write_message(CareerRequest::Act(Action::Play(Move::Fight(Box::new(record)))));
        self.wait(2);
    }

    /// Waits out the guard against a double click.
    fn take_step(&mut self, name: &str) {
        let before = self.run();
        self.until(|player| {
            player.click(name);
            (player.run() != before).then_some(())
        });
    }

    /// Presses the cards that `master` would.
    fn box_cleverly(&mut self) {
        let mut master = FreeFight::agent(Ai::Master(Budget::Work(1)), &default()).unwrap();
        loop {
            match self.wait_for(&["result-onward", "order-trainer"]) {
                "result-onward" => return,
                _ => {
                    let battle = self.record::<FreeFight>().latest();
                    let ask = Ask { view: battle.view(Side::A), legal: battle.legal(Side::A), seed: 1 };
                    self.click(&format!("order-{}", master.choose(&ask).unwrap().choice()));
                }
            }
        }
    }
}

/// A first run with a known seed, at its boxes.
pub(super) fn newcomer(home: &tempfile::TempDir) -> Player {
    let mut player = Player::new(home.path());
    let code = player.career().code(Tier::FIRST, 1);
    let start = Action::Start(code, Day::today());
    player.app.world_mut().write_message(CareerRequest::Act(start));
    player.wait(2);
    player.click("title-career");
    player
}

#[test]
fn a_newcomer_s_first_fight_is_two_presses_away() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    assert_eq!(player.focused().as_deref(), Some("title-career"));
    for _ in 0..2 {
        player.press(KeyCode::Enter);
        player.wait(4);
    }
    player.wait_for(&["order-trainer"]);
    assert!(player.sees("The tell!") && player.app.world().resource::<Scene>().shows_tell);
}

#[test]
fn the_league_is_offered_first_and_the_original_is_one_click_away() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for entry in ["title-play", "title-two-players", "title-watch"] {
        player.click(entry);
        assert!(player.find("rules-league").unwrap().selected && player.can_press("rules-original"), "{entry}");
        player.click("back");
    }
}

#[test]
fn a_kill_in_a_bout_at_the_stall_or_in_a_happening_loses_and_rerolls_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut player = newcomer(&home);
    let kill = |player: &mut Player| {
        let run = player.run();
        *player = Player::new(home.path());
        assert!(!player.can_press("title-continue"), "the run is its only save");
        player.click("title-career");
        assert_eq!(player.run(), run);
    };
    player.click("box-1");
    player.play_rows::<FreeFight>(2);
    let record = player.record::<FreeFight>();
    kill(&mut player);
    assert!(!player.can_press("lot-1"));
    player.click("career-fight");
    assert_eq!(player.record::<FreeFight>(), record);
    player.box_cleverly();
    assert!(player.sees("you read") && player.sees("Pennies from this bout"));
    assert_eq!((player.profile().store.replays().len(), player.profile().progress.records.len()), (1, 0));

    player.clicks(&["result-onward", "lot-3"]);
    player.take_step("stall-hold");
    player.take_step("stall-rummage");
    kill(&mut player);
    player.take_step("career-fight");
    player.win_by_forfeit();
    assert!(matches!(player.run().step, Step::Happening(_)));
    let offered = player.widgets().len();
    kill(&mut player);
    assert_eq!(player.widgets().len(), offered);
}

#[test]
fn the_stall_sells_and_buys_back_and_the_line_up_is_the_one_that_fights() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut newcomer(&home);
    player.click("box-1");
    player.box_cleverly();
    player.click("result-onward");
    let run = player.run();
    let is_cheap = |lot: &Lot| matches!(lot.ware, Ware::Keepsake(kept) if !kept.is_rare);
    player.click(&format!("lot-{}", run.stall.lots.iter().position(is_cheap).unwrap() + 1));
    player.take_step("stall-buy");
    player.until(|player| {
        player.click("keepsake-1");
        player.can_press("stall-sell").then_some(())
    });
    player.take_step("stall-sell");
    player.until(|player| {
        player.click("lot-6");
        player.can_press("stall-hold").then_some(())
    });
    player.take_step("member-2");
    assert_eq!((player.run().pennies, player.run().team[1].upgrades.len()), (run.pennies - 6 + 3 - 4, 1));

    player.until(|player| {
        player.click("member-1");
        player.find("member-1").unwrap().selected.then_some(())
    });
    player.take_step("member-6");
    player.take_step("career-fight");
    player.wait_for(&["order-trainer"]);
    assert!(run.team[5].is(player.record::<FreeFight>().setup.member(Side::A, 0)));
}

#[test]
fn a_rival_with_no_scrapper_left_is_finished_off_without_asking() {
    let home = tempfile::tempdir().unwrap();
    let mut player = newcomer(&home);
    player.click("box-1");
    player.wait_for(&["order-trainer"]);
    let path = home.path().join("career.json");
    let saved = std::fs::read_to_string(&path).unwrap();
    let mut file: serde_json::Value = serde_json::from_str(&saved).unwrap();
    file["run"]["record"]["rules"]["backlash"] = 1.into();
    std::fs::write(&path, file.to_string()).unwrap();

    player = Player::new(home.path());
    player.clicks(&["title-career", "career-fight"]);
    while player.record::<FreeFight>().latest().state.corners[Side::B].has_scrapper() {
        player.wait_for(&["order-pokemon"]);
        let tell = player.record::<FreeFight>().latest().view(Side::A).tell().unwrap();
        player.click(&format!("order-{}", tell.answer().order(false)));
    }
    player.wait_for(&["result-onward"]);
    assert_eq!(player.run().wins(), 1);
}

#[test]
fn giving_up_a_bout_costs_a_life_and_giving_up_a_run_lists_it() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut newcomer(&home);
    player.clicks(&["box-2", "menu", "leave", "leave-give-up"]);
    player.wait_for(&["result-onward"]);
    assert!(player.sees("You lose a life"));
    player.click("result-onward");
    assert_eq!((player.screen(), player.run().defeats()), (Screen::Career, 1));
    player.clicks(&["career-give-up", "leave-give-up"]);
    player.until(|player| player.focused().filter(|name| name == "career-again"));
    player.until(|player| {
        player.click("career-to-lobby");
        player.can_press("tier-1").then_some(())
    });
    player.click("career-tab-past");
    assert!(player.sees("Out without a win") && player.can_press("tier-1") && !player.can_press("tier-2"));

    let code = player.run().code;
    player.type_in("career-code", "2C-7K3M9Q");
    assert!(player.sees("from before version 0.2") && !player.can_press("career-play-code"));
    player.type_in("career-code", &format!(" {code}"));
    player.click("career-play-code");
    assert!(player.run().code == code && player.can_press("box-1"));
}

#[test]
fn a_second_copy_cannot_undo_the_first_s_step() {
    let home = tempfile::tempdir().unwrap();
    let mut first = newcomer(&home);
    let mut second = Player::new(home.path());
    second.click("title-career");
    first.click("box-1");
    second.click("box-2");
    assert!(second.sees("Another running copy"));
    assert_eq!(second.run().team, first.run().team);
}

/// Every screen of a run, in one language after another.
fn tour(scale: u8) {
    let home = tempfile::tempdir().unwrap();
    let player = &mut newcomer(&home);
    player.profile().settings.scale = scale;
    player.profile().settings.tutorial_done = false;
    let read = |player: &mut Player| {
        for lang in Lang::ALL {
            player.profile().lang_flag = Some(lang);
            player.wait(3);
            player.assert_readable();
        }
    };
    while !player.run().is_over() {
        let name = player.wait_for(&["result-onward", "box-1", "career-fight", "choice-1", "choice-2", "choice-3"]);
        read(player);
        if name == "result-onward" {
            player.click(name);
            continue;
        }
        if name == "career-fight" {
            player.click(&format!("lot-{}", player.run().wins() % 7 + 1));
            read(player);
            if !player.can_press(name) {
                player.press(KeyCode::Escape);
            }
        }
        let hall = player.run().hall();
        player.take_step(name);
        if player.run().bout().is_some() {
            player.wait_for(&["order-trainer"]);
            assert_eq!(Some(player.app.world().resource::<Scene>().venue), Venue::of_hall(&hall.id));
            read(player);
            player.win_by_forfeit();
        }
    }
    read(player);
    assert_eq!((player.run().wins(), player.career().past.len()), (BOUTS, 1));
    player.click("career-to-lobby");
    for tab in ["career-tab-feats", "career-tab-medals", "career-tab-past"] {
        player.click(tab);
        read(player);
    }
    assert!(player.can_press("tier-2"));
}

#[test]
fn a_whole_run_is_readable_in_every_language_and_each_hall_is_its_own() {
    tour(100);
}

#[test]
fn a_whole_run_is_readable_at_the_largest_scale() {
    tour(200);
}
