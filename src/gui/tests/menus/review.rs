//! The coach's review.

use bevy::prelude::*;

use crate::{
    data::{FileFormat, Matchup, Record, Row},
    gui::{
        navigation::{Navigation, Screen},
        session::Request,
        tests::player::Player,
    },
    rules::{
        FreeFight,
        free_fight::{Order, RuleSet},
    },
};

#[test]
fn remarks_show_while_the_coach_is_still_at_work() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    // One side only ever defends against blows that it could trade, and the battle is long.
    let rules = RuleSet { trainer_hp: 30_000, turn_limit: 600, ..RuleSet::CHAMPIONSHIP };
    let mut record = Record::<FreeFight>::new(
        Matchup::<FreeFight>::new(rules).dealer().deal(3),
        ["Ann", "Bob"].map(str::to_owned),
        3,
    );
    let attack = FreeFight::parse_choice("pokemon").unwrap();
    while record.ending().is_none() {
        let theirs = if record.rows.len() < 12 { attack } else { Order::Defend };
        record.rows.push(Row { choices: [Order::Defend, theirs], notes: default() });
    }
    player.request(Request::Watch(record, 0));
    player.app.world_mut().resource_mut::<Navigation>().go(Screen::Review);
    let remark = player.until(|player| player.widgets().into_iter().find(|widget| widget.name.starts_with("remark-")));
    assert!(player.sees("The coach is going through the battle"));

    player.clicks(&[&remark.name, "review-retry"]);
    let row: usize = remark.name.split('-').nth(1).unwrap().parse().unwrap();
    assert_eq!((player.screen(), player.record::<FreeFight>().rows.len()), (Screen::Battle, row));
}
