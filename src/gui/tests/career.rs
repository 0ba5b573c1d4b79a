//! The Career, through its screens.

use bevy::prelude::*;

use super::player::Player;
use crate::{
    ai::{Ai, Ask, Budget, BuiltinAis},
    career::{Action, BOUTS, Career, Day, Move, Run, Step, Tier, words},
    data::Record,
    gui::{
        art::Venue,
        navigation::Screen,
        playback::Scene,
        session::{CareerRequest, CareerSave},
    },
    lang::Lang,
    rules::{Fault, Forfeit, FreeFight, Side, free_fight::RuleSet},
};

impl Player {
    fn career(&self) -> &Career {
        self.app.world().resource::<CareerSave>().career()
    }

    fn run(&self) -> Run {
        self.career().run.clone().unwrap()
    }

    /// Has the rival give up the bout, so that a test can reach every hall whatever the balance.
    fn win_by_forfeit(&mut self) {
        let run = self.run();
        let seed = run.bout_seed();
        let setup = run.matchup(&run.bout().unwrap().opponent).dealer().deal(seed);
        let forfeit = Some(Forfeit::new(Side::B, Fault::resign("")));
        let record = Record { forfeit, ..Record::new(setup, ["Red".into(), "Blue".into()], seed) };
        self.app.world_mut().write_message(CareerRequest::Act(Action::Play(Move::Fight(Box::new(record)))));
        self.wait(2);
    }

    /// Presses the cards that `master` would.
    fn box_cleverly(&mut self) {
        let mut master = FreeFight::agent(Ai::Master(Budget::Work(1)), &default()).unwrap();
        loop {
            match self.wait_for(&["result-onward", "order-done", "order-trainer"]) {
                "result-onward" => return,
                "order-done" => self.click("order-done"),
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
fn newcomer(home: &tempfile::TempDir) -> Player {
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
    assert_eq!((player.screen(), player.record::<FreeFight>().setup.rules), (Screen::Battle, RuleSet::LEAGUE));
    let rival = player.run().bout().unwrap().opponent.rival;
    assert!(player.sees(&words::rival(Lang::En, rival, "note")));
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
fn a_kill_in_a_bout_or_at_a_reward_loses_and_rerolls_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut player = newcomer(&home);
    player.clicks(&["box-1", "order-done"]);
    player.play_rows::<FreeFight>(2);
    let record = player.record::<FreeFight>();

    player = Player::new(home.path());
    assert!(!player.can_press("title-continue"), "the run is its only save");
    player.clicks(&["title-career", "rival-1"]);
    assert_eq!(player.record::<FreeFight>(), record);
    player.box_cleverly();
    assert!(player.sees("It showed") || player.sees("It never showed"));
    let run = player.run();
    assert!(matches!(run.step, Step::Rummage(_)), "{:?}", run.history);

    player = Player::new(home.path());
    player.click("title-career");
    assert!(player.run() == run && player.can_press("reward-3"));
    assert_eq!((player.profile().store.replays().len(), player.profile().progress.records.len()), (1, 0));
}

#[test]
fn giving_up_a_bout_costs_a_life_and_giving_up_a_run_lists_it() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut newcomer(&home);
    player.clicks(&["box-2", "order-done", "menu", "leave", "leave-give-up", "result-onward"]);
    assert_eq!((player.screen(), player.run().defeats()), (Screen::Career, 1));
    player.clicks(&["career-give-up", "leave-give-up"]);
    assert!(player.sees("Out without a win") && player.can_press("tier-1") && !player.can_press("tier-2"));

    let code = player.run().code;
    player.type_in("career-code", &code.to_string());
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

#[test]
fn a_whole_run_is_readable_as_the_language_changes_and_each_hall_is_its_own() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut newcomer(&home);
    for step in 0.. {
        player.profile().lang_flag = Some(Lang::ALL[step % Lang::ALL.len()]);
        player.wait(2);
        let name = player.wait_for(&["tier-1", "box-1", "rival-1", "member-1", "reward-1"]);
        player.assert_readable();
        if name == "tier-1" {
            break;
        }
        let hall = player.run().hall();
        player.click(name);
        if player.screen() == Screen::Battle {
            assert_eq!(Some(player.app.world().resource::<Scene>().venue), Venue::of_hall(&hall.id));
            player.assert_readable();
            player.click("back");
            player.win_by_forfeit();
        }
    }
    assert_eq!((player.run().wins(), player.career().past.len()), (BOUTS, 1));
    assert!(player.can_press("tier-2"));
}
