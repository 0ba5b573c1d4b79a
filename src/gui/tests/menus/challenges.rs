//! Briefings, what it costs to look, and stars.

use crate::{
    data::{Grade, challenges},
    gui::{navigation::Screen, tests::player::Player},
    lang::Lang,
    text::{challenge_text, host_text},
};

fn sees_part(player: &Player, part: &str) -> bool {
    player.sees(&challenge_text(Lang::En, &challenges()[0], part))
}

fn hints_opened(player: &mut Player) -> u8 {
    player.profile().store.progress().0.hints_opened(&challenges()[0])
}

#[test]
fn the_flaw_and_the_hint_open_one_at_a_time_and_say_what_they_cost() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.click("title-challenges");
    let challenge = &challenges()[0];
    assert!(["stall", "before"].into_iter().all(|part| player.sees(&host_text(Lang::En, challenge, part))));
    assert!(sees_part(player, "goal") && player.sees(&format!("Par is {} turns", challenge.par)));
    assert!(!player.can_press("briefing-open-hint"));
    for (part, opened) in [("flaw", 1), ("hint", 2)] {
        let button = player.find(&format!("briefing-open-{part}")).unwrap();
        assert!(button.label.contains("costs a star") && !sees_part(player, part));
        player.click(&button.name);
        assert!(sees_part(player, part) && hints_opened(player) == opened);
    }
}

#[test]
fn the_trick_and_the_debrief_say_first_that_they_open_both() {
    for (button, screen) in [("challenge-watch", Screen::Battle), ("debrief", Screen::Debrief)] {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        player.clicks(&["title-challenges", button]);
        assert!(player.sees("opens both") && !sees_part(player, "flaw"));
        player.click("cancel");
        assert_eq!((player.screen(), hints_opened(player)), (Screen::Challenges, 0));
        player.clicks(&[button, "spoiler-go-on"]);
        assert_eq!((player.screen(), hints_opened(player)), (screen, 2));
    }
}

#[test]
fn after_a_win_the_debrief_is_free() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.profile().achieve(|progress| progress.pass(&challenges()[0], Grade { stars: 2, hints: 0, turns: 99 }));
    player.clicks(&["title-challenges", "debrief"]);
    assert!(sees_part(player, "mended") && hints_opened(player) == 0);
}

#[test]
fn a_trick_goes_from_simple_to_improved_to_its_own_debrief() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let [first, second] = [0, 1].map(|place| format!("challenge-{}", challenges()[place].id));
    player.clicks(&["title-challenges", &second, "debrief", "cancel", &first, "challenge-watch", "spoiler-go-on"]);
    player.clicks(&["result-against-improved", "debrief"]);
    player.until(|player| player.sees("of 1000").then_some(()));
    assert!(sees_part(player, "mended") && player.profile().progress.badges.is_empty());
}

#[test]
fn the_best_stars_show_in_the_list_and_the_records_and_a_bare_badge_shows_as_passed() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    for stars in [2, 1] {
        player.profile().progress.pass(&challenges()[0], Grade { stars, hints: 0, turns: 99 });
    }
    player.profile().progress.badges.insert(format!("challenge/{}", challenges()[1].id));
    for menu in ["title-challenges", "title-records"] {
        player.click(menu);
        assert_eq!(player.texts().iter().filter(|text| *text == "★").count(), 2, "{menu}");
        assert_eq!(player.texts().iter().filter(|text| *text == "Passed").count(), 1, "{menu}");
        player.click("back");
    }
}
