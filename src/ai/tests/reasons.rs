//! Reasons as a watcher reads them.

use super::*;
use crate::{
    ai::Prediction,
    data::{Matchup, challenge},
    lang::Lang,
    rules::free_fight::{self, RuleSet},
    text::{Commentary, Narrator},
};

fn told<G: Commentary>(battle: &Battle<G>, reason: &Reason) -> String {
    let narrator = Narrator { lang: Lang::En, setup: &battle.setup, names: &Default::default() };
    G::reason(&narrator, &battle.state, Side::B, reason)
}

fn opening(id: &str) -> Battle<Classic> {
    Battle::new(Matchup::of_challenge(challenge(id).unwrap()).dealer().deal(0), 0)
}

fn rivals_reason(battle: &Battle<Classic>) -> String {
    told(battle, &ask(&mut *agent(Ai::Improved), battle, Side::B, 0).note.reason.unwrap())
}

#[test]
fn a_priority_knock_out_names_its_move() {
    let mut battle = opening("joserra");
    battle.state.squads[Side::A].team[0].hp = 1;
    assert_eq!(rivals_reason(&battle), "Quick Attack KOs first");
}

#[test]
fn a_prediction_names_its_target() {
    let mut battle = opening("jorge");
    for (place, attack) in [(1, 1), (2, 0), (1, 1)] {
        battle.step([Choice::Switch(place), Choice::Move(attack)]).unwrap();
    }
    assert_eq!(rivals_reason(&battle), "3 switches in a row: aiming at Gyarados. Thunderbolt should KO");
}

#[test]
fn a_replacement_lists_the_points() {
    let mut battle = opening("miku");
    battle.state.squads[Side::B].team[0].hp = 0;
    assert_eq!(rivals_reason(&battle), "Points against Metagross: Beedrill -1, Parasect 0, Arceus 2");
}

#[test]
fn a_reason_that_fits_nothing_in_the_battle_is_no_reason() {
    let rule = MoveRule::KnockOut;
    let nobody = Some(Prediction { switches: 3, target: 5 });
    for (slot, prediction) in [(200, None), (0, nobody)] {
        assert_eq!(told(&opening("jorge"), &Reason::Move { rule, slot, prediction }), "No reason given");
    }
    for reason in [Reason::Habit { expects: 200, percent: 50 }, Reason::NextInLine] {
        assert_eq!(told(&free_fight::tests::battle(RuleSet::ORIGINAL), &reason), "No reason given");
    }
}
