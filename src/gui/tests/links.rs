//! What links open.

use super::{career::newcomer, player::Player};
use crate::{
    ai::Ai,
    career::{Code, Feats, Tier},
    data::{Matchup, Seat},
    gui::{link, navigation::Screen, session::CareerSave},
    lang::Lang,
    rules::{Classic, FreeFight, free_fight::RuleSet},
};

impl Player {
    fn follow(&mut self, fragment: &str) {
        link::parse(fragment).and_then(|opening| opening.open(self.app.world_mut())).unwrap();
        self.wait(6);
    }
}

#[test]
fn a_link_to_a_run_asks_before_it_shelves_the_one_in_progress() {
    let home = tempfile::tempdir().unwrap();
    let mut player = newcomer(&home);
    player.click("box-1");
    player.wait_for(&["order-trainer"]);
    drop(player);
    let mut player = Player::new(home.path());
    let own = player.run();
    let code = Code::new(Tier::FIRST, Feats::all(), 99);

    player.follow(&format!("run={code}."));
    player.click("cancel");
    assert_eq!(player.run(), own);
    player.follow(&format!("run={code}"));
    player.click("link-run-play");
    assert_eq!(player.run().code, code);
    let reopened = Player::new(home.path());
    assert_eq!(reopened.app.world().resource::<CareerSave>().career().shelved[0].0, own);
    assert_eq!(Code::parse(&format!("Try http://school.test/jab/#run={code}")), Ok(code));
}

#[test]
fn a_link_opens_a_briefing_or_a_seeded_match() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(home.path());
    player.follow("challenge=first-strike");
    assert_eq!(player.screen(), Screen::Challenges);
    player.click("fight");
    assert_eq!(player.record::<Classic>().challenge.as_deref(), Some("first-strike"));

    player.follow("rules=league&b=simple&seed=7");
    let record = player.record::<FreeFight>();
    assert_eq!(record.setup, Matchup::new(RuleSet::LEAGUE).dealer().deal(7));
    assert_eq!(record.seats, Some([Seat::Person, Seat::Ai(Ai::Simple)]));
}

#[test]
fn a_bad_link_names_its_fault_and_never_seats_a_program() {
    for (fragment, fault) in [
        ("a=cmd:bot", "cmd:bot"),
        ("b=master:86400s", "master:86400s"),
        ("rules=leage", "leage"),
        ("seed=-1", "-1"),
        ("challenge=nothing", "nothing"),
        ("colour=red", "colour=red"),
        ("run=5000-1111-111E&seed=1", "5000-1111-111E"),
        ("run=12", "code"),
    ] {
        let message = link::parse(fragment).err().unwrap().say(Lang::En);
        assert!(message.contains(fault) && message.contains("link"), "{message}");
    }
}
