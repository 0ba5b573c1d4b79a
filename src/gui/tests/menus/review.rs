//! The coach's review.

use bevy::prelude::*;

use crate::{
    ai::Ai,
    coach::Review,
    data::{Matchup, Record, Row, Seat, tests::random_record},
    gui::{
        navigation::{Navigation, Screen},
        session::Request,
        tests::player::Player,
    },
    rules::{
        FreeFight, Side,
        free_fight::{Order, RuleSet},
    },
};

/// Reviews a drawn battle in which, on every turn, the faster side could have won with one blow.
pub(in crate::gui::tests) fn review_missed_chances(player: &mut Player, turns: u16) {
    let rules = RuleSet { trainer_hp: 1, turn_limit: turns, ..RuleSet::CHAMPIONSHIP };
    let setup = Matchup::<FreeFight>::new(rules).dealer().deal(3);
    let rows = vec![Row { choices: [Order::Defend; 2], notes: default() }; turns.into()];
    let record = Record { rows, ..Record::new(setup, ["Ann", "Bob"].map(str::to_owned), 3) };
    player.profile().store.keep_replay(1, &record).unwrap();
    player.request(Request::Watch(record, 0));
    player.app.world_mut().resource_mut::<Navigation>().go(Screen::Review);
    player.wait_for(&["review-watch"]);
}

#[test]
fn remarks_show_while_the_coach_is_still_at_work() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    review_missed_chances(player, 2000);
    let remark = player.until(|player| player.widgets().into_iter().find(|widget| widget.name.starts_with("remark-")));
    assert!(player.sees("The coach is going through the battle"));

    player.clicks(&[&remark.name, "review-retry"]);
    let row: usize = remark.name.split('-').nth(1).unwrap().parse().unwrap();
    assert_eq!((player.screen(), player.record::<FreeFight>().rows.len()), (Screen::Battle, row));
}

#[test]
fn it_opens_at_the_costliest_choice_with_its_line_of_play_and_its_dots_can_be_pressed() {
    let home = tempfile::tempdir().unwrap();
    let player = &mut Player::new(home.path());
    let mut record = random_record::<FreeFight>(&Matchup::new(RuleSet::LEAGUE), 4, usize::MAX);
    record.seats = Some([Seat::Person, Seat::Ai(Ai::Random)]);
    let mut mistakes = Review::of(&record).mistakes;
    mistakes.retain(|mistake| mistake.side == Side::A);
    let costliest = *mistakes.iter().max_by(|one, other| one.cost.total_cmp(&other.cost)).unwrap();
    assert_ne!(costliest, mistakes[0]);
    player.request(Request::Watch(record, 0));
    player.click("viewer-review");
    player.until(|player| (player.sees("As played") && !player.sees("The coach is going")).then_some(()));
    player.wait(2);
    assert!(player.find(&format!("remark-{}-a", costliest.row)).unwrap().selected && player.sees("Better: "));
    player.click(&format!("dot-{}-a", mistakes[0].row));
    assert!(player.find(&format!("remark-{}-a", mistakes[0].row)).unwrap().selected);
}
