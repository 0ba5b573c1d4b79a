//! A seat's view tells nothing of the foe's hidden order.

use std::collections::BTreeSet;

use super::*;
use crate::rules::View;
use Side::{A, B};

/// b's scrapper are numbered as given, and each has HP and a cost of its own.
fn against(numbers: [u16; 6]) -> Battle<FreeFight> {
    let team = numbers.map(|number| Scrapper { number, hp: 40 + number, cost: number - 1, ..scrapper() });
    Battle::new(Setup::new(RuleSet::CHAMPIONSHIP, [vec![scrapper(); 6], team.into()]), numbers[5].into())
}

fn all_that_shows(view: View<'_, FreeFight>) -> String {
    let corner = |side| {
        (view.hp(side), view.rage(side), view.active(side), view.team(side).collect::<Vec<_>>(), view.last_choice(side))
    };
    let imagined = [0, 1, 2].map(|seed| view.imagine(seed));
    format!("{:?}", (Side::BOTH.map(corner), view.legal(), view.foe_legal(), view.turns_played(), imagined))
}

#[test]
fn before_the_line_up_every_order_looks_the_same() {
    let [one, other] = [[1, 2, 3, 4, 5, 6], [4, 6, 5, 1, 3, 2]]
        .map(against)
        .map(|battle| all_that_shows(View::before_lineup(&battle.setup, &battle.state, A)));
    assert_eq!(one, other);
}

#[test]
fn a_place_shows_only_when_its_scrapper_comes_out() {
    let mut battles = [[1, 2, 3, 4, 5, 6], [1, 2, 6, 5, 3, 4]].map(against);
    let alike = [(); 3].map(|()| {
        let [one, other] = battles.each_ref().map(|battle| all_that_shows(battle.view(A)));
        battles.iter_mut().for_each(|battle| drop(play(battle, [Order::Scrapper, Order::Trainer])));
        one == other
    });
    assert_eq!(alike, [true, true, false]);
}

#[test]
fn an_imagined_battle_keeps_what_is_known_and_tries_every_order_of_the_rest() {
    let mut battle = against([1, 2, 3, 4, 5, 6]);
    leave(&mut battle, B, 4);
    battle.state.corners[B].team[2] = 7;
    let mut guesses = BTreeSet::new();
    for seed in 0..60 {
        let imagined = battle.view(A).imagine(seed);
        let team: Vec<_> = imagined.view(B).team(B).map(|(scrapper, hp)| (scrapper.number, hp)).collect();
        assert_eq!(team[..3], [(1, 0), (2, 0), (3, 7)]);
        assert!(team[3..].iter().all(|&(number, hp)| number > 3 && hp == 40 + number));
        assert_eq!(imagined.state.corners[A], battle.state.corners[A]);
        guesses.insert(team);
    }
    assert_eq!(guesses.len(), 6);
}
