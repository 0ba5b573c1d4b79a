//! Setting a fight up, and the draft.

use crate::{
    data::{FileFormat, SavedTeam},
    gui::tests::player::Player,
    lang::Lang,
    rules::{Classic, FreeFight, Side, Type},
};

#[test]
fn few_choices_show_until_more_are_asked_for() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let extras = ["teams-drafted", "length-best-of-three", "rules-custom", "roster-open", "b-program"];
    player.click("title-play");
    assert!(["rules-classic", "b-master", "fight"].into_iter().all(|name| player.can_press(name)));
    assert!(!extras.into_iter().any(|name| player.can_press(name)));
    player.click("set-up-more");
    assert!(extras.into_iter().all(|name| player.can_press(name)));
    player.clicks(&["length-best-of-three", "set-up-more"]);
    assert!(player.sees("Best of three"), "a choice that is out of sight is still told");
}

#[test]
fn saved_then_fight_uses_a_saved_team() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let members = Classic::builtin_pool()[3..5].to_vec();
    let mut team = SavedTeam::<Classic> { name: "Mine".to_owned(), members: members.clone(), file: None };
    player.profile().store.save_team(&mut team).unwrap();
    player.clicks(&["title-play", "set-up-more"]);
    assert!(!player.can_press("teams-saved"), "there is none for Free Fight");
    player.clicks(&["rules-classic", "teams-saved", "fight"]);
    assert!(player.record::<Classic>().setup.team(Side::A).eq(&members));
}

#[test]
fn someone_who_plays_alone_is_the_first_player_in_either_corner() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-play", "rules-classic", "set-up-more", "a-simple", "b-person", "b-trainer-next"]);
    player.type_in("b-name", "Ann");
    player.click("fight");
    assert_eq!(player.record::<Classic>().names, ["Nan Plainstitch", "Ann"]);
    let (stored, _) = player.profile().store.settings();
    assert_eq!((stored.names, stored.trainers), (["Ann", ""].map(String::from), ["gardener", ""].map(String::from)));
}

fn offers(player: &mut Player) -> Vec<(String, String)> {
    let offers = player.widgets().into_iter().filter(|widget| widget.enabled && widget.name.starts_with("offer-"));
    offers.map(|offer| (offer.name, offer.label)).collect()
}

#[test]
fn a_draft_gives_each_side_six_of_one_pool() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    player.clicks(&["title-play", "set-up-more", "teams-drafted", "fight"]);
    let mut picked = Vec::new();
    while !player.can_press("fight") {
        let (name, label) = offers(player).swap_remove(0);
        player.click(&name);
        picked.push(label);
    }
    player.click("fight");
    let setup = player.record::<FreeFight>().setup;
    let names = |side| setup.team(side).map(|scrapper| scrapper.name.get(Lang::En).to_owned()).collect::<Vec<_>>();
    assert_eq!(names(Side::A), picked);
    assert!(names(Side::B).len() == 6 && names(Side::B).iter().all(|name| !picked.contains(name)));
}

#[test]
fn draft_cards_show_types_speed_and_match_ups_only_where_they_count() {
    for (rules, counts) in [("rules-original", false), ("rules-championship", true)] {
        let home = tempfile::tempdir().unwrap();
        let player = &mut Player::new(home.path());
        // Fire beats Grass, so every card has a match-up with any pick, one way or both.
        let mut scrapper = FreeFight::builtin_pool()[0].clone();
        scrapper.kind = Type::Grass;
        scrapper.basic.kind = Type::Fire;
        player.profile().roster.0 = vec![scrapper.clone(); 18].into();
        player.clicks(&["title-play", rules, "set-up-more", "teams-drafted", "fight", "offer-1"]);
        assert!(player.sees(scrapper.power.name.as_str()));
        for text in ["Grass", "Speed", "Strong against", "Weak to"] {
            assert_eq!(player.sees(text), counts, "{text} under {rules}");
        }
    }
}
